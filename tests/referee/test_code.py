from random import Random

import pytest

from game.code import rules as code
from game.code.rules import Rules
from game.core.phrases import Contradiction, Refusal
from tests.matches import played


@pytest.mark.parametrize("limit", code.GUESS_LIMITS)
def test_the_maker_scores_each_guess_and_one_more_for_an_unbroken_code(limit):
    almost = played(Rules(limit, 1), "hide 1234", *["5678"] * (limit - 1))
    assert (almost.over, almost.scores, almost.winner) == (False, (limit - 1, 0), None)
    cracked, kept = (almost.with_moves([*almost.moves, last]) for last in ("1234", "1243"))
    assert (cracked.over, cracked.scores) == (True, (limit, 0))
    assert (kept.over, kept.scores) == (True, (limit + 1, 0))


@pytest.mark.parametrize("maker", [0, 1])
def test_one_game_alone_is_won_by_cracking_and_not_by_points(maker):
    assert played(Rules(8, 1), "hide 1234", "5678", "1234", first=maker).winner == 1 - maker
    assert played(Rules(8, 1), "hide 1234", *["5678"] * 8, first=maker).winner == maker


@pytest.mark.parametrize("first", [0, 1])
def test_roles_swap_after_every_game(first):
    match = played(Rules(games=12), *["hide 1234", "1234"] * 12, first=first)
    assert [step.player for step in match.steps] == [first, 1 - first, 1 - first, first] * 6
    assert [step.stage for step in match.steps[::2]] == list(range(12))
    assert match.over


@pytest.mark.parametrize(("misses", "scores", "winner"), [(0, (2, 1), 0), (1, (2, 2), None), (2, (2, 3), 1)])
def test_most_points_win_and_equal_points_draw(misses, scores, winner):
    match = played(Rules(), "hide 1234", "5678", "1234", "hide 4321", *["5678"] * misses, "4321")
    assert (match.over, match.scores, match.winner) == (True, scores, winner)


@pytest.mark.parametrize(("kind", "answer"), [("counts", "oo*."), ("boxes", "*oo.")])
def test_clues_are_of_the_agreed_kind(kind, answer):
    assert played(Rules(clues=kind), "hide 1234", "1325").steps[-1].answer == answer


def test_a_guess_may_repeat_a_symbol_or_an_earlier_guess():
    assert played(Rules(), "hide 1234", "1111", "1111").scores == (2, 0)


def test_only_the_maker_sees_the_code_until_the_game_ends():
    match = played(Rules(8), "hide 3816", *["1234"] * 7)
    assert [match.code_view(seat).boards[0].code for seat in (0, 1, None)] == ["3816", None, None]
    match.play("1234")
    assert [match.code_view(seat).boards[0].code for seat in (0, 1, None)] == ["3816"] * 3


@pytest.mark.parametrize("kind", code.CLUE_KINDS)
@pytest.mark.parametrize("seed", range(10))
def test_codes_that_gave_the_same_clues_give_the_same_view(kind, seed):
    rng, maker = Random(seed), seed % 2
    secret, *guesses = rng.sample(code.all_codes(), 2)
    match = played(Rules(clues=kind), f"hide {secret}", *guesses, first=maker)
    twins = [each for each in code.all_codes() if code.fits(each, match.knowledge(0, 1 - maker))]
    assert len(twins) > 1
    for twin in twins:
        other = match.with_moves([f"hide {twin}", *guesses])
        assert other.knowledge(0, 1 - maker) == match.knowledge(0, 1 - maker)
        for seat in (1 - maker, None):
            assert other.code_view(seat) == match.code_view(seat)
            assert twin not in repr(other.code_view(seat))


def test_an_unseen_code_is_played_from_the_clues_beside_the_guesses():
    match = played(Rules(games=1), "HIDE?", "1234: .O.o", "3816 = ****")
    assert match.moves == ["hide ?", "1234 oo..", "3816 ****"]
    assert (match.winner, match.code_view(None).boards[0].code) == (1, "3816")


def test_an_unseen_code_needs_each_clue():
    with pytest.raises(Refusal, match="needs its answer"):
        played(Rules(), "hide ?", "1234")


def test_a_contradiction_is_refused_and_an_earlier_clue_can_be_corrected():
    match = played(Rules(), "hide ?", "1234 ....")
    with pytest.raises(Contradiction):
        match.play("5678 oo..")
    assert match.moves == ["hide ?", "1234 ...."]
    assert match.with_moves(["hide ?", "1234 oo..", "5678 oo.."]).scores == (2, 0)


def test_a_clue_written_beside_a_known_code_is_checked():
    assert played(Rules(), "hide 3816", "1234 ..oo").moves[-1] == "1234"
    with pytest.raises(Refusal, match=r"is oo\.\., not o\.\.\."):
        played(Rules(), "hide 3816", "1234 o...")
