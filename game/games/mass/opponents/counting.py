"""Exact counts of the layouts that are still possible."""

from collections.abc import Iterator
from typing import NamedTuple

from game.core.jobs import Job
from game.games.mass.hunt import HunterView
from game.games.mass.opponents.bar_sets import above, bar_sets, members, pairs_apart, pairs_within
from game.games.mass.size import Size

# About a millisecond of work, in operations on sets of pairs.
_STEPS_PER_PAUSE = 1000


class Case(NamedTuple):
    """One way to explain every hit. The masses that it leaves over lie among the free bars."""

    placed: tuple[int, ...]
    free: int


def fitting_bars(view: HunterView) -> int:
    """The bars that cover no empty hole, and touch no hit without covering it."""
    bars = bar_sets(view.size)
    fitting = (1 << len(bars.holes)) - 1
    for hole in members(view.empty):
        fitting &= ~bars.through[hole]
    for hole in members(view.full):
        fitting &= ~bars.beside[hole]
    return fitting


def cases(view: HunterView) -> Iterator[Case]:
    """Each possible layout belongs to exactly one case."""
    bars = bar_sets(view.size)

    def explain(placed: tuple[int, ...], free: int, hits: int) -> Iterator[Case]:
        if not hits:
            yield Case(placed, free)
        elif len(placed) < view.level:
            for bar in members(free & bars.through[hits.bit_length() - 1]):
                yield from explain((*placed, bar), free & bars.apart[bar], hits & ~bars.holes[bar])

    return explain((), fitting_bars(view), view.full)


def count_layouts(view: HunterView) -> Job[int]:
    total, _ = yield from bar_counts(view)
    return total


def hole_counts(view: HunterView) -> Job[tuple[int, list[int]]]:
    """How many layouts are still possible, and how many of them cover each hole."""
    total, by_bar = yield from bar_counts(view)
    return total, sum_by_hole(view.size, by_bar)


def sum_by_hole(size: Size, by_bar: list[int]) -> list[int]:
    by_hole = [0] * size.holes
    for bar, amount in zip(size.bars, by_bar, strict=True):
        if amount:
            for hole in bar:
                by_hole[hole] += amount
    return by_hole


def bar_counts(view: HunterView) -> Job[tuple[int, list[int]]]:
    """How many layouts are still possible, and how many of them hold each bar."""
    size = view.size
    apart = bar_sets(size).apart
    yield
    clear = (yield from pairs_apart(size)) if view.level > 2 else []
    total, counts, steps = 0, [0] * len(apart), 0
    for placed, free in cases(view):
        left, bars = view.level - len(placed), members(free)
        if left == 0:
            ways = 1
        else:
            if left == 1:
                holding = [1] * len(bars)
            elif left == 2:
                holding = [(free & apart[bar]).bit_count() for bar in bars]
            elif left == 3:
                pairs = pairs_within(size, free)
                holding = [(pairs & clear[bar]).bit_count() for bar in bars]
            else:
                holding = yield from _fours_holding(size, free, clear)
            ways = sum(holding) // left
            for bar, count in zip(bars, holding, strict=True):
                counts[bar] += count
        total += ways
        for bar in placed:
            counts[bar] += ways
        steps += 4 + len(bars) * left // 2
        if steps >= _STEPS_PER_PAUSE:
            steps = 0
            yield
    return total, counts


def _fours_holding(size: Size, free: int, clear: list[int]) -> Job[list[int]]:
    """For each free bar, the layouts of four free bars that hold it. `clear` is from `pairs_apart`."""
    apart = bar_sets(size).apart
    pairs, counts, steps = pairs_within(size, free), [0] * len(apart), 0
    for first in members(free):
        with_first = pairs & clear[first]
        for second in members(free & apart[first] & above(first)):
            ways = (with_first & clear[second]).bit_count()
            counts[first] += ways
            counts[second] += ways
            steps += 1
        if steps >= _STEPS_PER_PAUSE:
            steps = 0
            yield
    # A layout was counted once for each of the bar's three partners.
    return [counts[bar] // 3 for bar in members(free)]
