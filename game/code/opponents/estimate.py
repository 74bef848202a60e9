"""Rates a guess by how it splits the candidates, in whole numbers, so that every machine picks the same."""

from functools import cache

from game.code.candidates import Candidates

ONE_GUESS = 1000
# The mean guesses that so many candidates take with best play, smoothed from the optimal strategies of the
# standard size. The last two are in line with those, for the larger sizes.
_GROUP_SIZES = (1, 2, 3, 4, 6, 10, 20, 50, 100, 250, 500, 1680, 5000, 32768)
_GUESSES_NEEDED = {
    "counts": (1000, 1500, 1680, 1790, 1930, 2110, 2440, 2860, 3170, 3630, 3980, 4641, 5200, 6200),
    "boxes": (1000, 1500, 1670, 1780, 1870, 2000, 2190, 2470, 2660, 2900, 3100, 3398, 3700, 4200),
}


def cost(candidates: Candidates, guess: str) -> int:
    """An estimate of the guesses after this one, summed over the candidates, in parts of ONE_GUESS."""
    return sum([group_cost(size, candidates.kind) for size in candidates.split(guess)])


@cache
def group_cost(size: int, kind: str) -> int:
    low, low_mean = 0, 0
    for high, high_mean in zip(_GROUP_SIZES, _GUESSES_NEEDED[kind], strict=True):
        if size <= high:
            break
        low, low_mean = high, high_mean
    return size * low_mean + size * (high_mean - low_mean) * (size - low) // (high - low)
