"""The master's table for a size with no weight for every layout: at each level, one for every pair of bars.

A file is zlib around a byte for each of `stored_pairs`, level after level. A bar paired with itself stands
for that bar beside a mass that is not found yet.
"""

import zlib
from functools import cache

from game.core.host import asset
from game.core.jobs import Job
from game.games.mass.opponents.bar_sets import SYMMETRIES, bar_sets, turned_bars
from game.games.mass.opponents.weight_table import TRAINED
from game.games.mass.size import LEVELS, SIZES, Size

PAIRED = {key: size for key, size in SIZES.items() if size not in TRAINED}
LIGHTEST = 32  # A pair weighs this much more than its byte.


def pair_table_name(size: Size) -> str:
    return f"mass-{size.key}-pairs.bin"


def bar_weights(size: Size, level: int, found: list[int], bars: list[int]) -> Job[list[int]]:
    """The product of each bar's weights with the other masses. It must lie apart from the found ones."""
    for symmetry in range(SYMMETRIES):
        turned_bars(size, symmetry)
        yield
    stored_pairs(size)
    yield
    _table_of(size, level)
    yield
    # A mass that is alone on its board still has a weight of its own.
    unfound = max(level - 1, 1) - len(found)
    weights = [pair_weight(size, level, bar, bar) ** unfound for bar in bars]
    for other in found:
        yield
        for index, bar in enumerate(bars):
            weights[index] *= pair_weight(size, level, bar, other)
    return weights


def pair_weight(size: Size, level: int, bar: int, other: int) -> int:
    heads = _heads(size)
    if heads[other][0] < heads[bar][0]:
        bar, other = other, bar
    head, symmetry = heads[bar]
    return _table_of(size, level)[head, turned_bars(size, symmetry)[other]]


@cache
def stored_pairs(size: Size) -> list[tuple[int, int]]:
    """Every pair is an image of one of these, in which the first bar is the lowest that it can be."""
    heads, apart = _heads(size), bar_sets(size).apart
    return [
        (head, bar)
        for head in sorted({head for head, _ in heads})
        for bar, (its_head, _) in enumerate(heads)
        if its_head >= head and (bar == head or apart[head] >> bar & 1)
    ]


@cache
def _heads(size: Size) -> list[tuple[int, int]]:
    """For each bar, its lowest image and the symmetry that turns it there."""
    images = zip(*(turned_bars(size, symmetry) for symmetry in range(SYMMETRIES)), strict=True)
    return [(min(each), each.index(min(each))) for each in images]


@cache
def _table_of(size: Size, level: int) -> dict[tuple[int, int], int]:
    with open(asset("tables", pair_table_name(size)), "rb") as file:
        levels, pairs = zlib.decompress(file.read()), stored_pairs(size)
    start = LEVELS.index(level) * len(pairs)
    return {pair: LIGHTEST + levels[at] for at, pair in enumerate(pairs, start)}
