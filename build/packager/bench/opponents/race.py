"""Races layouts against each other, to find those on which a hunter of Mass misses most."""

from itertools import count
from random import Random
from statistics import fmean

from game.games.mass.size import Layout, Size
from packager.bench.opponents.games import Hunter, Stopwatch, hunt


class Race:
    def __init__(self, hunter: Hunter, size: Size, games_a_heat: int) -> None:
        self._hunter, self._size, self._games_a_heat = hunter, size, games_a_heat
        # The measurement's seeds count up from zero, so the winner's luck here does not carry over.
        self._seeds = count(-1, -1)

    def leaders(self, layouts: list[Layout]) -> list[Layout]:
        """The last few layouts, worst first. Each heat keeps a third, which then get more games each."""
        misses: dict[Layout, list[int]] = {layout: [] for layout in layouts}
        while True:
            games = -(-self._games_a_heat // len(layouts))
            for layout in layouts:
                misses[layout] += [self._misses(layout) for _ in range(games)]
            layouts = sorted(layouts, key=lambda layout: -fmean(misses[layout]))
            if len(layouts) < 9:
                return layouts
            layouts = layouts[: len(layouts) // 3]

    def varied(self, layouts: list[Layout], tries: int) -> list[Layout]:
        """These layouts, and copies of them with one mass moved."""
        rng = Random(len(layouts[0]))
        return sorted({*layouts, *(self._with_one_moved(rng.choice(layouts), rng) for _ in range(tries))})

    def _misses(self, layout: Layout) -> int:
        return hunt(self._hunter, layout, next(self._seeds), Stopwatch(), self._size).misses

    def _with_one_moved(self, layout: Layout, rng: Random) -> Layout:
        kept, size = rng.sample(layout, len(layout) - 1), self._size
        return tuple(
            sorted([*kept, rng.choice([bar for bar in size.bars if not size.touching([*kept, bar])])])
        )
