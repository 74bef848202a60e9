"""What follows from the marks alone, since a code fills each of its places with one symbol."""

from collections.abc import Iterator

from game.core.reasoning.marks import Marks, each
from game.core.reasoning.solver import PLAIN, Breach, Deduction
from game.games.code import spots
from game.games.code.size import Size


def by_length(marks: Marks, size: Size) -> Iterator[Deduction]:
    symbols = (1 << size.symbols) - 1
    inside, out = marks.within(symbols)
    if not (unknown := symbols & ~(inside | out)):
        return
    if inside.bit_count() == size.places:
        yield Deduction("all-found", PLAIN, Marks(no=unknown), Marks(inside))
    elif not size.repeats and size.symbols - out.bit_count() == size.places:
        yield Deduction("just-enough", PLAIN, Marks(unknown), Marks(no=out))


def by_elimination(marks: Marks, size: Size) -> Iterator[Deduction]:
    yes, no = marks
    symbols = (1 << size.symbols) - 1
    for symbol in each(symbols & ~no):
        column = spots.in_every_place(1 << symbol, size.places)
        left = column & ~no
        if yes >> symbol & 1:
            if left.bit_count() == 1 and not left & yes:
                yield Deduction(
                    "one-place", PLAIN, Marks(left), Marks(1 << symbol, column & no), focus=column
                )
        elif not left:
            yield Deduction("no-place", PLAIN, Marks(no=1 << symbol), Marks(no=column), focus=column)
    for place in range(size.places):
        line = spots.in_place(symbols, place)
        if (left := line & ~no).bit_count() == 1 and not left & yes:
            yield Deduction("one-symbol", PLAIN, Marks(left), Marks(no=line & no), focus=line)


def breach_of(marks: Marks, size: Size) -> Breach | None:
    yes, no = marks
    symbols = (1 << size.symbols) - 1
    if (yes & symbols).bit_count() > size.places:
        return Breach("too-many-symbols", Marks(yes & symbols))
    if not size.repeats and (symbols & ~no).bit_count() < size.places:
        return Breach("too-few-symbols", Marks(no=no & symbols))
    for place in range(size.places):
        if not (line := spots.in_place(symbols, place)) & ~no:
            return Breach("empty-place", Marks(no=line), focus=line)
    for symbol in each(yes & symbols):
        if not (column := spots.in_every_place(1 << symbol, size.places)) & ~no:
            return Breach("homeless", Marks(1 << symbol, column), focus=column)
    return None
