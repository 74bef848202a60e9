"""A sentence for each technique of Code, and a clause for each way in which marks can break a rule."""

from collections.abc import Callable

from game.core.reasoning.explainer import joined
from game.core.reasoning.marks import Marks, first
from game.core.reasoning.solver import Breach, Deduction
from game.core.text.phrases import spelled
from game.core.text.translation import tr
from game.games.code import spots
from game.games.code.breaker import BreakerView
from game.games.code.puzzles.rows import Clued, clued
from game.games.code.size import Size

Naming = Callable[[int], str]  # The symbols of some spots, as a list in words.
Knowing = Callable[[Marks], str]  # A sentence that recalls some marks.


def dots(count: int) -> str:
    if count > 1:
        return tr("{count} dots", count=spelled(count))
    return tr("one dot") if count else tr("no dots")


def full_dots(count: int) -> str:
    if count > 1:
        return tr("{count} full dots", count=spelled(count))
    return tr("one full dot") if count else ""


def open_dots(count: int) -> str:
    if count > 1:
        return tr("{count} open dots", count=spelled(count))
    return tr("one open dot") if count else ""


def _symbols(count: int) -> str:
    if count > 1:
        return tr("{count} symbols", count=spelled(count))
    return tr("one symbol") if count else tr("nothing")


def reason(step: Deduction, view: BreakerView, named: Naming, known: Knowing) -> str:
    rows = [clued(given, view.turns[given], view.size) for given in step.givens]
    basis = step.basis.within(spots.GRID)
    if step.technique == "adding-up":
        shared = rows[0].symbols & rows[1].symbols  # They are out, and the sum is right only for that.
        added = _added_up(rows[0], rows[1], view.size)
        return joined(known(basis.within(shared)), added, known(basis.within(~shared)))
    if len(rows) == 2:
        return joined(_compared(rows[0], rows[1], named), known(basis))
    if not rows:
        return _of_the_marks(step, view.size, named)
    said, needs_basis = _of_a_row(step, rows[0], view.size, named)
    return joined(said, known(basis) if needs_basis else "")


def _of_the_marks(step: Deduction, size: Size, named: Naming) -> str:
    match step.technique:
        case "all-found":
            return tr("{symbols} fill the whole code.", symbols=named(step.basis.yes))
        case "just-enough":
            return tr(
                "Only {count} symbols are left, and the code needs them all.", count=spelled(size.places)
            )
        case "one-place":
            return tr("{symbol} is in the code, and has one place left.", symbol=named(step.marks.yes))
        case "no-place":
            return tr("{symbol} has no place left.", symbol=named(step.marks.no))
    return tr("Only one symbol is left for place {place}.", place=spots.place_number(first(step.focus)))


def _of_a_row(step: Deduction, row: Clued, size: Size, named: Naming) -> tuple[str, bool]:
    """And whether the marks that it rests on need saying."""
    blanks = {"row": row.number + 1, "dots": dots(row.dots), "full": full_dots(row.full or 0)}
    match step.technique:
        case "boxes":
            return tr(
                "Each box of row {row} judges one peg: in its place, elsewhere, or out.", **blanks
            ), False
        case "empty-row":
            return tr("Row {row} got no dots.", **blanks), False
        case "full-row":
            return tr("Every peg of row {row} got a dot.", **blanks), False
        case "dots-explained":
            return tr("Row {row} has only {dots}.", **blanks), True
        case "dots-needed":
            return tr("Row {row} needs {dots}.", **blanks), True
        case "open-dots":
            return tr(
                "Row {row} has no full dot, so none of its pegs is in the right place.", **blanks
            ), False
        case "full-dots-explained":
            return tr("Row {row} has only {full}.", **blanks), True
        case "full-dots-needed":
            return tr(
                "Row {row} needs {full}, and only that many of its pegs can still be in place.", **blanks
            ), False
        case "only-full-dots" if row.single != row.symbols:  # A spare copy is neither in place nor out.
            blanks["symbol"] = named(step.marks.spots)
            return tr("Row {row} has no open dot, so {symbol} is in place or out.", **blanks), True
        case "only-full-dots":
            return tr("Row {row} has no open dot, so each of its pegs is in place or out.", **blanks), True
    rest = _symbols(size.places - row.dots)
    text = tr("Row {row} has {dots}, so the code takes {rest} from outside it.", **blanks, rest=rest)
    return (joined(text, tr("Only that many are left there.")), False) if step.marks.yes else (text, True)


def _added_up(one: Clued, other: Clued, size: Size) -> str:
    low, high = sorted((one.number + 1, other.number + 1))
    blanks = {"low": low, "high": high, "dots": dots(one.dots + other.dots)}
    return joined(
        tr("Rows {low} and {high} share nothing else, and have {dots} in all.", **blanks)
        if one.symbols & other.symbols
        else tr("Rows {low} and {high} count different symbols, and have {dots} in all.", **blanks),
        tr("The code takes {rest} from outside them.", rest=_symbols(size.places - one.dots - other.dots)),
    )


def _compared(one: Clued, other: Clued, named: Naming) -> str:
    if one.dots < other.dots:
        one, other = other, one
    own, others = named(one.symbols & ~other.symbols), named(other.symbols & ~one.symbols)
    blanks = {"row": one.number + 1, "other": other.number + 1, "own": own, "others": others}
    if one.dots == other.dots:
        return tr(
            "Row {row} has the pegs of row {other}, but {own} instead of {others}. It got just as many dots.",
            **blanks,
        )
    gain = dots(one.dots - other.dots)
    return tr(
        "Row {row} has the pegs of row {other}, but {own} instead of {others}. It got {dots} more.",
        **blanks,
        dots=gain,
    )


def breach(broken: Breach, size: Size, named: Naming) -> str:
    row = broken.givens[0] + 1 if broken.givens else 0
    match broken.kind:
        case "too-many-dots":
            return tr("row {row} would have more dots than it has", row=row)
        case "too-few-dots":
            return tr("row {row} has too few pegs left for its dots", row=row)
        case "too-many-full":
            return tr("row {row} would have more full dots than it has", row=row)
        case "too-few-full":
            return tr("row {row} has too few pegs in place for its full dots", row=row)
        case "too-many-symbols":
            return tr("the code would have more than {count} symbols", count=spelled(size.places))
        case "too-few-symbols":
            return tr("too few symbols are left to fill the code")
        case "empty-place":
            return tr("no symbol is left for place {place}", place=spots.place_number(first(broken.focus)))
    return tr("{symbol} is in the code with no place left", symbol=named(broken.basis.yes))
