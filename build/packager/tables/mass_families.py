"""Every layout of a level, in families: a family is the images of one layout under the board's symmetries."""

from typing import NamedTuple

import numpy as np

from game.games.mass.opponents.bar_sets import SYMMETRIES, bar_sets, turned_bar
from game.games.mass.size import Size
from packager.tables.mass_tree import Array, misses_by_layout, pack


class Families(NamedTuple):
    size: Size
    heads: Array  # The first layout of each family, as a row of bar numbers.
    members: Array  # How many different layouts each holds.
    words: Array  # Every head under each symmetry in turn. A symmetric layout comes more than once.

    def misses(self, ranks: Array, leanings: list[int]) -> Array:
        """Each family's mean misses against one plan that is played under a random symmetry."""
        by_layout = misses_by_layout(self.size, self.words, np.tile(ranks, SYMMETRIES), leanings)
        means: Array = by_layout.reshape(SYMMETRIES, -1).mean(axis=0, dtype=np.float32)
        return means


def families_of(size: Size, level: int) -> Families:
    bars = range(len(size.bars))
    later = np.array(
        [
            [other > bar and apart >> other & 1 for other in bars]
            for bar, apart in enumerate(bar_sets(size).apart)
        ],
        bool,
    )
    layouts = np.array(bars)[:, None]
    for _ in range(level - 1):
        rows, added = np.nonzero(later[layouts].all(axis=1))
        layouts = np.column_stack([layouts[rows], added])
    turned = np.array([[turned_bar(size, bar, symmetry) for bar in bars] for symmetry in range(SYMMETRIES)])
    keys = np.sort(turned[:, layouts], axis=2) @ len(bars) ** np.arange(level)[::-1]
    _, firsts, members = np.unique(keys.min(axis=0), return_index=True, return_counts=True)
    heads = layouts[firsts]
    return Families(size, heads, members, pack(turned[:, heads].reshape(-1, level)))
