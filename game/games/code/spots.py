"""What can be marked in Code: a symbol as in or out, a symbol in a place, and a row as the false one.

The spots lie in lines of ten, one for each symbol: first the line of in and out, then one for each place.
After the spots of the rows come those of a guess, for a puzzle that asks for one.
"""

from collections.abc import Sequence

from game.core.reasoning.marks import Marks, Names, each
from game.core.reasoning.trail import KeyNames
from game.games.code.size import DIGITS, PLACES, Row, Size

WIDTH = len(DIGITS)
LINE = (1 << WIDTH) - 1
FIRST_ROW = WIDTH * (max(PLACES) + 1)
MOST_ROWS = 40
FIRST_GUESS = FIRST_ROW + MOST_ROWS
GRID = (1 << FIRST_ROW) - 1
CELLS = GRID & ~LINE
ROWS = (1 << MOST_ROWS) - 1 << FIRST_ROW
GUESS = GRID << FIRST_GUESS  # It is laid out as the grid is.
NO_SYMBOL = " "


def spot_of(symbol: str, place: int | None = None) -> int:
    return DIGITS.index(symbol) + (0 if place is None else WIDTH * (place + 1))


def symbol_of(spot: int) -> str:
    return DIGITS[spot % WIDTH]


def place_number(spot: int) -> int:
    """From 1. The line of in and out has 0."""
    return spot // WIDTH


def of_symbol(symbol: str, size: Size) -> int:
    return (bit := 1 << spot_of(symbol)) | in_every_place(bit, size.places)


def of_rows(count: int) -> int:
    return (1 << count) - 1 << FIRST_ROW


def rows_in(spots: int) -> tuple[int, ...]:
    return tuple(each((spots & ROWS) >> FIRST_ROW))


def symbols_in(spots: int) -> str:
    return "".join(map(symbol_of, each(spots)))


def in_place(symbols: int, place: int) -> int:
    return symbols << WIDTH * (place + 1)


def in_every_place(symbols: int, places: int) -> int:
    return symbols * _COLUMNS[places]


def symbols_of(cells: int) -> int:
    """The symbols that have a spot among these, in any place."""
    symbols, cells = 0, cells & GRID
    while cells := cells >> WIDTH:
        symbols |= cells & LINE
    return symbols


def cells_of(row: Row) -> int:
    return sum(1 << spot_of(symbol, place) for place, symbol in enumerate(row) if symbol != NO_SYMBOL)


def placed_row(marks: Marks, size: Size) -> str:
    """For each place, the symbol that is marked as being there."""
    lines = (marks.yes & in_place(LINE, place) for place in range(size.places))
    return "".join(symbols_in(line)[:1] or NO_SYMBOL for line in lines)


def guessed_row(marks: Marks, size: Size) -> str:
    return placed_row(Marks(marks.yes >> FIRST_GUESS), size)


def as_guess(row: str) -> Marks:
    return Marks(cells_of(row) << FIRST_GUESS)


def grid_of(size: Size) -> int:
    symbols = (1 << size.symbols) - 1
    return symbols | in_every_place(symbols, size.places)


def common_to(codes: Sequence[Row], size: Size) -> Marks:
    """The marks that are true of all these codes."""
    yes = no = grid_of(size)
    for cells in map(cells_of, codes):
        held = cells | symbols_of(cells)
        yes, no = yes & held, no & ~held
    return Marks(yes, no)


def closed(marks: Marks, size: Size) -> Marks:
    """A placed symbol is in, and has its place to itself. One that is out is in no place."""
    yes, no = marks
    cells, everything = yes & CELLS, (1 << size.symbols) - 1
    no |= in_every_place(no & LINE, size.places)
    for spot in each(cells):
        symbol = 1 << spot % WIDTH
        rivals = everything << spot - spot % WIDTH
        rivals |= 0 if size.repeats else in_every_place(symbol, size.places)
        yes, no = yes | symbol, no | rivals & ~(1 << spot)
    return Marks(yes, no)


def with_mark(marks: Marks, spot: int, value: bool | None, size: Size) -> Marks:
    """The newest mark stands, and rubs out those that it contradicts."""
    marks = marks.with_mark(spot, None)
    if value is None:
        return marks
    new = closed(Marks().with_mark(spot, value), size)
    rivals = marks.against(new)
    if spot >= FIRST_ROW and value:
        rivals = marks.within(marks.yes & ROWS)
    return marks.minus(rivals).with_mark(spot, value)


def names(size: Size, rows: int = 0, guess: bool = False) -> Names:
    found = {spot_of(symbol): (f"{symbol} in", f"{symbol} out") for symbol in size.digits}
    for place in range(size.places):
        for symbol in size.digits:
            found[spot_of(symbol, place)] = f"{symbol} at {place + 1}", f"{symbol} not at {place + 1}"
            if guess:
                name = f"guess place {place + 1}:"
                found[FIRST_GUESS + spot_of(symbol, place)] = f"{name} {symbol}", f"{name} not {symbol}"
    return found | {FIRST_ROW + row: (f"row {row + 1} false", f"row {row + 1} true") for row in range(rows)}


def key_names(size: Size) -> KeyNames:
    """On a trail, the questions whose answers turn up rows. Codes rely on this order."""
    symbols = {1 << spot_of(symbol): f"symbol {symbol}" for symbol in size.digits}
    return symbols | {in_place(sum(symbols), place): f"place {place + 1}" for place in range(size.places)}


_COLUMNS = {places: sum(in_place(1, place) for place in range(places)) for places in PLACES}
