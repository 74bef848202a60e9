from random import Random

import pytest

from game.core.jobs import finish
from game.games.mass.hunt import FULL, HunterView, Shot
from game.games.mass.opponents.counting import count_layouts, hole_counts
from game.games.mass.size import LEVELS
from tests.games.mass.hunting import HOLES, after_shot, random_layout
from tests.games.mass.layouts import boards_fitting


@pytest.mark.parametrize(("level", "layouts"), [(1, 108), (2, 3826), (3, 56724), (4, 370348)])
def test_an_untouched_board_has_the_known_number_of_layouts(level, layouts):
    assert finish(count_layouts(HunterView(level))) == layouts


@pytest.mark.parametrize("level", LEVELS)
def test_counts_agree_with_brute_force_whether_or_not_the_answers_are_true(level):
    rng, totals = Random(level), []
    for _ in range(30):
        covered = [hole for bar in random_layout(level, rng) for hole in bar]
        holes = {*rng.sample(range(HOLES), rng.randrange(25)), *rng.sample(covered, rng.randrange(3 * level))}
        view, lies = HunterView(level), rng.choice([0, 0, 0.15])
        for hole in holes:
            view = after_shot(view, hole, (hole in covered) != (rng.random() < lies))
        boards = boards_fitting(view)
        assert finish(hole_counts(view)) == (len(boards), boards.sum(axis=0).tolist())
        assert finish(count_layouts(view)) == len(boards)
        totals.append(len(boards))
    assert min(totals) == 0 < max(totals)


def test_hits_that_touch_at_a_corner_fit_no_layout():
    assert finish(hole_counts(HunterView(4, (Shot(0, FULL), Shot(10, FULL))))) == (0, [0] * HOLES)


def test_a_long_count_pauses():
    assert len(list(hole_counts(HunterView(4)))) > 4
