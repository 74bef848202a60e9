from random import Random

import pytest

from game.core.text.phrases import Contradiction, Refusal
from game.games.mass.hunt import HunterView
from game.games.mass.rules import Rules
from game.games.mass.size import LEVELS
from game.storage.record_format import move_texts
from tests.games.mass.hunting import hole_name, layout_name, random_layout
from tests.support.matches import answers, movers, played, seen_by, then

ONE, TWO = Rules((1,)), Rules((2,))
HIDE_ONE = ("hide A1-A4", "hide A1-A4")
HIDE_TWO = ("hide A1-A4 C3-F3", "hide I6-I9 B2-B5")
HITS = ("A1", "A2", "A3", "A4")
MISSES = [hole_name(hole) for hole in range(4, 81)]


def both_miss(times):
    return [hole for hole in MISSES[:times] for _ in range(2)]


def result(record):
    return record.match.over, record.match.scores, record.match.winner


@pytest.mark.parametrize("first", [0, 1])
def test_red_hides_first_and_either_may_start(first):
    assert movers(played(ONE, *HIDE_ONE, "E5", first=first)) == [0, 1, first]


def test_a_hit_earns_another_guess_and_a_miss_passes_the_turn():
    match = played(TWO, *HIDE_TWO, "A1", "A5", "E5", "C3", first=1).match
    assert [(step.player, step.answer) for step in match.steps] == [
        (1, "FULL"),
        (1, "EMPTY"),
        (0, "EMPTY"),
        (1, "FULL"),
    ]


def test_a_hole_is_one_point_and_a_mass_put_out_one_more():
    matches = [played(TWO, *HIDE_TWO, *HITS[:count], first=1).match for count in (1, 2, 3, 4)]
    assert [match.scores[1] for match in matches] == [1, 2, 3, 5]
    assert (matches[-1].steps[-1].answer, matches[-1].turn, matches[-1].over) == ("OUT", 1, False)


def test_a_level_ends_at_once_when_every_mass_is_out():
    assert result(played(ONE, *HIDE_ONE, "A1", "E5", *HITS)) == (True, (1, 5), 1)


def test_a_tried_hole_is_refused_at_no_cost():
    record = played(ONE, *HIDE_ONE, "A1", "E5", "E5")
    for hole in ("a1", "e5"):
        with pytest.raises(Refusal, match=f"{hole.upper()} was already tried"):
            then(record, hole)
    assert (record.match.known.misses, record.match.turn) == (1, 0)


def test_a_hole_that_must_be_empty_may_be_tried():
    assert answers(played(TWO, *HIDE_TWO, *HITS, "B1", first=1))[-1] == "EMPTY"


def test_when_both_have_used_65_pins_equal_points_draw():
    record = played(ONE, *HIDE_ONE, *both_miss(65)[:-1])
    assert (record.match.over, record.match.turn) == (False, 1)
    assert result(then(record, MISSES[64])) == (True, (0, 0), None)


def test_the_other_plays_on_after_one_has_used_65_pins():
    red_is_done = played(ONE, *HIDE_ONE, *both_miss(65)[:-1])
    assert result(then(red_is_done, "A1", MISSES[64])) == (True, (0, 1), 1)
    assert then(red_is_done, *HITS).match.scores == (0, 5)


def test_hits_use_no_uncoloured_pins():
    assert result(played(ONE, *HIDE_ONE, *HITS[:3], *both_miss(64), "A4")) == (True, (5, 0), 0)


def test_a_series_has_fresh_boards_alternating_starters_and_points_that_add_up():
    record = played(Rules((1, 1, 2)), *HIDE_ONE, *HITS, *HIDE_ONE, "A1", "E5", *HITS, *HIDE_TWO)
    match = record.match
    assert movers(record) == [0, 1, 0, 0, 0, 0] + [0, 1, 1, 1, 0, 0, 0, 0] + [0, 1]
    assert (match.scores, match.stage, match.turn, match.winner) == ((10, 1), 2, 0, None)
    assert match.known == HunterView(2)


@pytest.mark.parametrize("hunter", [0, 1])
def test_one_sided_mass_is_won_by_finding_everything(hunter):
    rules = Rules((1,), sides=1)
    found = played(rules, "hide A1-A4", "E5", *HITS, first=hunter)
    assert movers(found) == [1 - hunter] + [hunter] * 5
    assert found.match.winner == hunter
    assert played(rules, "hide A1-A4", "A1", *MISSES[:65], first=hunter).match.winner == 1 - hunter


def test_only_its_owner_sees_a_layout_until_the_level_ends():
    record, layout = played(ONE, *HIDE_ONE, *HITS[:3]), ((0, 1, 2, 3),)
    seen = [seen_by(record, seat).secrets for seat in (0, 1, None)]
    assert seen == [(layout, None), (None, layout), (None, None)]
    assert all(seen_by(then(record, "A4"), seat).secrets == (layout, layout) for seat in (0, 1, None))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("hunter", [0, 1])
def test_layouts_that_gave_the_same_answers_give_the_same_view(level, hunter):
    rng, views, twins = Random(level), {}, 0
    own = f"hide {layout_name(random_layout(level, rng))}"
    for _ in range(60):
        hides = [own, f"hide {layout_name(random_layout(level, rng))}"]
        record = played(Rules((level,)), *(hides[::-1] if hunter else hides), first=hunter)
        record = then(record, "E5", "A1", "I9", "C7", "G2", "B4")
        given, seen = tuple(answers(record)), (seen_by(record, hunter), seen_by(record, None))
        twins += given in views
        assert views.setdefault(given, seen) == seen
    assert twins > 20


def test_unseen_masses_are_played_from_the_answers_beside_the_guesses():
    record = played(ONE, "hide A1-A4", "hide ?", "a1 out", "a2:Full", "A3 FULL", "a 4 full")
    assert move_texts(record)[2:] == ["A1 FULL", "A2 FULL", "A3 FULL", "A4 OUT"]
    assert record.match.winner == 0
    with pytest.raises(Refusal, match="needs its answer"):
        played(ONE, "hide A1-A4", "hide ?", "A1")


def test_answers_that_no_layout_gives_are_refused():
    record = played(TWO, "hide ?", "hide ?", "A1 FULL")
    with pytest.raises(Contradiction):
        then(record, "B2 FULL")
    assert movers(then(record, "B2 EMPTY"))[-1] == 0


def test_an_answer_written_beside_a_known_layout_is_checked():
    assert move_texts(played(ONE, *HIDE_ONE, "A1 full"))[-1] == "A1"
    with pytest.raises(Refusal, match="is FULL, not EMPTY"):
        played(ONE, *HIDE_ONE, "A1 EMPTY")
