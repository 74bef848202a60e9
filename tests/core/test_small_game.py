"""The opponents and the coach that a small game gets for nothing."""

import pytest

from game.core.game import COMPUTERS
from game.core.jobs import finish
from game.core.small_game import Rounds
from game.core.text.phrases import Refusal
from tests.support.pick.game import GAME as PICK

RULES = Rounds()
START = PICK.first_knowledge(RULES, 0)


def verdict(known, guess, secret):
    return finish(PICK.review(RULES, known, guess, PICK.answer(RULES, secret, guess)))


@pytest.mark.parametrize("computer", COMPUTERS)
def test_every_opponent_finds_every_secret_and_the_best_halve_what_is_left(computer):
    costs = []
    for secret in PICK.secrets:
        known = START
        while not known.solved:
            guess = finish(PICK.choose_guess(known, computer, seed=4))
            assert guess in known.left
            known = known.after(guess, PICK.answer(RULES, secret, guess))
        costs.append(known.cost)
    assert sorted(costs) == [1, 2, 2, 3, 3, 3] or computer in ("easy", "normal")


def test_the_review_grades_a_guess_by_what_was_known_and_its_luck_averages_nothing():
    assert [verdict(START, guess, "6").grade for guess in "31"] == ["best", "fair"]
    assert verdict(START, "1", "6").better == "3"
    assert verdict(START.after("3", "HIGHER"), "2", "6").grade == "wasted"
    assert sum(verdict(START, "2", secret).fortune for secret in PICK.secrets) == pytest.approx(0)


def test_moves_and_answers_are_checked():
    notation = PICK.notation(RULES)
    assert (notation.parse_guess(" 3"), notation.parse_answer("higher")) == ("3", "HIGHER")
    with pytest.raises(Refusal, match="Allowed: 1, 2, 3, 4, 5, 6"):
        notation.parse_secret("7")
    assert START.after("3", "HIGHER").after("4", "LOWER").contradiction()
