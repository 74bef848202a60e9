"""The grid and the bars that lie on it.

A hole is a number from 0 (A1), row by row. A mask is a set of holes, one bit each."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from game.core.text.translation import tr

Hole = int
Bar = tuple[Hole, ...]  # In rising order.
Layout = tuple[Bar, ...]

LEVELS = (1, 2, 3, 4)  # A level is a number of masses.
SIDES, BARS = range(6, 11), (3, 4)  # Each pair of these has room for every level.
_LETTERS = "ABCDEFGHIJ"


class Size(NamedTuple):
    side: int  # Holes along an edge of the grid.
    bar: int  # Holes in a mass.

    @property
    def key(self) -> str:
        """As settings, statistics and the names of tables write it. The standard size has none."""
        return "" if self == STANDARD else f"{self.bar}in{self.side}"

    @property
    def holes(self) -> int:
        return self.side * self.side

    @property
    def all_holes(self) -> int:
        """As a mask."""
        return (1 << self.holes) - 1

    @property
    def pins(self) -> int:
        """The misses that a player may make."""
        return self.holes - max(LEVELS) * self.bar

    @property
    def rows(self) -> str:
        return _LETTERS[: self.side]

    @property
    def bars(self) -> tuple[Bar, ...]:
        """Every placement. Tables, seeds and challenge codes rely on this order."""
        return _bars(self)

    @property
    def bar_masks(self) -> dict[Bar, int]:
        return _bar_masks(self)

    def bar_at(self, row: int, column: int, across: bool) -> Bar:
        stride = 1 if across else self.side
        return tuple(row * self.side + column + step * stride for step in range(self.bar))

    def reach(self, bar: Bar) -> int:
        """The mask of a bar and of every hole that touches it."""
        return _reach(self.side, bar)

    def touching(self, bars: Sequence[Bar]) -> tuple[Bar, Bar] | None:
        for index, bar in enumerate(bars):
            for other in bars[:index]:
                if self.reach(bar) & mask(other):
                    return other, bar
        return None

    def random_layout(self, level: int, pick: Callable[[Sequence[Bar]], Bar]) -> Layout:
        """Every legal layout is equally likely."""
        while True:
            layout = tuple(sorted(pick(self.bars) for _ in range(level)))
            if not self.touching(layout):
                return layout

    def hole_name(self, hole: Hole) -> str:
        return f"{_LETTERS[hole // self.side]}{hole % self.side + 1}"

    def bar_name(self, bar: Bar) -> str:
        return f"{self.hole_name(bar[0])}-{self.hole_name(bar[-1])}"


JUNIOR, STANDARD, LARGE = PRESETS = (Size(side=6, bar=3), Size(side=9, bar=4), Size(side=10, bar=4))
SIZES = {size.key: size for size in map(Size._make, product(SIDES, BARS))}


def mask(holes: Iterable[Hole]) -> int:
    bits = 0
    for hole in holes:
        bits |= 1 << hole
    return bits


def is_across(bar: Bar) -> bool:
    return bar[1] - bar[0] == 1


@cache
def _bars(size: Size) -> tuple[Bar, ...]:
    starts, lines = range(size.side - size.bar + 1), range(size.side)
    across = [size.bar_at(row, column, True) for row in lines for column in starts]
    down = [size.bar_at(row, column, False) for row in starts for column in lines]
    return (*across, *down)


@cache
def _bar_masks(size: Size) -> dict[Bar, int]:
    return {bar: mask(bar) for bar in size.bars}


@cache
def _reach(side: int, bar: Bar) -> int:
    (top, left), (bottom, right) = divmod(bar[0], side), divmod(bar[-1], side)
    rows = range(max(top - 1, 0), min(bottom + 2, side))
    columns = range(max(left - 1, 0), min(right + 2, side))
    return mask(row * side + column for row in rows for column in columns)


def preset_name(size: Size) -> str:
    names = (tr("Junior"), tr("Standard"), tr("Large"))
    return names[PRESETS.index(size)] if size in PRESETS else measures(size)


def measures(size: Size) -> str:
    return tr("{side} × {side}, masses of {bar}", side=size.side, bar=size.bar)


def in_full(size: Size) -> str:
    return f"{preset_name(size)}: {measures(size)}" if size in PRESETS else measures(size)
