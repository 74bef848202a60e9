"""Every layout of a level, in families: a family is the images of one layout under the board's symmetries."""

from functools import cache, reduce
from typing import NamedTuple

import numpy as np

from game.games.mass.opponents.bar_sets import SYMMETRIES, bar_sets, turned_bars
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
    layouts = layouts_of(size, level)
    _, firsts, members = np.unique(family_keys(size, layouts), return_index=True, return_counts=True)
    heads = layouts[firsts]
    return Families(size, heads, members, pack(_turned(size)[:, heads].reshape(-1, level)))


def layouts_of(size: Size, level: int) -> Array:
    """Each as a row of rising bar numbers."""
    later, bars = np.triu(apart_of(size)), np.arange(len(size.bars), dtype=np.uint8)
    layouts = bars[:, None]
    for _ in range(level - 1):
        rows, added = np.nonzero(later[layouts].all(axis=1))
        layouts = np.column_stack([layouts[rows], bars[added]])
    return layouts


@cache
def apart_of(size: Size) -> Array:
    """Whether two bars may lie on one board."""
    bars = range(len(size.bars))
    return np.array([[apart >> bar & 1 for bar in bars] for apart in bar_sets(size).apart], bool)


def family_keys(size: Size, bars: Array) -> Array:
    """A number for each set of bars along the last axis, which only its images share."""
    places = len(size.bars) ** np.arange(bars.shape[-1])[::-1]
    keys: Array = reduce(np.minimum, (np.sort(turned[bars]) @ places for turned in _turned(size)))
    return keys


def _turned(size: Size) -> Array:
    return np.array([turned_bars(size, symmetry) for symmetry in range(SYMMETRIES)], np.uint8)
