from random import Random

import pytest

from game.core.text.phrases import Contradiction, Refusal
from game.games.code.clues import CLUE_KINDS
from game.games.code.rules import GUESS_LIMITS, Rules
from game.games.code.screens.board.commentary import visible_code
from game.storage.record_format import move_texts
from tests.games.code.breaking import CODES, fits
from tests.support.matches import movers, played, seen_by, then


@pytest.mark.parametrize("limit", GUESS_LIMITS)
def test_the_maker_scores_each_guess_and_one_more_for_an_unbroken_code(limit):
    almost = played(Rules(limit, 1), "hide 1234", *["5678"] * (limit - 1))
    assert (almost.match.over, almost.match.scores, almost.match.winner) == (False, (limit - 1, 0), None)
    cracked, kept = (then(almost, last).match for last in ("1234", "1243"))
    assert (cracked.over, cracked.scores) == (True, (limit, 0))
    assert (kept.over, kept.scores) == (True, (limit + 1, 0))


@pytest.mark.parametrize("maker", [0, 1])
def test_one_game_alone_is_won_by_cracking_and_not_by_points(maker):
    assert played(Rules(8, 1), "hide 1234", "5678", "1234", first=maker).match.winner == 1 - maker
    assert played(Rules(8, 1), "hide 1234", *["5678"] * 8, first=maker).match.winner == maker


@pytest.mark.parametrize("first", [0, 1])
def test_roles_swap_after_every_game(first):
    record = played(Rules(games=12), *["hide 1234", "1234"] * 12, first=first)
    assert movers(record) == [first, 1 - first, 1 - first, first] * 6
    assert [step.stage for step in record.match.steps] == list(range(12))
    assert record.match.over


@pytest.mark.parametrize(("misses", "scores", "winner"), [(0, (2, 1), 0), (1, (2, 2), None), (2, (2, 3), 1)])
def test_most_points_win_and_equal_points_draw(misses, scores, winner):
    match = played(Rules(), "hide 1234", "5678", "1234", "hide 4321", *["5678"] * misses, "4321").match
    assert (match.over, match.scores, match.winner) == (True, scores, winner)


@pytest.mark.parametrize(("kind", "answer"), [("counts", "oo*."), ("boxes", "*oo.")])
def test_clues_are_of_the_agreed_kind(kind, answer):
    assert played(Rules(clues=kind), "hide 1234", "1325").match.steps[-1].answer == answer


def test_a_guess_may_repeat_a_symbol_or_an_earlier_guess():
    assert played(Rules(), "hide 1234", "1111", "1111").match.scores == (2, 0)


def test_only_the_maker_sees_the_code_until_the_game_ends():
    record = played(Rules(8), "hide 3816", *["1234"] * 7)
    assert [visible_code(seen_by(record, seat)) for seat in (0, 1, None)] == ["3816", None, None]
    record = then(record, "1234")
    assert [visible_code(seen_by(record, seat, stage=0)) for seat in (0, 1, None)] == ["3816"] * 3


@pytest.mark.parametrize("kind", CLUE_KINDS)
@pytest.mark.parametrize("seed", range(10))
def test_codes_that_gave_the_same_clues_give_the_same_view(kind, seed):
    rng, maker = Random(seed), seed % 2
    secret, guess = rng.sample(CODES, 2)
    record = played(Rules(clues=kind), f"hide {secret}", guess, first=maker)
    twins = [each for each in CODES if fits(each, record.match.known)]
    assert len(twins) > 1
    for twin in twins:
        other = played(Rules(clues=kind), f"hide {twin}", guess, first=maker)
        assert other.match == record.match
        for seat in (1 - maker, None):
            assert seen_by(other, seat) == seen_by(record, seat)
            assert repr(twin) not in repr(seen_by(other, seat))


def test_an_unseen_code_is_played_from_the_clues_beside_the_guesses():
    record = played(Rules(games=1), "HIDE?", "1234: .O.o", "3816 = ****")
    assert move_texts(record) == ["hide ?", "1234 oo..", "3816 ****"]
    assert (record.match.winner, visible_code(seen_by(record, None))) == (1, "3816")


def test_an_unseen_code_needs_each_clue():
    with pytest.raises(Refusal, match="needs its answer"):
        played(Rules(), "hide ?", "1234")


def test_a_contradiction_is_refused_and_an_earlier_clue_can_be_corrected():
    with pytest.raises(Contradiction):
        played(Rules(), "hide ?", "1234 ....", "5678 oo..")
    assert played(Rules(), "hide ?", "1234 oo..", "5678 oo..").match.scores == (2, 0)


def test_a_clue_written_beside_a_known_code_is_checked():
    assert move_texts(played(Rules(), "hide 3816", "1234 ..oo"))[-1] == "1234"
    with pytest.raises(Refusal, match=r"is oo\.\., not o\.\.\."):
        played(Rules(), "hide 3816", "1234 o...")
