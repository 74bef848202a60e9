import pytest

from game.core.text.phrases import Refusal
from game.games.code.terminal.clues import read_clue

COUNTS = [(full, open_dots) for full in range(5) for open_dots in range(5 - full)]
FORMS = ["{0}A{1}B", "{1}b {0}a", "A{0}B{1}", "{0}B{1}C", "{0} bulls, {1} cow", "{0}B {1}W", "+{0} -{1}"]
FORMS += ["−{1} +{0}", "{0} black / {1} whites", "{0}Ａ{1}Ｂ"]


@pytest.mark.parametrize("form", FORMS)
def test_every_clue_reads_the_same_in_each_form(form):
    for full, open_dots in COUNTS:
        marks = ("o" * open_dots + "*" * full).ljust(4, ".")
        assert read_clue(form.format(full, open_dots), 4, "counts") == marks


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        *((text, "oo*.") for text in ("BWW", "w b w", "oo*", "*oo", "BWW.")),
        *((text, "....") for text in ("0", "none", ".", "0B", "0 0", "+0")),
        *((text, "**..") for text in ("2A", "+2", "BB", "2 bulls")),
        *((text, "o...") for text in ("1C", "-1", "W", "1w", "o")),
    ],
)
def test_what_is_empty_may_be_left_out(text, marks):
    assert read_clue(text, 4, "counts") == marks


@pytest.mark.parametrize(("text", "marks"), [("W.B.", "o.*."), ("4A0B", "****"), ("0", "....")])
def test_box_by_box_takes_what_names_every_box(text, marks):
    assert read_clue(text, 4, "boxes") == marks


@pytest.mark.parametrize(
    ("text", "kind", "cause"),
    [
        ("2B", "counts", "ambiguous: B is the wrong place in 0A2B, and the right place in 2B0C"),
        *((text, "counts", "ambiguous: it does not say how many") for text in ("1 2", "1,2", "3", "+--")),
        *((text, "boxes", "ambiguous box by box") for text in ("oo*", "1A2B", "BWW", "2A2B")),
        *((text, "counts", "more marks than the 4 boxes") for text in ("3A2B", "ooooo", "+9")),
        *((text, "counts", "not a clue") for text in ("", "1A2A", "1A2C", "1A-2", "hello", "1234")),
    ],
)
def test_a_form_that_is_unclear_is_refused_with_its_cause(text, kind, cause):
    with pytest.raises(Refusal, match=cause):
        read_clue(text, 4, kind)
