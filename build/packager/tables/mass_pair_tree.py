"""Plays one plan of the master that weighs pairs against every layout, by walking its decision tree."""

import numpy as np
from numba import njit

from game.games.mass.size import Size
from packager.tables.mass_tree import Array

_NO_BAR = 255


def misses_by_pairs(size: Size, layouts: Array, weights: Array, leanings: list[int]) -> Array:
    """Each layout's misses. The layouts are rows of bar numbers, and the weights a square of bars by bars."""
    # A layout is one word, so that splitting a set of them moves little memory: four bars, then its number.
    padded = np.full((len(layouts), 4), _NO_BAR, np.uint8)
    padded[:, : layouts.shape[1]] = layouts
    words = padded.view("<u4").ravel() | np.arange(len(layouts)) << 32
    covers = np.zeros((size.holes, _NO_BAR + 1), np.uint8)
    for number, bar in enumerate(size.bars):
        covers[bar, number] = 1
    bars = np.array(size.bars, np.uint8)
    misses: Array = _walk(words, layouts.shape[1], weights, np.array(leanings), bars, covers)
    return misses


@njit()
def _walk(words: Array, level: int, weights: Array, leanings: Array, bars: Array, covers: Array) -> Array:
    misses, spare = np.zeros(len(words), np.uint8), np.empty_like(words)
    # Most sets are tiny, so only the bars that they hold are listed, weighed and wiped again.
    counts, held, found = np.zeros(_NO_BAR + 1, np.int64), np.zeros(_NO_BAR, np.uint8), np.zeros(4, np.uint8)
    covering, by_hole = np.zeros_like(leanings), np.zeros_like(leanings)
    stack = [(0, len(words), 0)]
    while stack:
        start, end, missed = stack.pop()
        total, kinds, known, best = end - start, 0, 0, 0
        if total == 1:
            misses[words[start] >> 32] = missed
            continue
        for at in range(start, end):
            for shift in range(0, 8 * level, 8):
                bar = words[np.uint64(at)] >> shift & 255
                counts[bar] += 1
                if counts[bar] == 1:
                    held[kinds], kinds = bar, kinds + 1
                elif counts[bar] == total:
                    found[known], known = bar, known + 1
        for at in range(kinds):
            bar = held[at]
            weight = counts[bar]
            for other in range(max(level - 1, 1)):
                weight *= weights[bar, found[other] if other < known else bar]
            for step in range(bars.shape[1]):
                covering[bars[bar, step]] += counts[bar]
                by_hole[bars[bar, step]] += weight
            counts[bar] = 0
        for at in range(kinds):
            for step in range(bars.shape[1]):
                hole = bars[held[at], step]
                # A sure hit costs nothing and tells nothing, so it is no branch.
                if covering[hole] < total:
                    best = max(best, by_hole[hole] * leanings[hole] << 7 | hole)
                covering[hole] = by_hole[hole] = 0
        middle = _split(words, spare, start, end, covers[best & 127])
        stack.append((start, middle, missed + 1))
        stack.append((middle, end, missed))
    return misses


@njit(inline="always")
def _split(words: Array, spare: Array, start: int, end: int, covers: Array) -> int:
    """Puts the layouts that cover a hole last, and returns where they begin."""
    middle, hits = start, 0
    for at in range(start, end):
        word = words[np.uint64(at)]
        hit = covers[word & 255] | covers[word >> 8 & 255]
        hit |= covers[word >> 16 & 255] | covers[word >> 24 & 255]
        words[np.uint64(middle)] = spare[np.uint64(hits)] = word
        hits += int(hit)
        middle += 1 - int(hit)
    for at in range(hits):
        words[np.uint64(middle + at)] = spare[at]
    return middle
