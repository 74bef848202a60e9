"""Finds the guess that rates best: among all rows, or where that would take too long, among some.

The master plays so where no table has a line, and the review grades by the same estimate. At the standard
size it comes within 1% of the optimum. A search that is cut short rates a sample of the possible codes and
one of all rows, and then improves the best of them peg by peg.

The partial table is fitted to this search: after a change here, run `tables code --size expert`.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations, islice

from game.core.dice import Dice
from game.core.jobs import Job
from game.games.code.breaker import BreakerView
from game.games.code.candidates import Candidates
from game.games.code.size import STANDARD, Row

ONE_GUESS = 1000
# The mean guesses that so many candidates take with best play, smoothed from the optimal strategies of the
# standard size. The last two are in line with those, for the larger sizes.
_GROUP_SIZES = (1, 2, 3, 4, 6, 10, 20, 50, 100, 250, 500, 1680, 5000, 32768)
_GUESSES_NEEDED = {
    "counts": (1000, 1500, 1680, 1790, 1930, 2110, 2440, 2860, 3170, 3630, 3980, 4641, 5200, 6200),
    "boxes": (1000, 1500, 1670, 1780, 1870, 2000, 2190, 2470, 2660, 2900, 3100, 3398, 3700, 4200),
}

# Work is counted in codes scored. A guess costs some before any is scored.
_WORK_PER_GUESS = 200
_WORK_PER_PAUSE = 30_000  # About a millisecond.
# The standard size is always searched whole, for up to twice this, so that its review misses no better guess.
_WHOLE_SEARCH = 1_000_000
_SAMPLE = 300_000  # For each of the three parts of a search that is cut short.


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


class _Contest:
    """The best guess so far. A tie goes to the one that came first."""

    def __init__(self, candidates: Candidates) -> None:
        self._candidates, self._work = candidates, 0
        self.best = candidates.codes[0]
        self._least = cost(candidates, self.best)

    def among_codes(self, codes: Iterable[Row]) -> Job[None]:
        return self._among(codes, (len(self._candidates) - 1) * ONE_GUESS)

    def among_rows(self, rows: Iterable[Row]) -> Job[None]:
        return self._among(rows, len(self._candidates) * ONE_GUESS)

    def _among(self, guesses: Iterable[Row], floor: int) -> Job[None]:
        for guess in guesses:
            if self._least <= floor:
                return
            if (rating := cost(self._candidates, guess)) < self._least:
                self.best, self._least = guess, rating
            self._work += _WORK_PER_GUESS + len(self._candidates)
            if self._work >= _WORK_PER_PAUSE:
                self._work = 0
                yield


def best_guess(view: BreakerView, candidates: Candidates) -> Job[Row]:
    """The guess of least cost. A tie goes to a possible code, then to the first in order."""
    places, contest = view.size.places, _Contest(candidates)
    known, fresh = _useful_symbols(view, candidates)
    codes, each = candidates.codes, _WORK_PER_GUESS + len(candidates)
    if not view.turns:  # All places are still alike too.
        yield from contest.among_rows(row for row in _rows(places, "", "", fresh) if list(row) == sorted(row))
        return contest.best
    work = (len(codes) + _count_rows(places, len(known), len(fresh))) * each
    if work <= _WHOLE_SEARCH or view.size == STANDARD:
        yield from contest.among_codes(codes)
        yield from contest.among_rows(_rows(places, "", known, fresh))
        return contest.best
    count, dice, symbols = _SAMPLE // each, Dice(len(candidates), "search"), known + fresh
    yield from contest.among_codes(codes if len(codes) <= count else (dice.pick(codes) for _ in range(count)))
    yield from contest.among_rows(_any_row(places, symbols, dice) for _ in range(count))
    yield from contest.among_rows(islice(_climb(contest, symbols), count))
    return contest.best


def _useful_symbols(view: BreakerView, candidates: Candidates) -> tuple[str, str]:
    """Those that were guessed, and the fresh ones, which are all alike. One stands for all that are out."""
    guessed = "".join(turn.guess for turn in view.turns)
    present = [symbol for symbol in view.size.digits if candidates.holding(symbol)]
    blank = "".join(symbol for symbol in view.size.digits if symbol not in present)[:1]
    known = "".join(symbol for symbol in present if symbol in guessed)
    return known + blank, "".join(symbol for symbol in present if symbol not in guessed)


def _rows(places: int, start: str, symbols: str, fresh: str) -> Iterator[Row]:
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
def _count_rows(places: int, known: int, fresh: int) -> int:
    if not places:
        return 1
    with_fresh = _count_rows(places - 1, known + 1, fresh - 1) if fresh else 0
    return with_fresh + known * _count_rows(places - 1, known, fresh)


def _any_row(places: int, symbols: str, dice: Dice) -> Row:
    number = dice.below(len(symbols) ** places)
    return "".join([symbols[number // len(symbols) ** place % len(symbols)] for place in range(places)])


def _climb(contest: _Contest, symbols: str) -> Iterator[Row]:
    """The best guess with one peg changed or two swapped, for as long as that finds a better one."""
    start = ""
    while start != contest.best:
        start = row = contest.best
        for place in range(len(row)):
            yield from (row[:place] + symbol + row[place + 1 :] for symbol in symbols if symbol != row[place])
        for left, right in combinations(range(len(row)), 2):
            yield row[:left] + row[right] + row[left + 1 : right] + row[left] + row[right + 1 :]
