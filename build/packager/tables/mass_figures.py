"""The exact strength of a table: every plan that it plays, against every layout."""

from typing import NamedTuple

import numpy as np

from game.games.mass.opponents.master import leanings
from game.games.mass.opponents.weight_table import WeightTable
from game.games.mass.size import Layout
from packager.tables.mass_families import Families
from packager.tables.mass_tree import GRADE_WEIGHTS, TRIMS, WEIGHTS, Array


class Figures(NamedTuple):
    """Expected misses."""

    mean: float
    worst: float
    worst_layout: Layout
    hiding: float  # Of the likeliest-hole hunter that knows the table, on the layouts that the table hides.


def ranks_of(table: WeightTable, families: Families) -> Array:
    by_head = {
        tuple(head): GRADE_WEIGHTS.tolist().index(weight) * TRIMS + trim
        for weight, trims, columns in table.grades
        for trim, *head in zip(trims, *columns, strict=True)
    }
    return np.array([by_head[tuple(head)] for head in families.heads.tolist()])


def figures_of(table: WeightTable, families: Families) -> Figures:
    ranks, misses = ranks_of(table, families), np.zeros(len(families.heads))
    for plan, share in enumerate(table.shares):
        if share:
            misses += share / sum(table.shares) * families.misses(ranks, leanings(families.size, plan))
    unleaning = [1] * families.size.holes
    return Figures(
        mean=float(np.average(misses, weights=families.members)),
        worst=float(misses.max()),
        worst_layout=tuple(sorted(families.size.bars[bar] for bar in families.heads[misses.argmax()])),
        hiding=float(np.average(families.misses(ranks, unleaning), weights=WEIGHTS[ranks])),
    )
