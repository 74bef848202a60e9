from functools import cache, partial
from pathlib import Path
from random import Random
from statistics import fmean, stdev

import numpy as np
import pytest

from game.core.host import asset
from game.core.jobs import finish
from game.games.mass.hunt import EMPTY, HunterView
from game.games.mass.opponents.bar_sets import SYMMETRIES
from game.games.mass.opponents.computer import choose_hole, choose_layout
from game.games.mass.opponents.master import leanings, planned_holes
from game.games.mass.opponents.weighing import hole_weights
from game.games.mass.opponents.weight_table import decode, encode, table_name, table_of
from game.games.mass.size import LEVELS, STANDARD
from packager.bench.opponents.games import Stopwatch, hunt, hunter_of
from packager.tables.mass_families import families_of
from packager.tables.mass_figures import figures_of, ranks_of
from packager.tables.mass_training import parts_of, train
from tests.games.mass.hunting import after_shot, hole_name, layout_name, random_layout
from tests.games.mass.layouts import all_boards, boards_fitting
from tests.support.tiers import full, sampled

families = cache(partial(families_of, STANDARD))


@pytest.mark.parametrize(
    ("level", "mean", "worst", "hiding", "games"),
    [
        full(1, 10.5, 10.6, 10.3, 4000),
        (2, 12.5, 12.6, 12.3, 1000),
        full(3, 12.4, 12.5, 12.3, 300),
        full(4, 11.5, 11.7, 11.4, 100),
    ],
)
def test_shipped_tables_reach_their_figures_on_every_layout_and_beat_hard(level, mean, worst, hiding, games):
    figures = figures_of(table_of(STANDARD, level), families(level))
    assert figures.mean <= mean and figures.worst <= worst and figures.hiding >= hiding
    hard = [
        hunt(hunter_of("hard"), random_layout(level, Random(seed)), seed, Stopwatch()).misses
        for seed in range(games)
    ]
    assert fmean(hard) - figures.mean > 2 * stdev(hard) / games**0.5


@pytest.mark.parametrize("level", sampled(LEVELS, [1, 2]))
def test_the_game_plays_the_very_trees_that_those_figures_come_from(level):
    table, heads, rng = table_of(STANDARD, level), families(level).heads, Random(level)
    for plan in rng.choices(range(len(table.shares)), table.shares, k=3):
        expected = families(level).misses(ranks_of(table, families(level)), leanings(STANDARD, plan))
        for family in rng.sample(range(len(heads)), 2):
            covered, misses = {hole for bar in heads[family] for hole in STANDARD.bars[bar]}, 0
            for symmetry in range(SYMMETRIES):
                view = HunterView(level)
                while not view.solved:
                    hole = rng.choice(finish(planned_holes(view, plan, symmetry)))
                    view = after_shot(view, hole, hole in covered)
                misses += view.misses
            assert misses == expected[family] * SYMMETRIES


def test_seeds_pick_the_plans_by_their_shares_and_turn_them_every_way():
    shares, view, expected = table_of(STANDARD, 1).shares, HunterView(1), np.zeros(81)
    for plan in np.flatnonzero(shares).tolist():
        for symmetry in range(SYMMETRIES):
            expected[finish(planned_holes(view, plan, symmetry))] += shares[plan] / sum(shares) / SYMMETRIES
    openings = np.bincount([finish(choose_hole(view, "master", seed)) for seed in range(2000)], minlength=81)
    assert not openings[expected == 0].any()
    assert (abs(openings - 2000 * expected) <= 4 * np.sqrt(2000 * expected) + 1).all()


@pytest.mark.parametrize("level", LEVELS)
def test_every_possible_layout_and_no_other_has_weight(level):
    assert families(level).members.sum() == len(all_boards(level))
    rng, view = Random(level), HunterView(level)
    covered = {hole for bar in random_layout(level, rng) for hole in bar}
    for hole in rng.sample(range(81), 25):
        view = after_shot(view, hole, hole in covered)
        (total, weights), boards = finish(hole_weights(view)), boards_fitting(view)
        assert [weight > 0 for weight in weights] == boards.any(axis=0).tolist()
        assert [weight == total for weight in weights] == boards.all(axis=0).tolist()


def test_the_tables_fit_in_200_kb():
    assert (
        sum(Path(asset("tables", table_name(STANDARD, level))).stat().st_size for level in LEVELS) <= 200_000
    )


def test_training_evens_out_the_layouts_and_its_table_survives_the_file():
    plain, weighed = (
        train(families(2), parts_of(families(2), way), 400, 300) for way in ("nothing", "layouts")
    )
    assert figures_of(weighed, families(2)).worst < 13.2 < 15 < figures_of(plain, families(2)).worst
    assert decode(encode(weighed), 2) == weighed


@pytest.mark.parametrize(
    ("level", "layout", "misses"),
    [
        (1, "C2-F2", "F3 E8 D6 B2"),
        (2, "B6-B9 F8-I8", "D4 C3 C7 E6 D8 D9 F7 F2 H5 I4 G1 B2 H9 I7"),
        (3, "C5-F5 F2-I2 F9-I9", "I4 H3 G1 D4 A3 A7 B6 C4 B5"),
        (4, "A5-A8 D2-D5 F4-F7 H4-H7", "I6 G9 H8 F8 F2 F1 D6 B4 A3 A9"),
    ],
)
def test_a_seed_keeps_its_game_because_the_daily_puzzle_rests_on_it(level, layout, misses):
    hidden = finish(choose_layout(STANDARD, level, "master", 2026))
    shots = hunt(hunter_of("master"), hidden, 1, Stopwatch()).turns
    assert layout_name(hidden) == layout
    assert " ".join(hole_name(hole) for hole, answer in shots if answer == EMPTY) == misses
