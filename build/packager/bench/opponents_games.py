"""Whole games, with each decision timed. It imports only the game, so Pyodide can run it too."""

from collections.abc import Callable
from time import perf_counter
from typing import TypeVar

from game.code.clues import CLUE_KINDS, BreakerView, clue
from game.code.opponents.computer import choose_code, choose_guess
from game.code.size import STANDARD as STANDARD_ROW
from game.core.game import COMPUTERS
from game.core.thinking import Thinking
from game.mass.hunt import HunterView, answer_at
from game.mass.opponents.computer import choose_hole, choose_layout
from game.mass.size import LEVELS, Layout
from game.mass.size import STANDARD as STANDARD_GRID

Move = TypeVar("Move")
Breaker = Callable[[BreakerView, int], Thinking[str]]
Hunter = Callable[[HunterView, int], Thinking[int]]


class Stopwatch:
    """Milliseconds for each decision, and for each stretch of work between two of its pauses."""

    def __init__(self) -> None:
        self.decisions: list[float] = []
        self.stretches: list[float] = []

    def time(self, thinking: Thinking[Move]) -> Move:
        first = len(self.stretches)
        while True:
            start = perf_counter()
            try:
                next(thinking)
            except StopIteration as done:
                move: Move = done.value
                self.stretches.append(1000 * (perf_counter() - start))
                self.decisions.append(sum(self.stretches[first:]))
                return move
            self.stretches.append(1000 * (perf_counter() - start))


def percentile(values: list[float], percent: float) -> float:
    return sorted(values)[min(int(len(values) * percent / 100), len(values) - 1)]


def breaker_of(computer: str) -> Breaker:
    return lambda view, seed: choose_guess(view, computer, seed)


def hunter_of(computer: str) -> Hunter:
    return lambda view, seed: choose_hole(view, computer, seed)


def crack(breaker: Breaker, kind: str, code: str, seed: int, watch: Stopwatch) -> BreakerView:
    view, guess = BreakerView(kind), None
    while guess != code:
        guess = watch.time(breaker(view, seed))
        view = view.after(guess, clue(code, guess, kind))
    return view


def hunt(hunter: Hunter, layout: Layout, seed: int, watch: Stopwatch) -> HunterView:
    view = HunterView(len(layout))
    while not view.solved:
        hole = watch.time(hunter(view, seed))
        view = view.after(hole, answer_at(layout, hole))
    return view


def timed_sample(games: int) -> dict[str, tuple[list[float], list[float], str]]:
    """For each opponent, from a cold start: its decisions' times, its stretches' times, and all its moves."""
    sample = {}
    for computer in COMPUTERS:
        watch = Stopwatch()
        cracks = [
            crack(breaker_of(computer), kind, choose_code(STANDARD_ROW, seed), seed, watch)
            for kind in CLUE_KINDS
            for seed in range(games)
        ]
        sample[f"Code, {computer}"] = watch.decisions, watch.stretches, repr(cracks)
    for computer, level in ((computer, level) for computer in COMPUTERS for level in LEVELS):
        watch = Stopwatch()
        hunts = [
            hunt(
                hunter_of(computer),
                watch.time(choose_layout(STANDARD_GRID, level, computer, seed)),
                seed,
                watch,
            )
            for seed in range(games)
        ]
        sample[f"Mass {level}, {computer}"] = watch.decisions, watch.stretches, repr(hunts)
    return sample
