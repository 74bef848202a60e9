"""Mass's opponents and baselines, on any layouts, on the master's, and on the worst known for each."""

import json
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean, stdev
from typing import NamedTuple

from game.core.jobs import finish
from game.games.mass.notation import Notation
from game.games.mass.opponents.computer import choose_layout
from game.games.mass.size import STANDARD, Layout, Size
from packager.bench.opponents.games import Hunter, Stopwatch, hunt
from packager.bench.opponents.hunters import HUNTERS

# By hunter, a layout for each level. Only the layouts are kept: their misses are measured afresh.
WORST_LAYOUTS = Path(__file__).with_name("worst_layouts.json")


class Estimate(NamedTuple):
    mean: float
    error: float  # The standard error of the mean.


class MassResult(NamedTuple):
    player: str
    level: int
    anywhere: Estimate
    hidden: Estimate
    worst: Estimate
    watch: Stopwatch


def measure_mass(level: int, games: int) -> Iterator[MassResult]:
    worst_layouts = json.loads(WORST_LAYOUTS.read_bytes())
    anywhere, hidden = (
        [finish(choose_layout(STANDARD, level, computer, seed)) for seed in range(games)]
        for computer in ("easy", "master")
    )
    for name, hunter in HUNTERS.items():
        worst, watch = [Notation(STANDARD).parse_secret(worst_layouts[name][level - 1])] * games, Stopwatch()
        on_any, on_hidden, on_worst = (
            misses_on(hunter, layouts, watch) for layouts in (anywhere, hidden, worst)
        )
        yield MassResult(name, level, on_any, on_hidden, on_worst, watch)


def misses_on(hunter: Hunter, layouts: list[Layout], watch: Stopwatch, size: Size = STANDARD) -> Estimate:
    return estimate([hunt(hunter, layout, seed, watch, size).misses for seed, layout in enumerate(layouts)])


def estimate(samples: list[int]) -> Estimate:
    return Estimate(fmean(samples), stdev(samples) / len(samples) ** 0.5)
