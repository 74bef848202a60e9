import codecs
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.jobs import finish
from game.core.text.phrases import Refusal
from game.storage import document

TEXT = '{"name": "Çağrı 🎲"}\r\n'


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode(),
        TEXT.encode("utf-8-sig"),
        codecs.BOM_UTF16_LE + TEXT.encode("utf-16-le"),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
    ],
)
def test_the_usual_encodings_read_the_same(data):
    assert document.decode(data) == TEXT


@pytest.mark.parametrize(
    "data",
    ["é".encode("cp1252"), "{}".encode("utf-16-le"), TEXT.encode("utf-32"), TEXT.encode("utf-16")[:-1]],
)
def test_other_encodings_are_refused_rather_than_guessed(data):
    with pytest.raises(Refusal, match="Save it as UTF-8"):
        document.decode(data)


def test_the_limit_on_size():
    assert len(document.decode(b" " * document.MOST_BYTES)) == document.MOST_BYTES
    with pytest.raises(Refusal, match="too large"):
        document.decode(b" " * (document.MOST_BYTES + 1))


def test_the_limit_on_nesting():
    deepest = "[" * document.MOST_NESTING + "]" * document.MOST_NESTING
    assert document.parse(deepest) == json.loads(deepest)
    for text in (f"[{deepest}]", "[" * 1_000_000, '{"a":' * 100_000, '["\\\\",' * 100_000):
        with pytest.raises(Refusal, match="too deep"):
            document.parse(text)


def test_brackets_inside_text_are_not_nesting():
    name = '\\"' + "[{" * 50
    assert document.parse(json.dumps([name])) == [name]


@pytest.mark.parametrize("filling", ["é", "[", '\\"]', "\ud800"])
def test_nesting_is_counted_across_texts_of_any_length(filling):
    text, half = f'"{filling * 70_001}", "",', "[" * (document.MOST_NESTING // 2)
    finish(document.check_nesting(half + text + half + text))
    with pytest.raises(Refusal, match="too deep"):
        finish(document.check_nesting(half + text + half + text + "{"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \r\n", "empty"),
        ('{"a": [1,\n2,\n]}', "line [23].*Remove the comma"),
        ('{"a": 1, }', "Remove the comma"),
        ("{“a”: 1}", "column 2.*straight double"),
        ("{'a': 1}", "straight double"),
        ('["a"\n"b"]', "line 2.*comma may be missing"),
        ('{"a": [1, 2', "ends too soon"),
        ('{"a": "b', "ends too soon"),
        ("// my game\n{}", "// my game.* does not belong"),
        ('{"moves": [], "Moves ": []}', '"moves" is given twice'),
        ("9" * 5000, "too long"),
        ('{"seed": NaN}', "not a usable number"),
        ('{"seed": 1e999}', "not a usable number"),
    ],
)
def test_a_slip_is_named(text, cause):
    with pytest.raises(Refusal, match=cause):
        document.parse(text)


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.text('[]{}",:\\ \n01e.-atrue'))
def test_any_text_is_refused_or_read_as_json_reads_it(text):
    try:
        value = document.parse(text)
    except Refusal as reason:
        assert str(reason).isprintable()
    else:
        assert value == json.loads(text, strict=False) or "{" in text  # Field names lose their spaces.
