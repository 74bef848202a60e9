from itertools import product
from random import Random

import pytest

from game.core.text.phrases import Refusal
from game.games.code.breaker import BreakerView, wrong_turns
from game.games.code.clues import Turn, clue
from game.games.code.notation import Notation
from game.games.code.rules import Rules as CodeRules
from game.games.code.size import STANDARD
from tests.games.code.breaking import CODES
from tests.support.tiers import full

COUNTS, BOXES = Notation(STANDARD, "counts"), Notation(STANDARD, "boxes")
parse_guess = COUNTS.parse_guess


def score_by_crossing_out(secret, guess):
    """A second scorer, which works as a person does: exact places first, then left to right."""
    marks, unused = ["."] * 4, list(secret)
    for place in range(4):
        if guess[place] == secret[place]:
            marks[place] = "*"
            unused.remove(guess[place])
    for place in range(4):
        if marks[place] == "." and guess[place] in unused:
            marks[place] = "o"
            unused.remove(guess[place])
    return "".join(marks)


@pytest.mark.parametrize(
    "secrets", [Random(0).sample(CODES, 24), full(CODES)], ids=["some codes", "every code"]
)
def test_every_guess_gets_the_clue_of_a_second_scorer(secrets):
    boxes = [score_by_crossing_out("1234", guess) for guess in product("12345678", repeat=4)]
    as_counts = {
        "".join(marks): "".join(sorted(marks, key="o*.".index)) for marks in product("o*.", repeat=4)
    }
    counts = [as_counts[each] for each in boxes]
    assert (len(CODES), len(boxes)) == (1680, 4096)
    for secret in secrets:
        # The second scorer only compares symbols. With the secret's own first, each guess scores as above.
        symbols = [*secret, *sorted(set("12345678") - set(secret))]
        guesses = list(map("".join, product(symbols, repeat=4)))
        assert [clue(secret, guess, "boxes") for guess in guesses] == boxes
        assert [clue(secret, guess, "counts") for guess in guesses] == counts


@pytest.mark.parametrize(
    ("guess", "counts", "boxes"),
    [
        ("1234", "****", "****"),
        ("1325", "oo*.", "*oo."),
        ("5678", "....", "...."),
        ("1111", "*...", "*..."),
        ("2256", "*...", ".*.."),
        ("5115", "o...", ".o.."),
    ],
)
def test_the_examples_of_the_manual(guess, counts, boxes):
    assert clue("1234", guess, "counts") == counts
    assert clue("1234", guess, "boxes") == boxes


def test_codes_are_the_1680_rows_without_a_repeat():
    assert len(set(CODES)) == 1680
    assert all(len(set(each)) == 4 and set(each) <= set("12345678") for each in CODES)


@pytest.mark.parametrize(
    "text", ["1238", " 1 2 3 8 ", "abch", "A,B,C,H", "1-2-3-8", "1b3H", "１２３８", "12\u00a038"]
)
def test_a_row_reads_however_it_is_typed(text):
    assert parse_guess(text) == COUNTS.parse_secret(text) == "1238"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("123", "has 3"),
        ("", "has 0"),
        ("12345", "has 5"),
        ("1239", "not 1-8"),
        ("0123", "not 1-8"),
        ("12I4", "A-H"),
    ],
)
def test_a_bad_row_gets_its_reason(text, cause):
    with pytest.raises(Refusal, match=cause):
        parse_guess(text)


def test_a_guess_may_repeat_a_symbol_but_a_code_may_not():
    assert parse_guess("1121") == "1121"
    with pytest.raises(Refusal, match="repeat"):
        CodeRules().check_secret(COUNTS.parse_secret("123a"))


def test_the_order_of_marks_matters_only_box_by_box():
    assert COUNTS.parse_answer(" . * O o\r\n") == "oo*."
    assert BOXES.parse_answer(" . * O o\r\n") == ".*oo"
    assert COUNTS.parse_answer("*…") == "*..."


@pytest.mark.parametrize("text", ["", "oo*", "oo*..", "ooxx", "1234"])
def test_a_malformed_clue_is_refused(text):
    with pytest.raises(Refusal, match="not a clue"):
        COUNTS.parse_answer(text)


def test_a_revealed_code_points_at_the_mistyped_clue():
    view = BreakerView("counts", (Turn("1234", "oo.."), Turn("5678", "...."), Turn("3516", "***.")))
    assert view.contradiction()
    assert wrong_turns("3816", view) == [1]
    assert not view._replace(turns=(view.turns[0], Turn("5678", "oo.."), view.turns[2])).contradiction()


def test_three_full_dots_and_an_open_one_are_impossible():
    assert BreakerView("counts", (Turn("1234", "o***"),)).contradiction()
