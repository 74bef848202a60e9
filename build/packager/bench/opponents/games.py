"""Whole games, with each decision timed. It imports only the game, so Pyodide can run it too."""

from collections.abc import Callable, Sequence
from itertools import product
from time import perf_counter
from typing import NamedTuple, TypeVar

from game.core.game import COMPUTERS
from game.core.jobs import Job
from game.games.code import size as rows
from game.games.code.breaker import BreakerView
from game.games.code.clues import CLUE_KINDS, clue
from game.games.code.opponents.computer import choose_code, choose_guess
from game.games.mass import size as grids
from game.games.mass.hunt import HunterView, answer_at
from game.games.mass.opponents.computer import choose_hole, choose_layout
from game.games.mass.size import LEVELS, Layout

Move = TypeVar("Move")
Breaker = Callable[[BreakerView, int], Job[str]]
Hunter = Callable[[HunterView, int], Job[int]]


class Stopwatch:
    """Milliseconds for each decision, and for each stretch of work between two of its pauses."""

    def __init__(self) -> None:
        self.decisions: list[float] = []
        self.stretches: list[float] = []

    def time(self, thinking: Job[Move]) -> Move:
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


def crack(
    breaker: Breaker, kind: str, code: str, seed: int, watch: Stopwatch, size: rows.Size = rows.STANDARD
) -> BreakerView:
    view, guess = BreakerView(kind, (), size), None
    while guess != code:
        guess = watch.time(breaker(view, seed))
        view = view.after(guess, clue(code, guess, kind))
    return view


def hunt(
    hunter: Hunter, layout: Layout, seed: int, watch: Stopwatch, size: grids.Size = grids.STANDARD
) -> HunterView:
    view = HunterView(len(layout), (), size)
    while not view.solved:
        hole = watch.time(hunter(view, seed))
        view = view.after(hole, answer_at(layout, hole))
    return view


class Timing(NamedTuple):
    decisions: list[float]
    stretches: list[float]
    moves: str


def timed_sample(games: int) -> dict[str, Timing]:
    """From a cold start: each opponent at the standard sizes, and then all four at each of the others."""
    sample = {f"Code, {each}": _code_games([rows.STANDARD], [each], games) for each in COMPUTERS}
    for each, level in product(COMPUTERS, LEVELS):
        sample[f"Mass {level}, {each}"] = _mass_games([grids.STANDARD], [level], [each], games)
    for size in rows.PRESETS:
        if size != rows.STANDARD:
            sample[f"Code, {rows.preset_name(size)}"] = _code_games([size], COMPUTERS, games // 2)
    for grid in grids.PRESETS:
        if grid != grids.STANDARD:
            sample[f"Mass, {grids.preset_name(grid)}"] = _mass_games([grid], LEVELS, COMPUTERS, games // 2)
    if few := games // 20:
        custom_rows = [size for size in rows.SIZES.values() if size not in rows.PRESETS]
        custom_grids = [grid for grid in grids.SIZES.values() if grid not in grids.PRESETS]
        sample["Code, all custom"] = _code_games(custom_rows, COMPUTERS, few)
        sample["Mass, all custom"] = _mass_games(custom_grids, LEVELS, COMPUTERS, few)
    return sample


def _code_games(sizes: list[rows.Size], computers: Sequence[str], games: int) -> Timing:
    watch = Stopwatch()
    cracks = [
        crack(breaker_of(computer), kind, choose_code(size, seed), seed, watch, size)
        for size, computer, kind, seed in product(sizes, computers, CLUE_KINDS, range(games))
    ]
    return Timing(watch.decisions, watch.stretches, repr(cracks))


def _mass_games(
    sizes: list[grids.Size], levels: Sequence[int], computers: Sequence[str], games: int
) -> Timing:
    watch = Stopwatch()
    hunts = [
        hunt(hunter_of(computer), watch.time(choose_layout(size, level, computer, seed)), seed, watch, size)
        for size, level, computer, seed in product(sizes, levels, computers, range(games))
    ]
    return Timing(watch.decisions, watch.stretches, repr(hunts))
