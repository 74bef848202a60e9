"""Clues, and what the breaker of a code knows from them."""

from typing import NamedTuple

from game.code.size import STANDARD, Row, Size
from game.core.phrases import Contradiction

Clue = str  # One mark for each place.

FULL_DOT, OPEN_DOT, NO_DOT = MARKS = ("*", "o", ".")
CLUE_KINDS = ("counts", "boxes")


class Turn(NamedTuple):
    guess: Row
    clue: Clue


class BreakerView(NamedTuple):
    """All that the breaker of one game knows."""

    clues: str
    turns: tuple[Turn, ...] = ()
    size: Size = STANDARD

    @property
    def solved(self) -> bool:
        return bool(self.turns) and cracks(self.turns[-1].clue)

    @property
    def cost(self) -> int:
        return len(self.turns)

    def check(self, guess: Row) -> None:
        """Any row may be guessed, even twice."""

    def after(self, guess: Row, answer: Clue) -> "BreakerView":
        return BreakerView(self.clues, (*self.turns, Turn(guess, answer)), self.size)

    def contradiction(self) -> Contradiction | None:
        return None if any(fits(code, self) for code in self.size.codes) else no_code_fits()


def no_code_fits() -> Contradiction:
    return Contradiction("No code fits all of these clues.")


def clue(code: Row, guess: Row, kind: str) -> Clue:
    marks = ""
    for place, symbol in enumerate(guess):
        home = code.find(symbol)
        if home == place:
            marks += FULL_DOT
        elif home >= 0 and guess[home] != symbol and guess.index(symbol) == place:
            marks += OPEN_DOT
        else:
            marks += NO_DOT
    return as_clue(marks, kind)


def as_clue(marks: str, kind: str) -> Clue:
    """With counts, open dots come first, then full ones, then the empty boxes."""
    if kind == "boxes":
        return marks
    return (OPEN_DOT * marks.count(OPEN_DOT) + FULL_DOT * marks.count(FULL_DOT)).ljust(len(marks), NO_DOT)


def cracks(given: Clue) -> bool:
    return set(given) == {FULL_DOT}


def fits(code: Row, view: BreakerView) -> bool:
    return all(clue(code, turn.guess, view.clues) == turn.clue for turn in view.turns)


def wrong_turns(code: Row, view: BreakerView) -> list[int]:
    """The indexes of the turns whose clue is not the one that this code gives."""
    return [at for at, turn in enumerate(view.turns) if clue(code, turn.guess, view.clues) != turn.clue]
