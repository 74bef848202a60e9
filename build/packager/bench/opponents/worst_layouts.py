"""Finds the layout on which each hunter of Mass misses most.

The search plays sampled games, so worse layouts may exist. Against a hunter that is nearly even, the winner
is mostly luck.
"""

import json

from game.games.mass.notation import Notation
from game.games.mass.opponents.weight_table import table_of
from game.games.mass.size import LEVELS, STANDARD, Layout
from packager.bench.opponents.games import Hunter
from packager.bench.opponents.hunters import HUNTERS
from packager.bench.opponents.mass import WORST_LAYOUTS
from packager.bench.opponents.race import Race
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
                layout = figures_of(table_of(STANDARD, level), families_of(STANDARD, level)).worst_layout
            else:
                layout = worst_layout(hunter, level)
            found[name].append(Notation(STANDARD).secret_text(layout))
            announce(f"Level {level}, {name}: {found[name][-1]}")
    WORST_LAYOUTS.write_text(json.dumps(found, indent=1) + "\n", encoding="utf-8")


def worst_layout(hunter: Hunter, level: int) -> Layout:
    """Races one layout of every family, or else the master's favourites and then their variations."""
    lightest_first = [
        tuple(STANDARD.bars[bar] for bar in head)
        for grade in table_of(STANDARD, level).grades
        for head in zip(*grade.columns, strict=True)
    ]
    race = Race(hunter, STANDARD, _GAMES_A_HEAT)
    leaders = race.leaders(lightest_first[-_FIELD:])
    if len(lightest_first) > _FIELD:
        leaders = race.leaders(race.varied(leaders, _FIELD // 2))
    return leaders[0]
