"""The master of Mass at the sizes that have no weight for every layout.

It counts the layouts that hold each bar, and tries the hole that the most weight covers. A bar weighs more
if the count alone would leave it for last: along an edge, or close to a mass that is found. A plan leans
towards diagonals that each mass must cross, and a little towards random holes, so that the order varies.
"""

from functools import cache

from game.core.dice import Dice
from game.core.jobs import Job
from game.games.mass.hunt import HunterView
from game.games.mass.opponents.bar_sets import bar_sets, members
from game.games.mass.opponents.counting import bar_counts, sum_by_hole
from game.games.mass.opponents.hunters import on_diagonal
from game.games.mass.opponents.pair_table import bar_weights
from game.games.mass.size import Layout, Size


def paired_holes(view: HunterView, plan: Dice) -> Job[list[int]]:
    """The sure hits if there are any, or else the one hole that the plan picks."""
    size = view.size
    total, counts = yield from bar_counts(view)
    covering = sum_by_hole(size, counts)
    possible = [hole for hole in view.untried if covering[hole]]
    sure = [hole for hole in possible if covering[hole] == total]
    if sure or not possible:
        return sure
    found = [bar for bar, count in enumerate(counts) if count == total]
    bars = [bar for bar, count in enumerate(counts) if 0 < count < total]
    for bar, weight in zip(bars, (yield from bar_weights(size, view.level, found, bars)), strict=True):
        counts[bar] *= weight
    yield
    weights, leaning = sum_by_hole(size, counts), diagonal_leanings(size, plan)
    return [max(possible, key=lambda hole: (weights[hole] * leaning[hole], hole))]


def diagonal_leanings(size: Size, plan: Dice) -> list[int]:
    """What a plan multiplies each hole's weight by."""
    diagonal = plan.pick(_shortest_diagonals(size))
    return [(100 + plan.below(20)) * (6 if hole in diagonal else 5) for hole in range(size.holes)]


def paired_layout(size: Size, level: int, dice: Dice) -> Job[Layout]:
    """Starts anywhere, and lays each mass anew by its weights with the others."""
    laid, apart = [size.bars.index(bar) for bar in size.random_layout(level, dice.pick)], bar_sets(size).apart
    for _ in range(level):
        others, free = laid[1:], (1 << len(apart)) - 1
        for other in others:
            free &= apart[other]
        bars = members(free)
        laid = [*others, bars[dice.weighted((yield from bar_weights(size, level, others, bars)))]]
    return tuple(sorted(size.bars[bar] for bar in laid))


@cache
def _shortest_diagonals(size: Size) -> list[set[int]]:
    holes = range(size.holes)
    diagonals = [{hole for hole in holes if on_diagonal(size, hole, each)} for each in range(2 * size.bar)]
    return [diagonal for diagonal in diagonals if len(diagonal) == min(map(len, diagonals))]
