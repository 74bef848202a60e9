"""Pencil marks. A game numbers the spots that can be marked, and a set of spots is an integer's bits."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

Names = Mapping[int, tuple[str, str]]  # By spot, its yes and its no as text: "5 in" and "5 out".


class Marks(NamedTuple):
    yes: int = 0
    no: int = 0

    @property
    def spots(self) -> int:
        return self.yes | self.no

    def at(self, spot: int) -> bool | None:
        return True if self.yes >> spot & 1 else False if self.no >> spot & 1 else None

    def plus(self, other: "Marks") -> "Marks":
        return Marks(self.yes | other.yes, self.no | other.no)

    def overwritten_by(self, other: "Marks") -> "Marks":
        return self.within(~other.spots).plus(other)

    def minus(self, other: "Marks") -> "Marks":
        return Marks(self.yes & ~other.yes, self.no & ~other.no)

    def within(self, spots: int) -> "Marks":
        return Marks(self.yes & spots, self.no & spots)

    def shared_with(self, other: "Marks") -> "Marks":
        return Marks(self.yes & other.yes, self.no & other.no)

    def against(self, other: "Marks") -> "Marks":
        """Those of which the other says the opposite."""
        return Marks(self.yes & other.no, self.no & other.yes)

    def opposite(self) -> "Marks":
        return Marks(self.no, self.yes)

    def with_mark(self, spot: int, value: bool | None) -> "Marks":
        rest = self.within(~(1 << spot))
        return rest if value is None else rest.plus(mark(spot, value))


NO_MARKS = Marks()


def mark(spot: int, value: bool) -> Marks:
    return Marks(1 << spot, 0) if value else Marks(0, 1 << spot)


def next_value(value: bool | None) -> bool | None:
    """What one more press makes of a mark. Ruling out is the commoner, and comes first."""
    return {None: False, False: True, True: None}[value]


def each(spots: int) -> list[int]:
    found = []
    while spots:
        found.append((spots & -spots).bit_length() - 1)
        spots &= spots - 1
    return found


def first(spots: int) -> int:
    return (spots & -spots).bit_length() - 1


def facts(marks: Marks, names: Names) -> list[str]:
    return [names[spot][0] for spot in each(marks.yes)] + [names[spot][1] for spot in each(marks.no)]


def read_facts(texts: Iterable[object], names: Names) -> Marks | None:
    """None if one of them is no fact."""
    meanings = {text: (spot, not side) for spot, pair in names.items() for side, text in enumerate(pair)}
    marks = NO_MARKS
    for text in texts:
        if not isinstance(text, str) or text not in meanings:
            return None
        marks = marks.with_mark(*meanings[text])
    return marks
