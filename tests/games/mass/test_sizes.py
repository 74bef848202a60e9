"""The rules, the counts and the master of Mass at every size."""

from itertools import product
from random import Random

import pytest

from game.core.game import COMPUTERS
from game.core.jobs import finish
from game.core.text.phrases import Refusal
from game.games.mass.coach.review import review
from game.games.mass.hunt import EMPTY, HunterView, answer_at
from game.games.mass.opponents.bar_sets import SYMMETRIES
from game.games.mass.opponents.computer import choose_layout
from game.games.mass.opponents.master import leanings, planned_holes
from game.games.mass.opponents.weight_table import table_of
from game.games.mass.rules import Rules, read_rules
from game.games.mass.size import JUNIOR, LARGE, LEVELS, PRESETS, SIZES, Size
from packager.bench.opponents import grids
from packager.bench.opponents.games import Stopwatch, hunt, hunter_of
from packager.tables.mass_families import families_of
from packager.tables.mass_figures import figures_of, ranks_of
from tests.games.mass.layouts import touch
from tests.support.matches import played

every_size = pytest.mark.parametrize("size", SIZES.values(), ids=SIZES)


def boards_by_brute_force(view):
    """The full holes of each layout that fits, from the rules alone."""
    side, length = view.size
    told = {divmod(hole, side): answer != EMPTY for hole, answer in view.turns}
    lines = [
        [(line, start + step) for step in range(length)]
        for line in range(side)
        for start in range(side - length + 1)
    ]
    bars = [
        bar
        for bar in (*lines, *([place[::-1] for place in line] for line in lines))
        if all(told.get(place, True) for place in bar)
    ]
    later = [
        {other for other in range(index, len(bars)) if not touch(bar, bars[other])}
        for index, bar in enumerate(bars)
    ]

    def boards(left, free, holes):
        if not left:
            yield holes
        for index in free if left else ():
            yield from boards(left - 1, free & later[index], holes.union(bars[index]))

    hits = {place for place, hit in told.items() if hit}
    return [holes for holes in boards(view.level, set(range(len(bars))), frozenset()) if hits <= holes]


@every_size
@pytest.mark.parametrize("level", LEVELS)
def test_the_review_counts_as_brute_force_does(size, level):
    rng, view = Random(f"{size}{level}"), HunterView(level, (), size)
    layout = size.random_layout(level, rng.choice)
    *earlier, hole = rng.sample(range(size.holes), 2 + size.holes * (level - 1) * (size.side - 5) // 36)
    for each in earlier:
        view = view.after(each, answer_at(layout, each))
    hit, boards = answer_at(layout, hole) != EMPTY, boards_by_brute_force(view)
    covering = [sum(divmod(each, size.side) in board for board in boards) for each in range(size.holes)]
    verdict = finish(review(view, hole, hit))
    assert (verdict.before, verdict.after) == (
        len(boards),
        covering[hole] if hit else len(boards) - covering[hole],
    )
    assert verdict.chances == tuple(count / len(boards) for count in covering)


@every_size
@pytest.mark.parametrize("computer", COMPUTERS)
def test_every_opponent_hides_four_masses_and_finds_them(size, computer):
    layout = finish(choose_layout(size, 4, computer, 1))
    Rules((4,), size=size).check_secret(layout, stage=0)
    assert hunt(hunter_of(computer), layout, 2, Stopwatch(), size).misses <= size.pins


def test_the_pins_are_the_holes_less_four_masses():
    assert [size.pins for size in PRESETS] == [24, 65, 84]


@pytest.mark.parametrize(("level", "worst"), [(1, 6.28), (2, 6.80), (3, 5.89), (4, 4.34)])
def test_on_junior_no_hiding_place_is_much_safer_than_another(level, worst):
    figures = figures_of(table_of(JUNIOR, level), families_of(JUNIOR, level))
    assert figures.worst <= worst and figures.worst - figures.mean < 0.05 and figures.hiding > worst - 0.1


@pytest.mark.parametrize("level", LEVELS)
def test_on_junior_the_game_misses_as_often_as_the_trees_that_were_measured(level):
    families, table, rng = families_of(JUNIOR, level), table_of(JUNIOR, level), Random(level)
    expected = families.misses(ranks_of(table, families), leanings(JUNIOR, 5))
    for family in rng.sample(range(len(expected)), 4):
        layout, misses = [JUNIOR.bars[bar] for bar in families.heads[family]], 0
        for symmetry in range(SYMMETRIES):
            view = HunterView(level, (), JUNIOR)
            while not view.solved:
                hole = rng.choice(finish(planned_holes(view, 5, symmetry)))
                view = view.after(hole, answer_at(layout, hole))
            misses += view.misses
        assert misses == expected[family] * SYMMETRIES


@pytest.mark.parametrize("size", [Size(6, 4), Size(7, 4)], ids=str)
def test_on_a_crowded_grid_the_master_beats_hard_anywhere_and_at_worst(size):
    saved, worst = grids.compare_anywhere(size, 4, 60).saved, grids.compare_at_worst(size, 4, 60)
    assert saved.mean > 2 * saved.error and worst.master.mean < worst.hard.mean


def test_every_size_in_range_is_read_and_written():
    for grid, bar in product(range(6, 11), (3, 4)):
        rules = read_rules({"grid": str(grid), "bar": bar})
        assert (rules.size, read_rules(rules.to_fields())) == ((grid, bar), rules)
    assert read_rules({"grid": 9, "bar": 4}).to_fields() == {"levels": (2,)}


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"grid": 11}, '"grid" cannot be "11". Allowed: 6, 7, 8, 9, 10'),
        ({"bar": 5}, '"bar" cannot be "5". Allowed: 3, 4'),
    ],
)
def test_a_size_out_of_range_is_refused(fields, cause):
    with pytest.raises(Refusal, match=cause):
        read_rules(fields)


def test_the_largest_grid_runs_to_j10():
    record = played(Rules((2,), 1, LARGE), "hide j7-j10a10-d10", "j 10", "J1 EMPTY", "A10 FULL")
    assert [step.answer for step in record.match.steps] == ["FULL", "EMPTY", "FULL"]


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        (["hide A1-A4"], "straight bar of three holes"),
        (["hide A1"], "as in A1-A3"),
        (["hide A1-A3", "G1"], "from A1 to F6"),
    ],
)
def test_a_wrong_move_is_refused_in_the_terms_of_its_size(moves, cause):
    with pytest.raises(Refusal, match=cause):
        played(Rules((1,), 1, JUNIOR), *moves)
