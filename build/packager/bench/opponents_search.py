"""Finds the layout on which each hunter of Mass misses most."""

import json
from collections.abc import Iterator
from itertools import count
from random import Random
from statistics import fmean

from game.mass.notation import Notation
from game.mass.opponents.weight_table import table_of
from game.mass.size import LEVELS, STANDARD, Layout
from packager.bench.opponents_games import Hunter, Stopwatch, hunt
from packager.bench.opponents_hunters import HUNTERS
from packager.bench.opponents_mass import WORST_LAYOUTS
from packager.progress import announce
from packager.tables.mass_families import families_of
from packager.tables.mass_figures import figures_of

_FIELD = 500
_GAMES_A_HEAT = 700


def search_worst_layouts() -> None:
    found: dict[str, list[str]] = {name: [] for name in HUNTERS}
    for level in LEVELS:
        for name, hunter in HUNTERS.items():
            if name == "master":
                layout = figures_of(table_of(level), families_of(level)).worst_layout
            else:
                layout = worst_layout(hunter, level)
            found[name].append(Notation(STANDARD).secret_text(layout))
            announce(f"Level {level}, {name}: {found[name][-1]}")
    WORST_LAYOUTS.write_text(json.dumps(found, indent=1) + "\n", encoding="utf-8")


def worst_layout(hunter: Hunter, level: int) -> Layout:
    """Races one layout of every family, or else the master's favourites and then their variations."""
    # The measurement's seeds count up from zero, so the winner's luck here does not carry over.
    seeds, rng = count(-1, -1), Random(level)
    lightest_first = [
        tuple(STANDARD.bars[bar] for bar in head)
        for grade in table_of(level).grades
        for head in zip(*grade.columns, strict=True)
    ]
    leaders = _race(hunter, lightest_first[-_FIELD:], seeds)
    if len(lightest_first) > _FIELD:
        variations = {_with_one_moved(rng.choice(leaders), rng) for _ in range(_FIELD // 2)}
        leaders = _race(hunter, sorted({*leaders, *variations}), seeds)
    return leaders[0]


def _race(hunter: Hunter, layouts: list[Layout], seeds: Iterator[int]) -> list[Layout]:
    """The last few layouts, worst first. Each heat keeps a third, which then get more games each."""
    misses: dict[Layout, list[int]] = {layout: [] for layout in layouts}
    while True:
        games = -(-_GAMES_A_HEAT // len(layouts))
        for layout in layouts:
            misses[layout] += [hunt(hunter, layout, next(seeds), Stopwatch()).misses for _ in range(games)]
        layouts = sorted(layouts, key=lambda layout: -fmean(misses[layout]))
        if len(layouts) < 9:
            return layouts
        layouts = layouts[: len(layouts) // 3]


def _with_one_moved(layout: Layout, rng: Random) -> Layout:
    kept = rng.sample(layout, len(layout) - 1)
    return tuple(
        sorted([*kept, rng.choice([bar for bar in STANDARD.bars if not STANDARD.touching([*kept, bar])])])
    )
