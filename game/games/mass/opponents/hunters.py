"""The hunters that need no table. Each lists the holes that it likes best, and chance picks one."""

from game.core.dice import Dice
from game.core.jobs import Job
from game.games.mass.hunt import HunterView
from game.games.mass.opponents.bar_sets import bar_sets, members
from game.games.mass.opponents.counting import fitting_bars, hole_counts
from game.games.mass.size import Size, mask


def easy_holes(view: HunterView, dice: Dice) -> list[int]:
    """Wanders, and pokes around its latest hits. It knows that masses never touch, but not where one fits."""
    closed = 0
    for bar in view.out:
        closed |= view.size.reach(bar)
    untried = [hole for hole in view.untried if not closed >> hole & 1]
    hits = open_hits(view)
    around = [hole for hole in untried if neighbours(view.size, hole) & hits]
    # Two hits show which way a mass lies, but it takes three for this hunter to be sure.
    if hits.bit_count() > 2 or dice.below(2):
        return _in_line(view.size, around, hits) or around or untried
    return around or untried


def normal_holes(view: HunterView) -> list[int]:
    """Searches at random wherever a mass fits, and finishes each mass that it hits."""
    untried, hits = fitting_holes(view), open_hits(view)
    around = [hole for hole in untried if neighbours(view.size, hole) & hits]
    return around or untried


def hard_holes(view: HunterView, plan: Dice) -> Job[list[int]]:
    """Searches diagonals that each mass must cross, and never a hole that must be empty."""
    _, counts = yield from hole_counts(view)
    possible = [hole for hole in view.untried if counts[hole]]
    hits = open_hits(view)
    around = [hole for hole in possible if neighbours(view.size, hole) & hits]
    if around:
        likeliest = max(counts[hole] for hole in around)
        return [hole for hole in around if counts[hole] == likeliest]
    diagonal = plan.below(2 * view.size.bar)
    return [hole for hole in possible if on_diagonal(view.size, hole, diagonal)] or possible


def on_diagonal(size: Size, hole: int, diagonal: int) -> bool:
    """A diagonal repeats at a bar's length. The lower numbers rise to the right, and the higher ones fall."""
    slope = 1 if diagonal < size.bar else -1
    return (hole // size.side + slope * (hole % size.side) - diagonal) % size.bar == 0


def fitting_holes(view: HunterView) -> list[int]:
    """The untried holes where one mass would fit, whatever room that leaves for the others."""
    through, fitting = bar_sets(view.size).through, fitting_bars(view)
    return [hole for hole in view.untried if through[hole] & fitting]


def open_hits(view: HunterView) -> int:
    """The hits on masses that are not out yet."""
    return view.full & ~mask(hole for bar in view.out for hole in bar)


def neighbours(size: Size, hole: int) -> int:
    side = size.side
    column = hole % side
    beside = (column > 0) << hole >> 1 | (column < side - 1) << hole + 1
    return beside | 1 << hole >> side | 1 << hole + side


def _in_line(size: Size, holes: list[int], hits: int) -> list[int]:
    """The holes that would lengthen a row of two hits or more."""
    return [
        hole
        for hole in holes
        if any(
            2 * near >= hole and (neighbours(size, near) & hits) >> 2 * near - hole & 1
            for near in members(neighbours(size, hole) & hits)
        )
    ]
