"""Rows and clues in words, with symbols as they are shown."""

from game.core.text.parsing import normalize
from game.core.text.phrases import Phrase, spelled
from game.core.text.translation import number, sentence, tr
from game.games.code.clues import FULL_DOT, NO_DOT, OPEN_DOT, Turn
from game.games.code.size import DIGITS, JUNIOR, LETTERS, Size
from game.screens.common.context import Context

_SYMBOL_BLANKS = ("symbol", "row", "better")


def style_option(size: Size) -> str:
    """Junior has a look of its own, so that a child's shapes and a parent's numbers both stay."""
    return "junior_symbols" if size == JUNIOR else "symbols"


def style_of(context: Context, size: Size) -> str:
    return str(context.settings.choices[style_option(size)])


def how_to_hide(size: Size) -> str:
    if size.repeats:
        return tr("Choose {places} symbols. They may repeat.", places=spelled(size.places))
    return tr("Choose {places} different symbols.", places=spelled(size.places))


def what_is_hidden(size: Size) -> str:
    if size.repeats:
        return tr("The code has {places} symbols, which may repeat.", places=spelled(size.places))
    return tr("The code has {places} different symbols.", places=spelled(size.places))


def clue_kinds() -> dict[str, str]:
    return {"counts": tr("How many"), "boxes": tr("Box by box")}


def row(symbols: str, style: str) -> str:
    if style == "pegs":
        shapes = (
            tr("heart"),
            tr("triangle"),
            tr("star"),
            tr("square"),
            tr("drop"),
            tr("diamond"),
            tr("cross"),
            tr("moon"),
            tr("bolt"),
            tr("ring"),
        )
        return ", ".join(shapes[DIGITS.index(symbol)] for symbol in symbols)
    return " ".join(symbols.translate(str.maketrans(DIGITS, LETTERS)) if style == "letters" else symbols)


def symbol_of(key: str, size: Size) -> str | None:
    return dict(zip(size.digits + size.letters, size.digits * 2, strict=True)).get(normalize(key))


def marks() -> dict[str, str]:
    return {FULL_DOT: tr("right place"), OPEN_DOT: tr("wrong place"), NO_DOT: tr("no match")}


def clue(given: str, kind: str) -> str:
    if kind == "boxes":
        return ", ".join(marks()[mark] for mark in given) + "."
    return tr(
        "{full} in the right place, {open} in the wrong place.",
        full=given.count(FULL_DOT),
        open=given.count(OPEN_DOT),
    )


def explanation(turn: Turn, kind: str, style: str) -> str:
    if kind == "boxes" and style == "pegs" and len(turn.clue) > 4:  # Their names would not fit on a phone.
        return sentence(clue(turn.clue, kind))
    if kind == "boxes":
        return " ".join(f"{row(symbol, style)}: {marks()[mark]}." for symbol, mark in zip(*turn, strict=True))
    if turn.clue == NO_DOT * len(turn.clue):
        return tr("No dots: none of these symbols is in the code.")
    full, open_dots, said = turn.clue.count(FULL_DOT), turn.clue.count(OPEN_DOT), []
    if full == 1:
        said.append(tr("Full dot: one symbol is in place."))
    elif full:
        said.append(tr("Full dots: {full} symbols are in place.", full=full))
    if open_dots == 1:
        said.append(tr("Open dot: one belongs elsewhere in the row."))
    elif open_dots:
        said.append(tr("Open dots: {open} belong elsewhere in the row.", open=open_dots))
    if len(turn.clue) not in (full, open_dots):
        said.append(tr("Dots do not say which."))
    return " ".join(said)


def phrase(said: Phrase, style: str) -> str:
    def shown(name: str, value: object) -> object:
        if name in _SYMBOL_BLANKS:
            return row(str(value), style)
        return number(value) if isinstance(value, int) else value

    return sentence(tr(said.template, **{name: shown(name, value) for name, value in said.values.items()}))
