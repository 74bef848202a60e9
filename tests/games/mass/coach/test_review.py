from collections import Counter
from random import Random

import pytest

from game.core.jobs import finish
from game.core.text.phrases import Contradiction, Refusal
from game.games.mass.coach.review import review
from game.games.mass.hunt import HunterView
from game.games.mass.opponents.computer import choose_hole
from game.games.mass.size import LEVELS
from tests.games.mass.hunting import after_shot, aimless_view, parse_hole, random_layout, view_after
from tests.games.mass.layouts import boards_fitting
from tests.support.tiers import sampled


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("shots", [0, 3, 10, 25])
def test_counts_are_exact_and_the_grade_ignores_the_answer(level, shots):
    rng = Random(shots)
    view = aimless_view(rng, level, shots)
    boards = boards_fitting(view)
    chances = boards.mean(axis=0)
    for hole in rng.sample(sorted(set(range(81)) - {shot.hole for shot in view.turns}), 6):
        sizes = +Counter({True: int(boards[:, hole].sum()), False: int((~boards[:, hole]).sum())})
        judged = set()
        for hit, size in sizes.items():
            verdict = finish(review(view, hole, hit))
            assert (verdict.before, verdict.after) == (len(boards), size)
            assert verdict.chances == pytest.approx(chances)
            assert verdict.expected == pytest.approx(sum(each**2 for each in sizes.values()) / len(boards))
            judged.add((verdict.grade, verdict.better, tuple(map(str, verdict.notes))))
        ((grade, better, _),) = judged
        assert (grade == "wasted") == (True not in sizes)
        assert grade == "best" if better is None else chances[better] > chances[hole]


@pytest.mark.parametrize(
    ("level", "layout", "tried", "hole", "reason"),
    [
        (1, "I1-I4", "C4 C6 B5 D5", "C5", "No mass fits at C5."),
        (2, "A1-A4 I1-I4", "A1 A2 A3 A4", "B5", "B5 is next to a mass that is out, and masses never touch."),
        (2, "A1-A4 I1-I4", "A1", "B2", "A mass at B2 would touch another one."),
        (1, "A1-A4", "A1", "E5", "The last mass was already hit, and cannot reach E5."),
        (2, "A1-A4 I1-I4", "A1 I1", "E5", "With a mass at E5, the other masses would not fit the answers."),
    ],
)
def test_a_wasted_pin_is_explained(level, layout, tried, hole, reason):
    verdict = finish(review(view_after(level, layout, tried), parse_hole(hole), False))
    assert (verdict.grade, str(verdict.notes[0]), verdict.luck) == ("wasted", reason, 0)


def test_leaving_a_mass_that_was_hit_is_poor():
    verdict = finish(review(view_after(2, "A1-A4 I1-I4", "A1"), parse_hole("E5"), False))
    assert verdict.grade == "poor"
    assert "The mass at A1 was not out yet." in map(str, verdict.notes)


def test_an_unlikely_hit_is_lucky_and_an_unlikely_miss_is_unlucky():
    assert [finish(review(HunterView(1), 0, hit)).luck for hit in (True, False)] == [1, 0]
    two_hits = view_after(1, "E3-E6", "E4 E5")
    assert [finish(review(two_hits, parse_hole("E6"), hit)).luck for hit in (True, False)] == [0, -1]


@pytest.mark.parametrize("level", sampled(LEVELS, [2]))
def test_the_master_is_never_graded_poor_or_wasted(level):
    for seed in range(12):
        view, layout = HunterView(level), random_layout(level, Random(seed))
        while not view.solved:
            hole = finish(choose_hole(view, "master", seed))
            hit = any(hole in bar for bar in layout)
            assert finish(review(view, hole, hit)).grade in ("best", "good", "fair")
            view = after_shot(view, hole, hit)


def test_a_move_that_cannot_have_happened_is_refused():
    view = view_after(1, "A1-A4", "A1")
    with pytest.raises(Contradiction):
        finish(review(view, 80, True))
    with pytest.raises(Refusal, match="already tried"):
        finish(review(view, 0, True))
