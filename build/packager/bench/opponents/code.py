"""Code's opponents and the textbook strategies, each against all 1,680 codes."""

from collections.abc import Callable, Iterator
from functools import cache
from math import log
from typing import NamedTuple

from game.core.dice import Dice
from game.core.game import COMPUTERS
from game.core.jobs import Job
from game.games.code.breaker import BreakerView, candidates_of
from game.games.code.size import STANDARD
from packager.bench.opponents.games import Breaker, Stopwatch, breaker_of, crack

_GUESSES = sorted(STANDARD.rows(), key=lambda row: not STANDARD.allows(row))


class CodeResult(NamedTuple):
    player: str
    kind: str
    guesses: list[int]  # For each code.
    watch: Stopwatch


def first_consistent(view: BreakerView, seed: int) -> Job[str]:
    yield
    return candidates_of(view).codes[0]


def random_consistent(view: BreakerView, seed: int) -> Job[str]:
    yield
    return Dice(seed, f"baseline {len(view.turns)}").pick(candidates_of(view).codes)


def knuth(view: BreakerView, seed: int) -> Job[str]:
    yield
    return _best_split(view, max)


def entropy(view: BreakerView, seed: int) -> Job[str]:
    yield
    return _best_split(view, _uncertainty)


def _uncertainty(sizes: list[int]) -> float:
    return round(sum(size * log(size) for size in sizes), 9)


def _best_split(view: BreakerView, cost: Callable[[list[int]], float]) -> str:
    """Of all rows. Ties go to a possible code, then to one without repeats, then to the lowest."""
    candidates = candidates_of(view)
    if len(candidates) <= 2 or not view.turns:
        return candidates.codes[0]
    possible = set(candidates.codes)
    return min(_GUESSES, key=lambda guess: (cost(candidates.split(guess)), guess not in possible))


_FIXED: dict[str, Breaker] = {"first consistent": first_consistent, "Knuth": knuth, "entropy": entropy}


def measure_code(kind: str) -> Iterator[CodeResult]:
    for name, breaker in _FIXED.items():
        yield _measure_tree(name, breaker, kind)
    players = {"random consistent": random_consistent, **{name: breaker_of(name) for name in COMPUTERS}}
    for name, breaker in players.items():
        watch = Stopwatch()
        # One seed is one whole strategy of the master's, so its total is exact. The others get a seed a code.
        seeds = [0] * len(STANDARD.codes) if name == "master" else range(len(STANDARD.codes))
        games = (
            crack(breaker, kind, code, seed, watch) for code, seed in zip(STANDARD.codes, seeds, strict=True)
        )
        yield CodeResult(name, kind, [len(game.turns) for game in games], watch)


def _measure_tree(name: str, breaker: Breaker, kind: str) -> CodeResult:
    """Decides each position once, and counts its time in every game that reaches it."""
    watch, once = Stopwatch(), Stopwatch()

    @cache
    def decide(view: BreakerView) -> tuple[str, float]:
        return once.time(breaker(view, 0)), once.decisions[-1]

    def recall(view: BreakerView, seed: int) -> Job[str]:
        guess, milliseconds = decide(view)
        watch.decisions.append(milliseconds)
        yield
        return guess

    games = (crack(recall, kind, code, 0, Stopwatch()) for code in STANDARD.codes)
    return CodeResult(name, kind, [len(game.turns) for game in games], watch)
