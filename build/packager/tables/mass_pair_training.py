"""Finds the weights of pairs of bars, for the sizes that have no weight for every layout.

With equal weights the master misses little on average, but always finds the same layouts last. Each round
plays a new plan against every layout. A pair then gains weight if the layouts that hold it, and above all
the worst of them, cost more than the mean and some slack. Otherwise it loses what it had gained.

It uses floating point, so another machine may write slightly different tables.
"""

import zlib
from functools import reduce
from itertools import combinations

import numpy as np

from game.core.dice import Dice
from game.games.mass.opponents.pair_master import diagonal_leanings
from game.games.mass.opponents.pair_table import LIGHTEST, pair_weight, stored_pairs
from game.games.mass.size import Size
from packager.progress import progress_bar
from packager.tables.mass_families import apart_of, family_keys, layouts_of
from packager.tables.mass_pair_tree import misses_by_pairs
from packager.tables.mass_tree import Array

# By bar length and level, as a share of the mean. More slack lowers the mean and raises the worst, which
# should stay below the worst of `hard`. With too little, every pair ends as heavy as can be.
_SLACK = {3: {1: 0.012, 2: 0.012, 3: 0.02, 4: 0.012}, 4: {1: 0.02, 2: 0.065, 3: 0.05, 4: 0.05}}
# At level 1 a weight rests on a single family, whose misses vary widely from plan to plan.
_STEP = {1: 0.01, 2: 0.08, 3: 0.08, 4: 0.08}
_HEAVIEST = LIGHTEST + 255
_GAMES, _FEWEST_ROUNDS, _MOST_ROUNDS = 30_000_000, 70, 2000


class Field:
    """Every layout of a level."""

    def __init__(self, size: Size, level: int) -> None:
        self.size, self.level, self.layouts = size, level, layouts_of(size, level)
        _, firsts, self._family, self.members = np.unique(
            family_keys(size, self.layouts), return_index=True, return_inverse=True, return_counts=True
        )
        self.heads = self.layouts[firsts]
        # A plan says more about each pair where there are more layouts, and takes longer.
        self.rounds = min(max(_GAMES // len(self.layouts), _FEWEST_ROUNDS), _MOST_ROUNDS)

    def misses(self, weights: Array, plan: Dice) -> Array:
        """The mean of each family, since a plan is as likely as any of its images."""
        by_layout = misses_by_pairs(self.size, self.layouts, weights, diagonal_leanings(self.size, plan))
        means: Array = np.bincount(self._family, by_layout) / self.members
        return means

    def mean_misses(self, weights: Array, plans: int) -> Array:
        """Over plans that training has not met."""
        return reduce(np.add, (self.misses(weights, Dice(plan, "check")) for plan in range(plans))) / plans


def train_pairs(field: Field) -> Array:
    """A square of weights, bars by bars."""
    # Pairs that are images of each other are of one kind, and share a weight.
    keys = family_keys(field.size, np.indices((len(field.size.bars),) * 2).T)
    kinds = np.unique(keys, return_inverse=True)[1].reshape(keys.shape)
    places = list(combinations(range(field.level), 2)) or [(0, 0)]
    owners = np.concatenate([kinds[field.heads[:, one], field.heads[:, other]] for one, other in places])
    logs, late_sum = np.zeros((2, kinds.max() + 1))
    lately, rounds = np.zeros(len(field.heads)), field.rounds
    with progress_bar("Weighing pairs", rounds, "round") as bar:
        for done in range(rounds):
            misses = field.misses(_weights(field, logs[kinds]), Dice(done, "training"))
            mean = np.average(misses, weights=field.members)
            excess, slack = misses - mean, mean * _SLACK[field.size.bar][field.level]
            # Going by earlier rounds keeps one plan's bad luck from making a layout seem the worst.
            concern = field.members * np.exp(2 * lately)
            lately += 0.15 * (excess - lately)
            sums = np.bincount(owners, np.tile(concern * excess, len(places)), len(logs))
            totals = np.bincount(owners, np.tile(concern, len(places)), len(logs))
            step = _STEP[field.level] / (1 + 4 * done / rounds)
            logs += step * (sums / np.maximum(totals, 1e-30) - slack - logs / 20)
            logs = logs.clip(0, np.log(_HEAVIEST / LIGHTEST))
            # The weights circle round the balance, so their average is nearer to it than the last.
            if done >= rounds // 2:
                late_sum += logs
            bar.update()
    return _weights(field, late_sum[kinds] / (rounds - rounds // 2))


def _weights(field: Field, logs: Array) -> Array:
    """Beside a mass that is not found, a bar weighs its mean with all that could lie there."""
    weights = LIGHTEST * np.exp(logs)
    if field.level > 1:
        np.fill_diagonal(weights, np.average(weights, axis=1, weights=apart_of(field.size)))
    whole: Array = np.rint(weights).astype(np.int64)
    return whole


def shipped_pairs(size: Size, level: int) -> Array:
    weights = (apart_of(size) | np.eye(len(size.bars), dtype=bool)).astype(np.int64)
    for bar, other in np.argwhere(weights).tolist():
        weights[bar, other] = pair_weight(size, level, bar, other)
    return weights


def encode_pairs(size: Size, by_level: list[Array]) -> bytes:
    stored = bytes(int(weights[pair]) - LIGHTEST for weights in by_level for pair in stored_pairs(size))
    return zlib.compress(stored, 9)
