"""The untrained hunters of Mass on their worst layouts, at each size that has no table."""

from collections.abc import Iterator
from random import Random

from game.core.jobs import finish
from game.games.mass.hunt import HunterView
from game.games.mass.opponents.counting import hole_counts
from game.games.mass.opponents.weight_table import TRAINED
from game.games.mass.size import LEVELS, SIZES, Layout, Size
from packager.bench.opponents.games import Stopwatch
from packager.bench.opponents.hunters import HUNTERS
from packager.bench.opponents.mass import Estimate, misses_on
from packager.bench.opponents.race import Race

UNTRAINED = ("follow-up", "diagonal", "density", "likeliest", "normal", "hard")
_DRAWN, _FIELD = 4000, 900


def measure_grids(games: int) -> Iterator[tuple[Size, int, dict[str, Estimate]]]:
    for size in SIZES.values():
        for level in () if size in TRAINED else LEVELS:
            yield size, level, worst_misses(size, level, games)


def worst_misses(size: Size, level: int, games: int) -> dict[str, Estimate]:
    """Every hunter also meets the layouts that won the others' races, and then its worst on fresh games."""
    field, estimates = _field(size, level), {}
    winners = sorted({Race(HUNTERS[name], size, games // 2).leaders(field)[0] for name in UNTRAINED})
    for name in UNTRAINED:
        worst, *_ = Race(HUNTERS[name], size, 2 * games).leaders(winners)
        estimates[name] = misses_on(HUNTERS[name], [worst] * games, Stopwatch(), size)
    return estimates


def _field(size: Size, level: int) -> list[Layout]:
    """Half lie on the least likely holes, where counting hunters look last, and half anywhere."""
    rng, (_, counts) = Random(level), finish(hole_counts(HunterView(level, (), size)))
    drawn = list(dict.fromkeys(size.random_layout(level, rng.choice) for _ in range(_DRAWN)))
    unlikely = sorted(drawn, key=lambda layout: sum(counts[hole] for bar in layout for hole in bar))
    return list(dict.fromkeys(unlikely[: _FIELD // 2] + drawn[: _FIELD // 2]))
