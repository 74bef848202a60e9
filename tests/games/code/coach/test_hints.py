from random import Random

import pytest

from game.core.jobs import finish
from game.core.text.phrases import Contradiction
from game.games.code.breaker import BreakerView
from game.games.code.clues import CLUE_KINDS, Turn
from game.games.code.coach.hints import codes_left, hint, objection
from tests.games.code.breaking import CODES, after, fits, random_position


def possible(view):
    return [code for code in CODES if fits(code, view)]


def is_true(phrase, view):
    """Whether what a phrase claims of a symbol holds for every possible code."""
    text, symbol, place = phrase.template, phrase.values.get("symbol"), phrase.values.get("place")
    if "had already ruled out" in text:
        view = view._replace(turns=(view.turns[phrase.values["number"] - 1],))
    if "rule out {symbol} in place" in text:
        return all(code[place - 1] != symbol for code in possible(view))
    if "belongs in place" in text:
        return all(code[place - 1] == symbol for code in possible(view))
    if "ruled out" in text or "is not in the code" in text:
        return all(symbol not in code for code in possible(view))
    return "is in the code" not in text or all(symbol in code for code in possible(view))


@pytest.mark.parametrize(
    ("guesses", "row", "reason"),
    [
        ([], "1123", "A code never repeats a symbol."),
        (["1234", "5678"], "5678", "Guess 2 was the same row."),
        (["1234", "2457"], "1378", "Guess 2 had already ruled out 7."),
        (["1234", "1235", "4567"], "1358", "Together, the clues had ruled out 5."),
        (["1111"], "2345", "The clues show that 1 is in the code."),
        (["1234"], "1356", "The clues rule out 1 in place 1."),
        (["1234"], "5671", "If this were the code, guess 1 would have had another clue."),
    ],
)
def test_an_objection_gives_the_plainest_reason(guesses, row, reason):
    assert str(objection(after(BreakerView("counts"), "3816", *guesses), row)) == reason


@pytest.mark.parametrize("kind", CLUE_KINDS)
@pytest.mark.parametrize("seed", range(15))
def test_all_that_the_coach_says_is_true(kind, seed):
    rng = Random(seed)
    code, view = random_position(rng, kind, 1 + seed % 4)
    assert codes_left(view) == len(possible(view))
    assert is_true(finish(hint(view)).nudge, view)
    for row in [code, *rng.sample(CODES, 8)]:
        reason = objection(view, row)
        assert (reason is None) == fits(row, view)
        assert reason is None or is_true(reason, view)


@pytest.mark.parametrize("kind", CLUE_KINDS)
def test_following_the_hints_cracks_any_code_in_six(kind):
    for code in CODES[::17]:
        view = BreakerView(kind)
        while not view.turns or view.turns[-1].guess != code:
            advice = finish(hint(view))
            assert advice.guess in str(advice.reason) and advice.guess not in str(advice.nudge)
            view = after(view, code, advice.guess)
            assert len(view.turns) <= 6


def test_the_hint_for_a_last_guess_could_be_the_code():
    view = BreakerView("boxes", (Turn("1234", "***."),))
    assert not fits(finish(hint(view)).guess, view)
    assert fits(finish(hint(view, last=True)).guess, view)


def test_with_impossible_clues_no_code_is_left_and_no_hint_is_given():
    view = BreakerView("counts", (Turn("1234", "o***"),))
    assert codes_left(view) == 0 and objection(view, "5678")
    with pytest.raises(Contradiction):
        finish(hint(view))
