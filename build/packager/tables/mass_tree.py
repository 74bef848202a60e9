"""Plays one plan of the master against every layout at once, by walking its whole decision tree."""

from functools import cache
from typing import Any

import numpy as np
from numba import njit
from numpy.typing import NDArray

from game.games.mass.opponents.weighing import FEW_LAYOUTS
from game.games.mass.opponents.weight_table import UNTRIMMED
from game.games.mass.size import Size

Array = NDArray[Any]

# Every weight that a table can hold, lightest first, about 1% apart. A layout's rank is its place here.
TRIMS = 16
GRADE_WEIGHTS = np.rint(100 * (1 + TRIMS / UNTRIMMED) ** np.arange(40)).astype(np.int64)
WEIGHTS = np.outer(GRADE_WEIGHTS, UNTRIMMED + np.arange(TRIMS)).ravel()
_ROUGH_WEIGHTS = GRADE_WEIGHTS.repeat(TRIMS)

# A layout is one word, so that splitting a set of them moves little memory:
# four bars of 7 bits, then its number in 19 bits, then its rank.
_NUMBER_SHIFT, _RANK_SHIFT = 28, 47
_NO_BAR = 127
# Sums by hole have room for the largest grid that is trained, and two spare places: one for the total,
# and one that takes the holes of no bar.
_TOTAL, _NOWHERE, _WIDTH = 86, 87, 88


def pack(layouts: Array) -> Array:
    """Words for `misses_by_layout`, from rows of bar numbers."""
    padded = np.full((len(layouts), 4), _NO_BAR, np.int64)
    padded[:, : layouts.shape[1]] = layouts
    words: Array = (padded << np.arange(0, _NUMBER_SHIFT, 7)).sum(axis=1)
    words |= np.arange(len(layouts)) << _NUMBER_SHIFT
    return words


def misses_by_layout(size: Size, words: Array, ranks: Array, leanings: list[int]) -> Array:
    """The misses of the hunter that always tries the hole of most weight times leaning."""
    padded = np.zeros(_WIDTH, np.int64)
    padded[: size.holes] = leanings
    misses: Array = _walk(words | ranks << _RANK_SHIFT, padded, *_bars_and_covers(size))
    return misses


@cache
def _bars_and_covers(size: Size) -> tuple[Array, Array]:
    """The four holes of each bar, and for each hole whether each bar covers it."""
    bars = np.full((_NO_BAR + 1, 4), _NOWHERE)
    bars[: len(size.bars), : size.bar] = size.bars
    return bars, np.array([np.equal(bars, hole).any(axis=1) for hole in range(size.holes)], np.uint8)


@njit(inline="always")
def _sum_by_hole(bars: Array, words: Array, start: int, end: int, sums: Array, row: int, few: bool) -> None:
    for hole in range(_WIDTH):
        sums[row, hole] = 0
    for at in range(start, end):
        word = words[np.uint64(at)]
        weight = WEIGHTS[word >> _RANK_SHIFT] if few else _ROUGH_WEIGHTS[word >> _RANK_SHIFT]
        sums[row, _TOTAL] += weight
        for shift in range(0, _NUMBER_SHIFT, 7):
            for step in range(4):
                sums[row, np.uint64(bars[word >> shift & 127, step])] += weight


@njit()
def _walk(words: Array, leanings: Array, bars: Array, covers: Array) -> Array:
    misses = np.zeros(len(words), np.uint8)
    spare = np.empty_like(words)
    # A stack of sets of layouts: start, end, misses so far; and their weight by hole.
    spans, sums = np.zeros((_WIDTH, 3), np.int64), np.zeros((_WIDTH, _WIDTH), np.int64)
    spans[0, 1], top = len(words), 0
    _sum_by_hole(bars, words, 0, len(words), sums, 0, len(words) <= FEW_LAYOUTS)
    while top >= 0:
        start, end, missed = spans[top, 0], spans[top, 1], spans[top, 2]
        best, total = 0, sums[top, _TOTAL]
        if end - start > 1:
            for hole in range(_WIDTH):
                # A sure hit costs nothing and tells nothing, so it is no branch.
                weight = sums[top, hole] if sums[top, hole] < total else 0
                best = max(best, weight * leanings[hole] << 7 | hole)
        if best >> 7 == 0:
            for at in range(start, end):
                misses[words[at] >> _NUMBER_SHIFT & (1 << 19) - 1] = missed
            top -= 1
            continue
        hole, middle, hits = best & 127, start, 0
        for at in range(start, end):
            word = words[np.uint64(at)]
            hit = covers[hole, word & 127] | covers[hole, word >> 7 & 127]
            hit |= covers[hole, word >> 14 & 127] | covers[hole, word >> 21 & 127]
            words[np.uint64(middle)] = spare[np.uint64(hits)] = word
            hits += int(hit)
            middle += 1 - int(hit)
        for at in range(hits):
            words[np.uint64(middle + at)] = spare[at]
        # Only the smaller part is summed. The larger is what is left of the whole.
        empty, full = (start, middle, missed + 1), (middle, end, missed)
        smaller, larger = (full, empty) if hits < middle - start else (empty, full)
        spans[top, 0], spans[top, 1], spans[top, 2] = larger
        spans[top + 1, 0], spans[top + 1, 1], spans[top + 1, 2] = smaller
        few = end - start <= FEW_LAYOUTS
        _sum_by_hole(bars, words, smaller[0], smaller[1], sums, top + 1, few)
        for hole in range(_WIDTH):
            sums[top, hole] -= sums[top + 1, hole]
        if not few:
            for row in (top, top + 1):
                if spans[row, 1] - spans[row, 0] <= FEW_LAYOUTS:
                    _sum_by_hole(bars, words, spans[row, 0], spans[row, 1], sums, row, True)
        top += 1
    return misses
