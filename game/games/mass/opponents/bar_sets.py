"""Bars by number, in the order of `Size.bars`, and sets of bars or of pairs of bars as big integers."""

from functools import cache, partial
from itertools import accumulate
from typing import NamedTuple

from game.core.jobs import Job, in_steps
from game.games.mass.size import Size, mask

SYMMETRIES = 8
_BARS_PER_PAUSE = 16


class Bars(NamedTuple):
    holes: list[int]  # For each bar, the mask of its holes.
    through: list[int]  # For each hole, the bars that cover it.
    beside: list[int]  # For each hole, the bars that touch it without covering it.
    apart: list[int]  # For each bar, the bars that may lie on one board with it.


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


def pairs_apart(size: Size) -> Job[list[int]]:
    """For each bar, the pairs that may lie on one board with it.

    Only pairs of bars that lie apart are numbered, by first bar and then by second.
    """
    bars = range(len(size.bars))
    yield from in_steps(partial(_pairs_holding, size), bars, _BARS_PER_PAUSE)
    return (yield from in_steps(partial(_pairs_apart, size), bars, _BARS_PER_PAUSE))


def pairs_within(size: Size, bars: int) -> int:
    """The pairs whose two bars are both in a set."""
    excluded = 0
    for bar in members(~bars & (1 << len(size.bars)) - 1):
        excluded |= _pairs_holding(size, bar)
    return excluded ^ (1 << _pairs_before(size)[-1]) - 1


@cache
def _pairs_apart(size: Size, bar: int) -> int:
    return pairs_within(size, bar_sets(size).apart[bar])


@cache
def _pairs_holding(size: Size, bar: int) -> int:
    apart, before, below = bar_sets(size).apart, _pairs_before(size), (1 << bar) - 1
    pairs = (1 << before[bar + 1]) - (1 << before[bar])
    for first in members(apart[bar] & below):
        pairs |= 1 << before[first] + (apart[first] & above(first) & below).bit_count()
    return pairs


@cache
def _pairs_before(size: Size) -> list[int]:
    """For each bar, how many pairs have a lower first bar. Last comes the number of all pairs."""
    seconds = ((apart & above(first)).bit_count() for first, apart in enumerate(bar_sets(size).apart))
    return list(accumulate(seconds, initial=0))


def turned_hole(size: Size, hole: int, symmetry: int) -> int:
    """A hole's image under one of the board's eight rotations and reflections."""
    side = size.side
    row, column = divmod(hole, side)
    if symmetry & 1:
        row = side - 1 - row
    if symmetry & 2:
        column = side - 1 - column
    return column * side + row if symmetry & 4 else row * side + column


@cache
def turned_bars(size: Size, symmetry: int) -> list[int]:
    """Each bar's image."""
    turned = [turned_hole(size, hole, symmetry) for hole in range(size.holes)]
    by_ends = {1 << bar[0] | 1 << bar[-1]: number for number, bar in enumerate(size.bars)}
    return [by_ends[1 << turned[bar[0]] | 1 << turned[bar[-1]]] for bar in size.bars]
