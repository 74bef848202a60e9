"""Answers, and what the hunter of masses knows from them."""

from functools import cache
from typing import NamedTuple

from game.core.text.phrases import Contradiction, Refusal
from game.games.mass.size import STANDARD, Bar, Hole, Layout, Size, mask

EMPTY, FULL, OUT = ANSWERS = ("EMPTY", "FULL", "OUT")


class Shot(NamedTuple):
    hole: Hole
    answer: str


class HunterView(NamedTuple):
    """All that the guesser of one level knows about the other board."""

    level: int
    turns: tuple[Shot, ...] = ()
    size: Size = STANDARD

    @property
    def empty(self) -> int:
        return mask(shot.hole for shot in self.turns if shot.answer == EMPTY)

    @property
    def full(self) -> int:
        return mask(shot.hole for shot in self.turns if shot.answer != EMPTY)

    @property
    def untried(self) -> list[Hole]:
        tried = mask(shot.hole for shot in self.turns)
        return [hole for hole in range(self.size.holes) if not tried >> hole & 1]

    @property
    def misses(self) -> int:
        return sum(shot.answer == EMPTY for shot in self.turns)

    @property
    def cost(self) -> int:
        return self.misses

    @property
    def pins_left(self) -> int:
        return self.size.pins - self.misses

    @property
    def points(self) -> int:
        return sum(2 if shot.answer == OUT else 1 for shot in self.turns if shot.answer != EMPTY)

    @property
    def solved(self) -> bool:
        return sum(shot.answer == OUT for shot in self.turns) == self.level

    @property
    def out(self) -> Layout:
        full = self.full
        return tuple(bar for bar, holes in self.size.bar_masks.items() if holes & full == holes)

    def has_tried(self, hole: Hole) -> bool:
        return any(shot.hole == hole for shot in self.turns)

    def check(self, guess: Hole) -> None:
        if self.has_tried(guess):
            raise Refusal("{hole} was already tried.", hole=self.size.hole_name(guess))

    def after(self, guess: Hole, answer: str) -> "HunterView":
        """A bar's length of hits in a row is always one whole mass, so OUT is derived and never believed."""
        if answer != EMPTY:
            full = self.full | 1 << guess
            whole = any(holes & full == holes for holes in _masks_through(self.size, guess))
            answer = OUT if whole else FULL
        return HunterView(self.level, (*self.turns, Shot(guess, answer)), self.size)

    def contradiction(self) -> Contradiction | None:
        empty, reach = self.empty, self.size.reach
        bars = [(holes, reach(bar)) for bar, holes in self.size.bar_masks.items() if not holes & empty]
        return None if _can_place(self.level, bars, self.full) else no_layout_fits()


def no_layout_fits() -> Contradiction:
    return Contradiction("No layout fits all of these answers.")


def answer_at(layout: tuple[Bar, ...], hole: Hole) -> str:
    return FULL if any(hole in bar for bar in layout) else EMPTY


def _can_place(left: int, bars: list[tuple[int, int]], hits: int) -> bool:
    """Whether so many of the bars, each as its holes and its reach, can lie apart and cover the hits."""
    if not left:
        return not hits
    first_hit = hits & -hits
    for index, (holes, reach) in enumerate(bars):
        if hits and not holes & first_hit or reach & hits & ~holes:
            continue
        rest = [other for other in (bars if hits else bars[index:]) if not other[0] & reach]
        if _can_place(left - 1, rest, hits & ~holes):
            return True
    return False


@cache
def _masks_through(size: Size, hole: Hole) -> list[int]:
    return [holes for holes in size.bar_masks.values() if holes >> hole & 1]
