"""Bars by number, in the order of `Size.bars`, and sets of bars or of pairs of bars as big integers."""

from functools import cache
from typing import NamedTuple

from game.games.mass.size import Size, mask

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
def bar_sets(size: Size) -> Bars:
    through, near = [0] * size.holes, [0] * size.holes
    for number, bar in enumerate(size.bars):
        for hole in bar:
            through[hole] |= 1 << number
        for hole in members(size.reach(bar)):
            near[hole] |= 1 << number
    every = (1 << len(size.bars)) - 1
    return Bars(
        holes=[mask(bar) for bar in size.bars],
        through=through,
        beside=[near[hole] & ~through[hole] for hole in range(size.holes)],
        apart=[every & ~(near[bar[0]] | near[bar[-1]]) for bar in size.bars],
    )


@cache
def pairs_holding(size: Size) -> tuple[int, list[int]]:
    """The first half of `pair_sets`, on its own so that a thinker can pause between the two."""
    apart = bar_sets(size).apart
    holding, count = [0] * len(apart), 0
    for first, others in enumerate(apart):
        start = count
        for second in members(others & above(first)):
            holding[second] |= 1 << count
            count += 1
        holding[first] |= (1 << count) - (1 << start)
    return count, holding


@cache
def pair_sets(size: Size) -> Pairs:
    count, holding = pairs_holding(size)
    return Pairs(holding, [_pairs_within(bars, count, holding) for bars in bar_sets(size).apart])


def pairs_within(size: Size, bars: int) -> int:
    """The pairs whose two bars are both in a set."""
    return _pairs_within(bars, *pairs_holding(size))


def _pairs_within(bars: int, count: int, holding: list[int]) -> int:
    excluded = 0
    for bar in members(~bars & (1 << len(holding)) - 1):
        excluded |= holding[bar]
    return excluded ^ (1 << count) - 1


def turned_hole(size: Size, hole: int, symmetry: int) -> int:
    """A hole's image under one of the board's eight rotations and reflections."""
    side = size.side
    row, column = divmod(hole, side)
    if symmetry & 1:
        row = side - 1 - row
    if symmetry & 2:
        column = side - 1 - column
    return column * side + row if symmetry & 4 else row * side + column


def turned_bar(size: Size, bar: int, symmetry: int) -> int:
    holes = mask(turned_hole(size, hole, symmetry) for hole in size.bars[bar])
    return bar_sets(size).holes.index(holes)
