from collections import Counter
from itertools import pairwise
from random import Random
from statistics import fmean, variance

import pytest

from game.core.jobs import finish
from game.core.text.phrases import Contradiction
from game.games.mass.hunt import EMPTY, HunterView, Shot
from game.games.mass.opponents.computer import choose_hole, choose_layout
from game.games.mass.opponents.counting import hole_counts
from game.games.mass.size import LEVELS, STANDARD
from packager.bench.opponents.games import COMPUTERS, Stopwatch, hunt, hunter_of
from packager.bench.opponents.hunters import HUNTERS
from tests.games.mass.hunting import HOLES, PINS, after_shot, check_layout, random_layout
from tests.support.tiers import full, sampled


def misses(hunter, layouts):
    return [hunt(hunter, layout, seed, Stopwatch()).misses for seed, layout in enumerate(layouts)]


def is_clearly_above(higher, lower):
    """By more than two standard errors."""
    error = (variance(higher) / len(higher) + variance(lower) / len(lower)) ** 0.5
    return fmean(higher) - fmean(lower) > 2 * error


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("computer", COMPUTERS)
def test_any_true_history_is_finished_with_legal_moves(computer, level):
    rng = Random(level)
    for seed in range(12):
        covered = {hole for bar in random_layout(level, rng) for hole in bar}
        view = HunterView(level)
        for hole in rng.sample(range(HOLES), 4 * seed):
            view = after_shot(view, hole, hole in covered)
        while not view.solved:
            hole = finish(choose_hole(view, computer, seed))
            assert 0 <= hole < HOLES and hole not in [shot.hole for shot in view.turns]
            assert not any(STANDARD.reach(bar) >> hole & 1 for bar in view.out)
            if computer in ("hard", "master"):
                assert finish(hole_counts(view))[1][hole]
            view = after_shot(view, hole, hole in covered)


@pytest.mark.parametrize("computer", COMPUTERS)
def test_a_seed_fixes_the_hunt_and_other_seeds_vary_it(computer):
    layout = random_layout(2, Random(0))
    hunts = [hunt(hunter_of(computer), layout, seed, Stopwatch()) for seed in (0, 0, 1, -1, 2**80)]
    assert hunts[0] == hunts[1]
    assert len(set(hunts)) == 4


@pytest.mark.parametrize("computer", ["hard", "master"])
def test_answers_that_no_layout_fits_are_a_contradiction(computer):
    view = HunterView(1, tuple(Shot(hole, EMPTY) for hole in range(0, HOLES, 2)))
    with pytest.raises(Contradiction):
        finish(choose_hole(view, computer, 0))


@pytest.mark.parametrize(("level", "games"), [full(1, 900), (2, 250), full(3, 150), full(4, 100)])
def test_easy_normal_and_hard_each_miss_less_than_the_one_before(level, games):
    """The master is compared in test_master.py, by its exact figures."""
    layouts = [random_layout(level, Random(seed)) for seed in range(games)]
    results = [misses(hunter_of(computer), layouts) for computer in ("easy", "normal", "hard")]
    assert all(is_clearly_above(weaker, stronger) for weaker, stronger in pairwise(results))
    assert fmean(results[0]) < PINS / 2


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("computer", COMPUTERS)
def test_hidden_layouts_are_legal_and_varied(computer, level):
    layouts = [finish(choose_layout(STANDARD, level, computer, seed)) for seed in range(300)]
    for layout in layouts:
        check_layout(layout, level)
        assert set(layout) <= set(STANDARD.bars)
    assert max(Counter(layouts).values()) < 20
    assert finish(choose_layout(STANDARD, level, computer, 7)) == layouts[7]


@pytest.mark.parametrize("level", sampled(LEVELS, [2]))
def test_the_masters_layouts_cost_a_density_hunter_more_than_random_ones(level):
    hidden, anywhere = (
        [finish(choose_layout(STANDARD, level, computer, seed)) for seed in range(500)]
        for computer in ("master", "easy")
    )
    assert is_clearly_above(misses(HUNTERS["density"], hidden), misses(HUNTERS["density"], anywhere))
