"""The master of Mass. It hunts the likeliest hole as if the other side hid as well as can be, and hides so.

Layouts that it would find late weigh more, until all take about equally long. A plan leans a little towards
some holes, which settles the many close calls; the mix of plans evens out what the weights leave.
The seed picks a plan and one of the board's eight symmetries. Since the master hides by the same weights,
studying its habits gains a hunter little.
"""

from game.core.dice import Dice
from game.core.jobs import Job
from game.games.mass.hunt import HunterView
from game.games.mass.opponents.bar_sets import SYMMETRIES, turned_bars, turned_hole
from game.games.mass.opponents.weighing import hole_weights
from game.games.mass.opponents.weight_table import UNTRIMMED, table_of
from game.games.mass.size import Layout, Size


def leanings(size: Size, plan: int) -> list[int]:
    """What a plan multiplies each hole's weight by."""
    dice = Dice(plan, "leanings")
    return [1000 + dice.below(120) for _ in range(size.holes)]


def master_holes(view: HunterView, dice: Dice) -> Job[list[int]]:
    table = table_of(view.size, view.level)
    yield
    return (yield from planned_holes(view, dice.weighted(table.shares), dice.below(SYMMETRIES)))


def planned_holes(view: HunterView, plan: int, symmetry: int) -> Job[list[int]]:
    """The sure hits if there are any, or else the one hole that the plan picks on the turned board."""
    total, weights = yield from hole_weights(view)
    possible = [hole for hole in view.untried if weights[hole]]
    if sure := [hole for hole in possible if weights[hole] == total]:
        return sure
    leaning = leanings(view.size, plan)

    def appeal(hole: int) -> tuple[int, int]:
        turned = turned_hole(view.size, hole, symmetry)
        return weights[hole] * leaning[turned], turned

    return sorted(possible, key=appeal)[-1:]


def master_layout(size: Size, level: int, dice: Dice) -> Job[Layout]:
    grades = table_of(size, level).grades
    yield
    totals = [weight * (UNTRIMMED * len(trims) + sum(trims)) for weight, trims, _ in grades]
    _, trims, columns = grades[dice.weighted(totals)]
    row, symmetry = dice.weighted([UNTRIMMED + trim for trim in trims]), dice.below(SYMMETRIES)
    return tuple(sorted(size.bars[turned_bars(size, symmetry)[column[row]]] for column in columns))
