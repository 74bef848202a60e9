"""Mass: holes, bars, layouts, and what the players know.

A hole is a number from 0 (A1) to 80 (I9), row by row. A mask is a set of holes, one bit each.
"""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from game.core.notation import normalize
from game.core.phrases import Refusal, quoted

SIDE = 9
HOLES = SIDE * SIDE
ROWS = "ABCDEFGHI"
BAR_LENGTH = 4
PINS = 65
LEVELS = (1, 2, 3, 4)
EMPTY, FULL, OUT = "EMPTY", "FULL", "OUT"

Bar = tuple[int, ...]  # Its four holes, in rising order.
Layout = tuple[Bar, ...]


class Rules(NamedTuple):
    levels: tuple[int, ...] = (2,)
    sides: int = 2  # With one side, only the first player guesses and only the other hides.


class Shot(NamedTuple):
    hole: int
    answer: str  # EMPTY, FULL or OUT.


class HunterView(NamedTuple):
    """All that the guesser of one level knows about the other board."""

    level: int
    shots: tuple[Shot, ...] = ()

    @property
    def empty(self) -> int:
        return mask(shot.hole for shot in self.shots if shot.answer == EMPTY)

    @property
    def full(self) -> int:
        return mask(shot.hole for shot in self.shots if shot.answer != EMPTY)

    @property
    def misses(self) -> int:
        return sum(shot.answer == EMPTY for shot in self.shots)

    @property
    def points(self) -> int:
        return sum(1 + (shot.answer == OUT) for shot in self.shots if shot.answer != EMPTY)

    @property
    def found_all(self) -> bool:
        return sum(shot.answer == OUT for shot in self.shots) == self.level

    @property
    def out(self) -> Layout:
        full = self.full
        return tuple(bar for bar, holes in bar_masks().items() if holes & full == holes)


class Board(NamedTuple):
    """One level as a player sees it, each field by player. A layout is set for its owner, and at the end."""

    hunts: tuple[HunterView, HunterView]
    layouts: tuple[Layout | None, Layout | None]
    unseen: tuple[bool, bool]  # The masses are on a real board, and their owner gives the answers.
    over: bool


class View(NamedTuple):
    """A match as one player, or an onlooker, sees it."""

    rules: Rules
    boards: tuple[Board, ...]


def mask(holes: Iterable[int]) -> int:
    bits = 0
    for hole in holes:
        bits |= 1 << hole
    return bits


def bar_at(row: int, column: int, across: bool) -> Bar:
    return tuple(row * SIDE + column + step * (1 if across else SIDE) for step in range(BAR_LENGTH))


def is_across(bar: Bar) -> bool:
    return bar[1] - bar[0] == 1


@cache
def all_bars() -> tuple[Bar, ...]:
    """The 108 placements. Tables and challenge codes rely on this order."""
    starts = range(SIDE - BAR_LENGTH + 1)
    across = [bar_at(row, column, True) for row in range(SIDE) for column in starts]
    down = [bar_at(row, column, False) for row in starts for column in range(SIDE)]
    return (*across, *down)


@cache
def bar_masks() -> dict[Bar, int]:
    return {bar: mask(bar) for bar in all_bars()}


@cache
def _masks_through(hole: int) -> list[int]:
    return [holes for holes in bar_masks().values() if holes >> hole & 1]


@cache
def reach(bar: Bar) -> int:
    """The mask of a bar and of every hole that touches it."""
    (top, left), (bottom, right) = divmod(bar[0], SIDE), divmod(bar[-1], SIDE)
    rows = range(max(top - 1, 0), min(bottom + 2, SIDE))
    columns = range(max(left - 1, 0), min(right + 2, SIDE))
    return mask(row * SIDE + column for row in rows for column in columns)


def touching(bars: Sequence[Bar]) -> tuple[Bar, Bar] | None:
    for index, bar in enumerate(bars):
        for other in bars[:index]:
            if reach(bar) & mask(other):
                return other, bar
    return None


def check_layout(layout: Layout, level: int) -> None:
    if len(layout) != level:
        raise Refusal(
            "Level {level} hides {level} of the masses, not {count}.", level=level, count=len(layout)
        )
    if pair := touching(layout):
        raise Refusal(
            "Masses may not touch, not even at a corner: {one} and {other}.",
            one=bar_name(pair[0]),
            other=bar_name(pair[1]),
        )


def random_layout(level: int, rng: Random) -> Layout:
    """Every legal layout is equally likely."""
    while True:
        layout = tuple(sorted(rng.choice(all_bars()) for _ in range(level)))
        if not touching(layout):
            return layout


def after_shot(view: HunterView, hole: int, hit: bool) -> HunterView:
    """The view with one more answer. Four hits in a row are always one whole mass, so OUT is derived."""
    answer = EMPTY
    if hit:
        full = view.full | 1 << hole
        whole = any(holes & full == holes for holes in _masks_through(hole))
        answer = OUT if whole else FULL
    return HunterView(view.level, (*view.shots, Shot(hole, answer)))


def is_possible(view: HunterView) -> bool:
    """Whether any legal layout gives all these answers."""

    def place(left: int, bars: list[tuple[Bar, int]], hits: int) -> bool:
        if not left:
            return not hits
        first_hit = hits & -hits
        for index, (bar, holes) in enumerate(bars):
            if hits and not holes & first_hit or reach(bar) & hits & ~holes:
                continue
            rest = [other for other in (bars if hits else bars[index:]) if not other[1] & reach(bar)]
            if place(left - 1, rest, hits & ~holes):
                return True
        return False

    empty = view.empty
    return place(view.level, [entry for entry in bar_masks().items() if not entry[1] & empty], view.full)


def hole_name(hole: int) -> str:
    return f"{ROWS[hole // SIDE]}{hole % SIDE + 1}"


def bar_name(bar: Bar) -> str:
    return f"{hole_name(bar[0])}-{hole_name(bar[-1])}"


def layout_name(layout: Layout) -> str:
    return " ".join(map(bar_name, layout))


def parse_hole(text: str) -> int:
    name = normalize(text)
    if not re.fullmatch("[A-I][1-9]", name):
        raise Refusal("{text} is not a hole. Holes run from A1 to I9.", text=quoted(text))
    return ROWS.index(name[0]) * SIDE + int(name[1]) - 1


def parse_layout(text: str) -> Layout:
    """The bars that a text names. `check_layout` judges whether they may lie so."""
    bars, rest = [], re.sub("[,;]", "", normalize(text))
    while rest:
        ends = re.match("([A-Z][0-9]+)-([A-Z][0-9]+)", rest)
        if not ends:
            raise Refusal("{text} is not a mass. Write its two ends, as in A1-A4.", text=quoted(rest))
        first, last = sorted(map(parse_hole, ends.groups()))
        bar = tuple(range(first, last + 1, 1 if last - first < SIDE else SIDE))
        if bar not in bar_masks() or bar[-1] != last:
            raise Refusal("{text} is not a straight bar of four holes.", text=quoted(ends[0]))
        bars.append(bar)
        rest = rest[ends.end() :]
    return tuple(bars)


def parse_hit(text: str) -> bool:
    answer = normalize(text)
    if answer not in (EMPTY, FULL, OUT):
        raise Refusal("{text} is not an answer. Say EMPTY or FULL.", text=quoted(text))
    return answer != EMPTY
