"""The master of Mass beside `hard`, at a size where it weighs pairs of bars."""

from random import Random
from typing import NamedTuple

from game.core.jobs import finish
from game.games.mass.hunt import HunterView
from game.games.mass.opponents.counting import hole_counts
from game.games.mass.size import Layout, Size
from packager.bench.opponents.games import Hunter, Stopwatch, hunt, hunter_of
from packager.bench.opponents.mass import Estimate, estimate, misses_on
from packager.bench.opponents.race import Race

_HARD, _MASTER = hunter_of("hard"), hunter_of("master")


class Anywhere(NamedTuple):
    """Misses on the same random layouts."""

    hard: Estimate
    master: Estimate
    saved: Estimate


class AtWorst(NamedTuple):
    """Misses on the worst layout that was found for each, and those of `hard` on the master's."""

    hard: Estimate
    master: Estimate
    hard_there: Estimate


def compare_anywhere(size: Size, level: int, games: int) -> Anywhere:
    layouts = [size.random_layout(level, Random(seed).choice) for seed in range(games)]
    hard, master = (
        [hunt(hunter, layout, seed, Stopwatch(), size).misses for seed, layout in enumerate(layouts)]
        for hunter in (_HARD, _MASTER)
    )
    saved = [more - fewer for more, fewer in zip(hard, master, strict=True)]
    return Anywhere(estimate(hard), estimate(master), estimate(saved))


def compare_at_worst(size: Size, level: int, games: int) -> AtWorst:
    """Each races the same layouts with as many games, and then meets its winner in fresh ones."""
    field = _field(size, level, games // 2)
    for_hard, for_master = (Race(hunter, size, games // 2).leaders(field)[0] for hunter in (_HARD, _MASTER))

    def on(hunter: Hunter, layout: Layout) -> Estimate:
        return misses_on(hunter, [layout] * games, Stopwatch(), size)

    return AtWorst(on(_HARD, for_hard), on(_MASTER, for_master), on(_HARD, for_master))


def _field(size: Size, level: int, count: int) -> list[Layout]:
    """Half lie on the least likely holes, where counting hunters look last, and half anywhere."""
    rng, (_, counts) = Random(level), finish(hole_counts(HunterView(level, (), size)))
    drawn = list(dict.fromkeys(size.random_layout(level, rng.choice) for _ in range(4 * count)))
    unlikely = sorted(drawn, key=lambda layout: sum(counts[hole] for bar in layout for hole in bar))
    return list(dict.fromkeys(unlikely[: count // 2] + drawn[: count - count // 2]))
