"""What follows from one row and its dots, and from two rows together."""

from collections.abc import Iterator
from typing import NamedTuple

from game.core.reasoning.marks import NO_MARKS, Marks, each
from game.core.reasoning.solver import FAIR, KEEN, PLAIN, Breach, Deduction
from game.games.code import spots
from game.games.code.clues import BLURRED_DOT, FULL_DOT, NO_DOT, OPEN_DOT, Turn
from game.games.code.size import Size


class Clued(NamedTuple):
    """A row as sets of spots."""

    number: int  # Among the givens, from 0.
    symbols: int
    cells: int  # Each symbol in the place that it has here.
    dots: int
    full: int | None  # Unknown where the dots are blurred.
    single: int  # The symbols that it holds only once.
    plain: bool  # No symbol of it can earn two dots.
    turn: Turn


def clued(number: int, turn: Turn, size: Size) -> Clued:
    guess, clue = turn
    cells = spots.cells_of(guess)
    symbols = spots.symbols_of(cells)
    single = sum(1 << spots.spot_of(symbol) for symbol in guess if guess.count(symbol) == 1)
    dots, plain = len(clue) - clue.count(NO_DOT), single == symbols or not size.repeats
    full = None if BLURRED_DOT in clue else clue.count(FULL_DOT)
    return Clued(number, symbols, cells, dots, full, single, plain, turn)


def by_boxes(row: Clued, marks: Marks) -> Iterator[Deduction]:
    guess, clue = row.turn
    dotted = {symbol for symbol, box in zip(guess, clue, strict=True) if box != NO_DOT}
    said = NO_MARKS
    for place, (symbol, box) in enumerate(zip(guess, clue, strict=True)):
        if symbol not in dotted or box == OPEN_DOT:
            said = said.with_mark(spots.spot_of(symbol), symbol in dotted)
        if symbol in dotted:
            said = said.with_mark(spots.spot_of(symbol, place), box == FULL_DOT)
    if (new := said.within(~marks.spots)).spots:
        yield Deduction("boxes", PLAIN, new, givens=(row.number,))


def at_a_glance(row: Clued, marks: Marks) -> Iterator[Deduction]:
    if not (unknown := row.symbols & ~marks.spots):
        return
    if not row.dots:
        yield Deduction("empty-row", PLAIN, Marks(no=unknown), givens=(row.number,))
    elif row.dots == len(row.turn.guess):
        yield Deduction("full-row", PLAIN, Marks(yes=unknown), givens=(row.number,))


def by_counting(row: Clued, marks: Marks) -> Iterator[Deduction]:
    yes, no = marks
    if not (unknown := row.symbols & ~(yes | no)) or row.dots in (0, len(row.turn.guess)):
        return
    if (row.symbols & yes).bit_count() == row.dots:
        yield Deduction("dots-explained", PLAIN, Marks(no=unknown), Marks(row.symbols & yes), (row.number,))
    elif _most_dots(row, no) == row.dots:
        yield Deduction("dots-needed", PLAIN, Marks(unknown), Marks(no=row.symbols & no), (row.number,))


def by_open_dots(row: Clued, marks: Marks) -> Iterator[Deduction]:
    if row.dots and row.full == 0 and (unknown := row.cells & ~marks.spots):
        yield Deduction("open-dots", PLAIN, Marks(no=unknown), givens=(row.number,))


def by_full_dots(row: Clued, marks: Marks) -> Iterator[Deduction]:
    yes, no = marks
    if not row.full:
        return
    cited = (row.number,)
    if unknown := row.cells & ~(yes | no):
        if (row.cells & yes).bit_count() == row.full:
            yield Deduction("full-dots-explained", FAIR, Marks(no=unknown), Marks(row.cells & yes), cited)
        elif (row.cells & ~no).bit_count() == row.full:
            yield Deduction("full-dots-needed", FAIR, Marks(unknown), Marks(no=row.cells & no), cited)
    if row.dots == row.full:
        for cell in each(row.cells):
            symbol = 1 << cell % spots.WIDTH & row.single
            if symbol & yes and unknown >> cell & 1:
                yield Deduction("only-full-dots", FAIR, Marks(1 << cell), Marks(symbol), cited)
            elif symbol & ~(yes | no) and no >> cell & 1:
                yield Deduction("only-full-dots", FAIR, Marks(no=symbol), Marks(no=1 << cell), cited)


def by_the_rest(row: Clued, marks: Marks, size: Size) -> Iterator[Deduction]:
    """Where a code has no repeats, what a row lacks of it comes from the symbols that are not in the row."""
    yes, no = marks
    others, lacking = (1 << size.symbols) - 1 & ~row.symbols, size.places - row.dots
    if size.repeats or not (unknown := others & ~(yes | no)):
        return
    if (others & yes).bit_count() == lacking:
        yield Deduction("outside-row", FAIR, Marks(no=unknown), Marks(others & yes), (row.number,))
    elif (others & ~no).bit_count() == lacking:
        yield Deduction("outside-row", FAIR, Marks(unknown), Marks(no=others & no), (row.number,))


def breach_of(row: Clued, marks: Marks) -> Breach | None:
    yes, no = marks
    if (row.symbols & yes).bit_count() > row.dots:
        return Breach("too-many-dots", Marks(row.symbols & yes), (row.number,))
    if _most_dots(row, no) < row.dots:
        return Breach("too-few-dots", Marks(no=row.symbols & no), (row.number,))
    if row.full is None:
        return None
    if (row.cells & yes).bit_count() > row.full:
        return Breach("too-many-full", Marks(row.cells & yes), (row.number,))
    if (row.cells & ~no).bit_count() < row.full:
        return Breach("too-few-full", Marks(no=row.cells & no), (row.number,))
    return None


def _most_dots(row: Clued, out: int) -> int:
    if row.plain:
        return (row.symbols & ~out).bit_count()
    return (row.cells & ~spots.in_every_place(out & spots.LINE, len(row.turn.guess))).bit_count()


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
