"""Bars by number, in the order of `all_bars`, and sets of bars or of pairs of bars as big integers."""

from functools import cache
from typing import NamedTuple

from game.mass.rules import HOLES, SIDE, all_bars, mask, reach

SYMMETRIES = 8


class Bars(NamedTuple):
    holes: list[int]  # For each bar, the mask of its holes.
    through: list[int]  # For each hole, the bars that cover it.
    beside: list[int]  # For each hole, the bars that touch it without covering it.
    apart: list[int]  # For each bar, the bars that may lie on one board with it.


class Pairs(NamedTuple):
    """The pairs of bars that may lie on one board, numbered by first bar and then by second."""

    holding: list[int]  # For each bar, the pairs that it is in.
    apart: list[int]  # For each bar, the pairs that may lie on one board with it.


def members(bits: int) -> list[int]:
    found = []
    while bits:
        lowest = bits & -bits
        found.append(lowest.bit_length() - 1)
        bits ^= lowest
    return found


def above(bar: int) -> int:
    """Every bar with a higher number."""
    return -2 << bar


@cache
def bar_sets() -> Bars:
    through, near = [0] * HOLES, [0] * HOLES
    for number, bar in enumerate(all_bars()):
        for hole in bar:
            through[hole] |= 1 << number
        for hole in members(reach(bar)):
            near[hole] |= 1 << number
    every = (1 << len(all_bars())) - 1
    return Bars(
        holes=[mask(bar) for bar in all_bars()],
        through=through,
        beside=[near[hole] & ~through[hole] for hole in range(HOLES)],
        apart=[every & ~(near[bar[0]] | near[bar[-1]]) for bar in all_bars()],
    )


@cache
def pairs_holding() -> tuple[int, list[int]]:
    """The first half of `pair_sets`, on its own so that a thinker can pause between the two."""
    apart = bar_sets().apart
    holding, count = [0] * len(apart), 0
    for first, others in enumerate(apart):
        start = count
        for second in members(others & above(first)):
            holding[second] |= 1 << count
            count += 1
        holding[first] |= (1 << count) - (1 << start)
    return count, holding


@cache
def pair_sets() -> Pairs:
    count, holding = pairs_holding()
    return Pairs(holding, [_pairs_within(bars, count, holding) for bars in bar_sets().apart])


def pairs_within(bars: int) -> int:
    """The pairs whose two bars are both in a set."""
    return _pairs_within(bars, *pairs_holding())


def _pairs_within(bars: int, count: int, holding: list[int]) -> int:
    excluded = 0
    for bar in members(~bars & (1 << len(holding)) - 1):
        excluded |= holding[bar]
    return excluded ^ (1 << count) - 1


def turned_hole(hole: int, symmetry: int) -> int:
    """A hole's image under one of the board's eight rotations and reflections."""
    row, column = divmod(hole, SIDE)
    if symmetry & 1:
        row = SIDE - 1 - row
    if symmetry & 2:
        column = SIDE - 1 - column
    return column * SIDE + row if symmetry & 4 else row * SIDE + column


def turned_bar(bar: int, symmetry: int) -> int:
    holes = mask(turned_hole(hole, symmetry) for hole in all_bars()[bar])
    return bar_sets().holes.index(holes)
