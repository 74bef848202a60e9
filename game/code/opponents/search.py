"""Rates a guess by how it splits the candidates, and finds the guess that rates best.

Ratings are whole numbers, so that every machine picks the same guess.
"""

from collections.abc import Iterator
from functools import cache

from game.code.clues import BreakerView
from game.code.opponents.candidates import Candidates
from game.core.thinking import Thinking

ONE_GUESS = 1000
# The mean guesses that so many candidates take with best play, smoothed from the optimal strategies.
_GROUP_SIZES = (1, 2, 3, 4, 6, 10, 20, 50, 100, 250, 500, 1680)
_GUESSES_NEEDED = {
    "counts": (1000, 1500, 1680, 1790, 1930, 2110, 2440, 2860, 3170, 3630, 3980, 4641),
    "boxes": (1000, 1500, 1670, 1780, 1870, 2000, 2190, 2470, 2660, 2900, 3100, 3398),
}
# About a millisecond of work, in codes scored, and what a guess costs before any is scored.
_WORK_PER_PAUSE = 30_000
_WORK_PER_GUESS = 200


def cost(candidates: Candidates, guess: str) -> int:
    """An estimate of the guesses after this one, summed over the candidates, in parts of ONE_GUESS."""
    return sum([_group_cost(size, candidates.kind) for size in candidates.split(guess)])


def best_guess(view: BreakerView, candidates: Candidates) -> Thinking[str]:
    """The guess of least cost. A tie goes to a possible code, then to the first in order."""
    best, least, work = candidates.codes[0], cost(candidates, candidates.codes[0]), 0
    for guess, floor in _worth_trying(view, candidates):
        if least <= floor:
            break
        if (rating := cost(candidates, guess)) < least:
            best, least = guess, rating
        work += _WORK_PER_GUESS + len(candidates)
        if work >= _WORK_PER_PAUSE:
            work = 0
            yield
    return best


def _worth_trying(view: BreakerView, candidates: Candidates) -> Iterator[tuple[str, int]]:
    """Guesses, each with a cost that neither it nor any later one can go below."""
    for code in candidates.codes:
        yield code, (len(candidates) - 1) * ONE_GUESS
    symbols, present = view.size.digits, "".join(candidates.codes)
    guessed = "".join(turn.guess for turn in view.turns)
    # Symbols that were never guessed are alike, and so are those that are ruled out.
    fresh = "".join(symbol for symbol in symbols if symbol in present and symbol not in guessed)
    blank = "".join(symbol for symbol in symbols if symbol not in present)[:1]
    known = "".join(symbol for symbol in symbols if symbol in present and symbol in guessed)
    for row in _rows(view.size.places, "", known + blank, fresh):
        yield row, len(candidates) * ONE_GUESS


def _rows(places: int, start: str, symbols: str, fresh: str) -> Iterator[str]:
    """Every row that goes on from a start, bringing in fresh symbols only in their order."""
    if len(start) == places:
        yield start
        return
    if fresh:
        yield from _rows(places, start + fresh[0], symbols + fresh[0], fresh[1:])
    # Rows without repeats come first, as people find them easier to follow.
    for symbol in sorted(symbols, key=start.count):
        yield from _rows(places, start + symbol, symbols, fresh)


@cache
def _group_cost(size: int, kind: str) -> int:
    low, low_mean = 0, 0
    for high, high_mean in zip(_GROUP_SIZES, _GUESSES_NEEDED[kind], strict=True):
        if size <= high:
            return size * low_mean + size * (high_mean - low_mean) * (size - low) // (high - low)
        low, low_mean = high, high_mean
    return size * low_mean
