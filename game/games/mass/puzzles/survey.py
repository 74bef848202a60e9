"""What the marks on a grid show: the pieces of masses that are found, and where a mass may still lie."""

from functools import cache, cached_property, reduce
from operator import and_, or_

from game.core.reasoning.marks import Marks
from game.games.mass.puzzles.givens import line_mask
from game.games.mass.size import Size


class Shape:
    """Neighbourhoods on a grid, for whole sets of holes at once."""

    def __init__(self, size: Size) -> None:
        self.side, self.all = size.side, size.all_holes
        self.bars = [(holes, size.reach(bar) & ~holes) for bar, holes in size.bar_masks.items()]  # And rims.
        self._not_first, self._not_last = (
            self.all & ~line_mask(size, False, at) for at in (0, size.side - 1)
        )

    def beside(self, holes: int) -> int:
        return holes << 1 & self._not_first | holes >> 1 & self._not_last

    def above_and_below(self, holes: int) -> int:
        return holes << self.side & self.all | holes >> self.side

    def corners(self, holes: int) -> int:
        return self.above_and_below(self.beside(holes))

    def rim(self, holes: int) -> int:
        wide = holes | self.beside(holes)
        return (wide | self.above_and_below(wide)) & ~holes

    def groups(self, holes: int) -> list[int]:
        """The parts that hang together by their sides."""
        found = []
        while holes:
            group, grown = 0, holes & -holes
            while grown != group:
                group, grown = grown, (grown | self.beside(grown) | self.above_and_below(grown)) & holes
            found.append(group)
            holes &= ~group
        return found

    def surroundings(self, holes: int) -> int:
        """All that decides how a mass can lie through some of these holes."""
        return union([bar | rim for bar, rim in self.bars if bar & holes])


@cache
def shape_of(size: Size) -> Shape:
    return Shape(size)


class Survey:
    def __init__(self, size: Size, level: int, marks: Marks) -> None:
        self.size, self.marks, self.shape = size, marks, shape_of(size)
        self.unknown = self.shape.all & ~marks.spots
        groups = self.shape.groups(marks.yes)
        self.whole = [group for group in groups if group.bit_count() == size.bar]
        self.pieces = [group for group in groups if group.bit_count() != size.bar]
        self.masses_left = level - len(self.whole)

    @cached_property
    def placings(self) -> list[int]:
        """Those of a mass that is not whole yet: on no empty hole, and touching no other full one."""
        full, empty = self.marks
        return [bar for bar, rim in self.shape.bars if not (bar & empty or rim & full) and bar & ~full]

    def through(self, holes: int) -> list[int]:
        return [bar for bar in self.placings if bar & holes]

    def near(self, holes: int) -> Marks:
        return self.marks.within(self.shape.surroundings(holes))


def union(sets: list[int]) -> int:
    return reduce(or_, sets, 0)


def common(sets: list[int]) -> int:
    """Nothing, if there are none."""
    return reduce(and_, sets) if sets else 0
