"""Finds the master's weights and its mix of plans.

The master tries the hole that the most weight covers. Training raises the weight of the layouts that it finds
late, until all take about equally long. Thousands of plans are then played against every layout, and kept in
the mix that makes the worst layout mildest.

Every layout has its own weight, because smaller tables, with a weight for each bar or pair of bars, leave
some layouts much safer: see `tables mass --compare`. Training takes about 13 minutes of one core. It uses
floating point, so another machine may write slightly different tables.
"""

from itertools import combinations

import numpy as np

from game.games.mass.opponents.master import leanings
from game.games.mass.opponents.weight_table import Grade, WeightTable
from packager.progress import progress_bar
from packager.tables.mass_families import Families, family_keys
from packager.tables.mass_tree import GRADE_WEIGHTS, TRIMS, WEIGHTS, Array

# What gets a weight of its own. A layout's weight is the product of those of its parts.
WAYS = ("nothing", "bars", "pairs", "layouts")
_LOG_WEIGHTS = np.log(WEIGHTS / WEIGHTS[-1])
_MOST_PLANS = 512
_SHARES = 100_000


def parts_of(families: Families, way: str) -> Array:
    """For each family, the numbers of its parts. Parts that are images of each other share a number."""
    count, level = families.heads.shape
    if way == "nothing":
        return np.zeros((count, 1), int)
    size = min(level, WAYS.index(way)) if way != "layouts" else level
    keys = family_keys(families.size, families.heads[:, list(combinations(range(level), size))])
    return np.unique(keys, return_inverse=True)[1].reshape(count, -1)


def train(families: Families, parts: Array, rounds: int, plans: int) -> WeightTable:
    ranks = _ranks(_log_weights(families, parts, rounds, first_plan=plans))
    misses = np.empty((plans, len(ranks)), np.float32)
    with progress_bar("Trying plans", plans, "plan") as bar:
        for plan in range(plans):
            misses[plan] = families.misses(ranks, leanings(families.size, plan))
            bar.update()
    grades = []
    for grade in np.unique(ranks // TRIMS):
        within = ranks // TRIMS == grade
        columns = [bytes(column.tolist()) for column in families.heads[within].T]
        grades.append(Grade(int(GRADE_WEIGHTS[grade]), bytes((ranks[within] % TRIMS).tolist()), columns))
    return WeightTable(grades, _shares(misses))


def _ranks(logs: Array) -> Array:
    """The nearest weights that a table can hold, with the heaviest at the top of the scale."""
    ranks: Array = np.searchsorted((_LOG_WEIGHTS[1:] + _LOG_WEIGHTS[:-1]) / 2, logs - logs.max())
    return ranks


def _log_weights(families: Families, parts: Array, rounds: int, first_plan: int) -> Array:
    """Multiplicative weights: after each new plan, what it found late weighs more."""
    logs, late_sum = np.zeros(parts.max() + 1), np.zeros(len(parts))
    owners, each = parts.ravel(), parts.shape[1]
    with progress_bar("Weighing layouts", rounds, "round") as bar:
        for done in range(rounds):
            by_family = logs[parts].sum(axis=1)
            ranks = _ranks(by_family)
            weights = WEIGHTS[ranks]
            misses = families.misses(ranks, leanings(families.size, first_plan + done))
            excess = weights * (misses - np.average(misses, weights=weights))
            by_part = np.bincount(owners, excess.repeat(each)) / np.bincount(owners, weights.repeat(each))
            logs += by_part * 0.1 / each / (1 + 10 * done / rounds)
            logs = np.maximum(logs, logs.max() + _LOG_WEIGHTS[0])
            # The weights circle round the balance, so their average is nearer to it than the last.
            if done >= rounds // 2:
                late_sum += by_family
            bar.update()
    return late_sum / (rounds - rounds // 2)


def _shares(misses: Array) -> list[int]:
    """How often to play each plan, so that the worst layout is as mild as can be."""
    kept, logs = np.arange(len(misses)), np.zeros(len(misses), np.float32)
    while True:
        logs = _balance(misses[kept], logs)
        if len(kept) <= _MOST_PLANS:
            break
        best = np.argsort(-logs)[: max(_MOST_PLANS, len(kept) * 2 // 3)]
        kept, logs = kept[best], logs[best]
    shares = np.zeros(len(misses), int)
    shares[kept] = np.rint(_softmax(logs) * _SHARES)
    return [int(share) for share in shares]


def _balance(misses: Array, logs: Array, steps: int = 500) -> Array:
    """Mirror descent with momentum on a soft maximum over the layouts, which hardens as it goes."""
    drift = np.zeros_like(logs)
    for step in range(steps):
        hardness = 10 + 70 * step / steps
        mix = _softmax(logs)
        cost = misses @ _softmax(hardness * (mix @ misses))
        drift = 0.9 * drift + cost - cost @ mix
        logs = logs - drift / hardness
    return logs


def _softmax(logs: Array) -> Array:
    # The floor keeps out subnormal numbers, which are very slow.
    powers: Array = np.exp(np.maximum(logs - logs.max(), -40))
    powers /= powers.sum()
    return powers
