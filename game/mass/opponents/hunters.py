"""The three hunters below the master. Each lists the holes that it likes best, and chance picks one."""

from game.core.dice import Dice
from game.core.thinking import Thinking
from game.mass.opponents.bar_sets import bar_sets, members
from game.mass.opponents.counting import fitting_bars, hole_counts
from game.mass.rules import BAR_LENGTH, HOLES, SIDE, HunterView, mask, reach


def easy_holes(view: HunterView, dice: Dice) -> list[int]:
    """Wanders, and pokes around its latest hits. It knows that masses never touch, but not where one fits."""
    out = view.out
    closed = view.empty | view.full
    for bar in out:
        closed |= reach(bar)
    untried = [hole for hole in range(HOLES) if not closed >> hole & 1]
    hits = open_hits(view)
    around = [hole for hole in untried if neighbours(hole) & hits]
    # Two hits show which way a mass lies, but it takes three for this hunter to be sure.
    if hits.bit_count() > 2 or dice.below(2):
        return _in_line(around, hits) or around or untried
    return around or untried


def normal_holes(view: HunterView) -> list[int]:
    """Searches at random wherever a mass fits, and finishes each mass that it hits."""
    untried, hits = fitting_holes(view), open_hits(view)
    around = [hole for hole in untried if neighbours(hole) & hits]
    return around or untried


def hard_holes(view: HunterView, plan: Dice) -> Thinking[list[int]]:
    """Searches every fourth diagonal, which each mass must cross, and never a hole that must be empty."""
    _, counts = yield from hole_counts(view)
    possible = [hole for hole in untried_holes(view) if counts[hole]]
    hits = open_hits(view)
    around = [hole for hole in possible if neighbours(hole) & hits]
    if around:
        likeliest = max(counts[hole] for hole in around)
        return [hole for hole in around if counts[hole] == likeliest]
    diagonal = plan.below(2 * BAR_LENGTH)
    return [hole for hole in possible if on_diagonal(hole, diagonal)] or possible


def on_diagonal(hole: int, diagonal: int) -> bool:
    """Diagonals 0 to 3 rise to the right and 4 to 7 fall. Each repeats at every fourth hole."""
    slope = 1 if diagonal < BAR_LENGTH else -1
    return (hole // SIDE + slope * (hole % SIDE) - diagonal) % BAR_LENGTH == 0


def fitting_holes(view: HunterView) -> list[int]:
    """The untried holes where one mass would fit, whatever room that leaves for the others."""
    through, fitting = bar_sets().through, fitting_bars(view)
    return [hole for hole in untried_holes(view) if through[hole] & fitting]


def untried_holes(view: HunterView) -> list[int]:
    return members(~(view.empty | view.full) & (1 << HOLES) - 1)


def open_hits(view: HunterView) -> int:
    """The hits on masses that are not out yet."""
    return view.full & ~mask(hole for bar in view.out for hole in bar)


def neighbours(hole: int) -> int:
    column = hole % SIDE
    beside = (column > 0) << hole >> 1 | (column < SIDE - 1) << hole + 1
    return beside | 1 << hole >> SIDE | 1 << hole + SIDE


def _in_line(holes: list[int], hits: int) -> list[int]:
    """The holes that would lengthen a row of two hits or more."""
    return [
        hole
        for hole in holes
        if any(
            2 * near >= hole and (neighbours(near) & hits) >> 2 * near - hole & 1
            for near in members(neighbours(hole) & hits)
        )
    ]
