"""The four opponents at each preset size."""

from collections.abc import Iterator
from random import Random

from game.core.game import COMPUTERS
from game.core.jobs import finish
from game.games.code import size as rows
from game.games.code.breaker import BreakerView, candidates_of
from game.games.code.clues import clue
from game.games.code.opponents.computer import choose_code, choose_guess
from game.games.mass import size as grids
from packager.bench.opponents.games import Stopwatch, breaker_of, crack, hunter_of
from packager.bench.opponents.mass import Estimate, estimate, misses_on

_LEVEL = 2  # The one that a first visit plays.


def measure_presets(games: int) -> Iterator[tuple[str, list[Estimate]]]:
    for size in rows.PRESETS:
        kind = "boxes" if size == rows.JUNIOR else "counts"
        total = master_total(BreakerView(kind, (), size))
        sampled = [_sampled(size, kind, computer, games) for computer in COMPUTERS[:-1]]
        yield f"Code, {rows.preset_name(size)} ({total:,})", [*sampled, Estimate(total / size.code_count, 0)]
    for grid in grids.PRESETS:
        layouts = [grid.random_layout(_LEVEL, Random(seed).choice) for seed in range(games)]
        estimates = [misses_on(hunter_of(computer), layouts, Stopwatch(), grid) for computer in COMPUTERS]
        yield f"Mass, {grids.preset_name(grid)}, level {_LEVEL}", estimates


def master_total(view: BreakerView, seed: int = 0) -> int:
    """Its further guesses, summed over every code that is still possible."""
    codes, guess = candidates_of(view).codes, finish(choose_guess(view, "master", seed))
    clues = {clue(code, guess, view.clues) for code in codes if code != guess}
    return len(codes) + sum(master_total(view.after(guess, each), seed) for each in clues)


def _sampled(size: rows.Size, kind: str, computer: str, games: int) -> Estimate:
    cracks = (
        crack(breaker_of(computer), kind, choose_code(size, seed), seed, Stopwatch(), size)
        for seed in range(games)
    )
    return estimate([view.cost for view in cracks])
