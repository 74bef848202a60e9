"""What follows from two rows together."""

from collections.abc import Iterator

from game.code.puzzles.rows import Clued
from game.code.size import Size
from game.core.marks import Marks
from game.core.reasoning import KEEN, Deduction


def by_difference(more: Clued, fewer: Clued, marks: Marks) -> Iterator[Deduction]:
    """What two rows share earns the same dots in both, so the rest must account for the difference."""
    yes, no = marks
    own, other = more.symbols & ~fewer.symbols, fewer.symbols & ~more.symbols
    unknown = (own | other) & ~(yes | no)
    if not (unknown and own and other and more.symbols & fewer.symbols):
        return
    if (own & ~no).bit_count() - (other & yes).bit_count() == more.dots - fewer.dots:
        by_one = own.bit_count() == other.bit_count() == 1
        proved, basis = Marks(own & unknown, other & unknown), Marks(other & yes, own & no)
        yield Deduction(
            "one-change" if by_one else "comparing", KEEN, proved, basis, (more.number, fewer.number)
        )


def by_adding_up(one: Clued, other: Clued, marks: Marks, size: Size) -> Iterator[Deduction]:
    """Rows that share only symbols that are out count different parts of the code."""
    yes, no = marks
    shared, rest = one.symbols & other.symbols, (1 << size.symbols) - 1 & ~(one.symbols | other.symbols)
    if shared & ~no or not (unknown := rest & ~(yes | no)):
        return
    lacking, cited = size.places - one.dots - other.dots, (one.number, other.number)
    if (rest & yes).bit_count() == lacking:
        yield Deduction("adding-up", KEEN, Marks(no=unknown), Marks(rest & yes, shared), cited)
    elif not size.repeats and (rest & ~no).bit_count() == lacking:
        yield Deduction("adding-up", KEEN, Marks(unknown), Marks(no=shared | rest & no), cited)
