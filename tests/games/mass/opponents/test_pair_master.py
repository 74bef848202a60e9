import zlib
from functools import cache
from pathlib import Path
from random import Random
from statistics import fmean

import numpy as np
import pytest

from game.core.dice import Dice
from game.core.host import asset
from game.core.jobs import finish
from game.core.text.phrases import Contradiction
from game.games.mass.coach.review import review
from game.games.mass.hunt import EMPTY, HunterView, Shot, answer_at
from game.games.mass.opponents import bar_sets, pair_table
from game.games.mass.opponents.computer import choose_hole, choose_layout
from game.games.mass.opponents.pair_master import diagonal_leanings
from game.games.mass.opponents.pair_table import PAIRED, pair_table_name
from game.games.mass.size import LARGE, LEVELS, Size
from packager.bench.opponents.games import Stopwatch, hunt, hunter_of
from packager.bench.opponents.grids import compare_anywhere
from packager.bench.opponents.hunters import HUNTERS
from packager.bench.opponents.mass import misses_on
from packager.tables.mass_pair_training import Field, encode_pairs, shipped_pairs, train_pairs
from packager.tables.mass_pair_tree import misses_by_pairs
from tests.support.tiers import full, sampled

field_of = cache(Field)


@pytest.mark.parametrize(("level", "games"), [(2, 300), full(3, 300), full(4, 200)])
def test_on_large_the_master_clearly_misses_less_than_hard(level, games):
    saved = compare_anywhere(LARGE, level, games).saved
    assert saved.mean > 2 * saved.error > 0


@pytest.mark.parametrize(
    ("level", "plans", "mean", "worst"),
    [(1, 1000, 12.6, 13.6), (2, 200, 15.2, 17.1), full(3, 100, 16.1, 18.3)],
)
def test_on_large_the_table_reaches_its_figures_on_every_layout(level, plans, mean, worst):
    field = field_of(LARGE, level)
    misses = field.mean_misses(shipped_pairs(LARGE, level), plans)
    assert np.average(misses, weights=field.members) <= mean and misses.max() <= worst


@pytest.mark.parametrize(
    ("size", "level"), [(LARGE, 1), (LARGE, 2), (LARGE, 3), (Size(7, 3), 4), (Size(6, 4), 4), full(LARGE, 4)]
)
def test_the_game_plays_the_very_trees_that_those_figures_come_from(size, level):
    layouts, weights = field_of(size, level).layouts, shipped_pairs(size, level)
    for seed in range(3):
        expected = misses_by_pairs(
            size, layouts, weights, diagonal_leanings(size, Dice(seed, f"plan {level}"))
        )
        for row in Random(seed).sample(range(len(layouts)), 5):
            layout = [size.bars[bar] for bar in layouts[row]]
            assert hunt(hunter_of("master"), layout, seed, Stopwatch(), size).misses == expected[row]


def test_training_evens_out_the_layouts():
    field = Field(Size(8, 4), 2)
    field.rounds = 200
    weights = train_pairs(field)
    trained, plain = (field.mean_misses(each, 100).max() for each in (weights, np.ones_like(weights)))
    assert trained < plain - 1


@pytest.mark.parametrize("size", PAIRED.values(), ids=PAIRED)
def test_a_table_is_read_as_it_was_written(size):
    written = encode_pairs(size, [shipped_pairs(size, level) for level in LEVELS])
    assert zlib.decompress(written) == zlib.decompress(
        Path(asset("tables", pair_table_name(size))).read_bytes()
    )


def test_the_tables_fit_in_12_kb():
    assert (
        sum(Path(asset("tables", pair_table_name(size))).stat().st_size for size in PAIRED.values()) <= 12_000
    )


def test_answers_that_no_layout_fits_are_a_contradiction():
    view = HunterView(1, tuple(Shot(hole, EMPTY) for hole in range(100) if sum(divmod(hole, 10)) % 2), LARGE)
    with pytest.raises(Contradiction):
        finish(choose_hole(view, "master", 0))


def test_a_first_move_fills_its_caches_a_little_at_a_time_and_pauses_as_often_as_a_later_one():
    caches = [
        each
        for module in (bar_sets, pair_table)
        for each in vars(module).values()
        if hasattr(each, "cache_clear")
    ]
    for each in caches:
        each.cache_clear()
    view = HunterView(4, (), LARGE)
    filled = [sum(each.cache_info().currsize for each in set(caches)) for _ in choose_hole(view, "master", 0)]
    assert np.diff([0, *filled]).max() <= 20
    assert len(filled) == len(list(choose_hole(view, "master", 0)))


def test_its_layouts_on_large_are_varied_and_cost_a_density_hunter_more_than_random_ones():
    hidden, anywhere = (
        [finish(choose_layout(LARGE, 2, computer, seed)) for seed in range(400)]
        for computer in ("master", "easy")
    )
    assert len(set(hidden)) > 350 and not any(map(LARGE.touching, hidden))
    more, fewer = (
        misses_on(HUNTERS["density"], layouts, Stopwatch(), LARGE) for layouts in (hidden, anywhere)
    )
    assert more.mean - fewer.mean > more.error + fewer.error


@pytest.mark.parametrize("level", sampled(LEVELS, [2, 3]))
def test_on_large_the_review_never_grades_it_poor_or_wasted(level):
    verdicts = []
    for seed in range(12):
        view, layout = HunterView(level, (), LARGE), LARGE.random_layout(level, Random(seed).choice)
        while not view.solved:
            hole = finish(choose_hole(view, "master", seed))
            verdicts.append(finish(review(view, hole, answer_at(layout, hole) != EMPTY)))
            view = view.after(hole, answer_at(layout, hole))
    assert {verdict.grade for verdict in verdicts} <= {"best", "good", "fair"}
    assert fmean(verdict.skill for verdict in verdicts) > 0.85
