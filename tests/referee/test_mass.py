from random import Random

import pytest

from game.core.phrases import Contradiction, Refusal
from game.mass import rules as mass
from game.mass.rules import Rules
from tests.matches import played

ONE, TWO = Rules((1,)), Rules((2,))
HIDE_ONE = ("hide A1-A4", "hide A1-A4")
HIDE_TWO = ("hide A1-A4 C3-F3", "hide I6-I9 B2-B5")
HITS = ("A1", "A2", "A3", "A4")
MISSES = [mass.hole_name(hole) for hole in range(4, 81)]


def both_miss(times):
    return [hole for hole in MISSES[:times] for _ in range(2)]


@pytest.mark.parametrize("first", [0, 1])
def test_red_hides_first_and_either_may_start(first):
    match = played(ONE, *HIDE_ONE, "E5", first=first)
    assert [step.player for step in match.steps] == [0, 1, first]


def test_a_hit_earns_another_guess_and_a_miss_passes_the_turn():
    match = played(TWO, *HIDE_TWO, "A1", "A5", "E5", "C3", first=1)
    assert [(step.player, step.answer) for step in match.steps[2:]] == [
        (1, "FULL"),
        (1, "EMPTY"),
        (0, "EMPTY"),
        (1, "FULL"),
    ]


def test_a_hole_is_one_point_and_a_mass_put_out_one_more():
    match, points = played(TWO, *HIDE_TWO, first=1), []
    for hole in HITS:
        match.play(hole)
        points.append(match.scores[1])
    assert points == [1, 2, 3, 5]
    assert (match.steps[-1].answer, match.turn, match.over) == ("OUT", 1, False)


def test_a_level_ends_at_once_when_every_mass_is_out():
    match = played(ONE, *HIDE_ONE, "A1", "E5", *HITS)
    assert (match.over, match.scores, match.winner) == (True, (1, 5), 1)


def test_a_tried_hole_is_refused_at_no_cost():
    match = played(ONE, *HIDE_ONE, "A1", "E5", "E5")
    before = match.mass_view(0)
    for hole in ("a1", "e5"):
        with pytest.raises(Refusal, match=f"{hole.upper()} was already tried"):
            match.play(hole)
    assert (match.mass_view(0), match.turn) == (before, 0)


def test_a_hole_that_must_be_empty_may_be_tried():
    assert played(TWO, *HIDE_TWO, *HITS, "B1", first=1).steps[-1].answer == "EMPTY"


def test_when_both_have_used_65_pins_equal_points_draw():
    match = played(ONE, *HIDE_ONE, *both_miss(65)[:-1])
    assert (match.over, match.turn) == (False, 1)
    match.play(MISSES[64])
    assert (match.over, match.scores, match.winner) == (True, (0, 0), None)


def test_the_other_plays_on_after_one_has_used_65_pins():
    red_is_done = [*HIDE_ONE, *both_miss(65)[:-1]]
    ahead = played(ONE, *red_is_done, "A1", MISSES[64])
    assert (ahead.over, ahead.scores, ahead.winner) == (True, (0, 1), 1)
    assert played(ONE, *red_is_done, *HITS).scores == (0, 5)


def test_hits_use_no_uncoloured_pins():
    match = played(ONE, *HIDE_ONE, *HITS[:3], *both_miss(64), "A4")
    assert (match.over, match.scores) == (True, (5, 0))


def test_a_series_has_fresh_boards_alternating_starters_and_points_that_add_up():
    match = played(Rules((1, 1, 2)), *HIDE_ONE, *HITS, *HIDE_ONE, "A1", "E5", *HITS, *HIDE_TWO)
    assert [step.player for step in match.steps] == [0, 1, 0, 0, 0, 0] + [0, 1, 1, 1, 0, 0, 0, 0] + [0, 1]
    assert (match.scores, match.stage, match.turn, match.winner) == ((10, 1), 2, 0, None)
    assert match.knowledge(2, 0) == mass.HunterView(2)


@pytest.mark.parametrize("hunter", [0, 1])
def test_one_sided_mass_is_won_by_finding_everything(hunter):
    rules = Rules((1,), sides=1)
    found = played(rules, "hide A1-A4", "E5", *HITS, first=hunter)
    assert [step.player for step in found.steps] == [1 - hunter] + [hunter] * 5
    assert found.winner == hunter
    assert played(rules, "hide A1-A4", "A1", *MISSES[:65], first=hunter).winner == 1 - hunter


def test_only_its_owner_sees_a_layout_until_the_level_ends():
    match, layout = played(ONE, *HIDE_ONE, *HITS[:3]), ((0, 1, 2, 3),)
    seen = [match.mass_view(seat).boards[0].layouts for seat in (0, 1, None)]
    assert seen == [(layout, None), (None, layout), (None, None)]
    match.play("A4")
    assert all(match.mass_view(seat).boards[0].layouts == (layout, layout) for seat in (0, 1, None))


@pytest.mark.parametrize("level", mass.LEVELS)
@pytest.mark.parametrize("hunter", [0, 1])
def test_layouts_that_gave_the_same_answers_give_the_same_view(level, hunter):
    rng, views, twins = Random(level), {}, 0
    own = f"hide {mass.layout_name(mass.random_layout(level, rng))}"
    for _ in range(60):
        hides = [own, f"hide {mass.layout_name(mass.random_layout(level, rng))}"]
        match = played(Rules((level,)), *(hides[::-1] if hunter else hides), first=hunter)
        for hole in ("E5", "A1", "I9", "C7", "G2", "B4"):
            match.play(hole)
        answers = tuple(step.answer for step in match.steps)
        seen = (match.mass_view(hunter), match.mass_view(None), match.knowledge(0, hunter))
        twins += answers in views
        assert views.setdefault(answers, seen) == seen
    assert twins > 20


def test_unseen_masses_are_played_from_the_answers_beside_the_guesses():
    match = played(ONE, "hide A1-A4", "hide ?", "a1 out", "a2:Full", "A3 FULL", "a 4 full")
    assert match.moves[2:] == ["A1 FULL", "A2 FULL", "A3 FULL", "A4 OUT"]
    assert match.winner == 0
    with pytest.raises(Refusal, match="needs its answer"):
        played(ONE, "hide A1-A4", "hide ?", "A1")


def test_answers_that_no_layout_gives_are_refused():
    match = played(TWO, "hide ?", "hide ?", "A1 FULL")
    with pytest.raises(Contradiction):
        match.play("B2 FULL")
    assert match.play("B2 EMPTY").player == 0


def test_an_answer_written_beside_a_known_layout_is_checked():
    assert played(ONE, *HIDE_ONE, "A1 full").moves[-1] == "A1"
    with pytest.raises(Refusal, match="is FULL, not EMPTY"):
        played(ONE, *HIDE_ONE, "A1 EMPTY")
