"""The clue that a code gives to a guess."""

from typing import NamedTuple

from game.games.code.size import Row

Clue = str  # One mark for each place.

FULL_DOT, OPEN_DOT, NO_DOT = MARKS = ("*", "o", ".")
BLURRED_DOT = "?"  # On a trail: a dot that does not say which kind it is.
CLUE_KINDS = ("counts", "boxes")


class Turn(NamedTuple):
    guess: Row
    clue: Clue


def clue(code: Row, guess: Row, kind: str) -> Clue:
    """Each peg of the code earns one dot at most: exact places first, then from the left."""
    marks, unmatched = "", [hidden for hidden, symbol in zip(code, guess, strict=True) if hidden != symbol]
    for hidden, symbol in zip(code, guess, strict=True):
        if hidden == symbol:
            marks += FULL_DOT
        elif symbol in unmatched:
            marks += OPEN_DOT
            unmatched.remove(symbol)
        else:
            marks += NO_DOT
    return as_clue(marks, kind)


def as_clue(marks: str, kind: str) -> Clue:
    """With counts, open dots come first, then full ones, then the empty boxes."""
    if kind == "boxes":
        return marks
    return (OPEN_DOT * marks.count(OPEN_DOT) + FULL_DOT * marks.count(FULL_DOT)).ljust(len(marks), NO_DOT)


def blurred(given: Clue) -> Clue:
    return (BLURRED_DOT * (len(given) - given.count(NO_DOT))).ljust(len(given), NO_DOT)


def cracks(given: Clue) -> bool:
    return set(given) == {FULL_DOT}
