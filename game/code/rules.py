"""Code: rows, clues, and what the players know. A row is four digits from 1 to 8, as text."""

from functools import cache
from itertools import permutations
from typing import NamedTuple

from game.core.notation import normalize
from game.core.phrases import Refusal, quoted

SYMBOLS = "12345678"
LETTERS = "ABCDEFGH"
LENGTH = 4
FULL_DOT, OPEN_DOT, NO_DOT = "*", "o", "."
CRACKED = FULL_DOT * LENGTH
CLUE_KINDS = ("counts", "boxes")
GUESS_LIMITS = (8, 10, 12)
MOST_GAMES = 12

_TO_DIGITS = str.maketrans(LETTERS, SYMBOLS, ",-")


class Rules(NamedTuple):
    guesses: int = 10
    games: int = 2
    clues: str = "counts"


class Turn(NamedTuple):
    guess: str
    clue: str


class BreakerView(NamedTuple):
    """All that the breaker of one game knows."""

    clues: str
    turns: tuple[Turn, ...] = ()


class Board(NamedTuple):
    """One game as a player sees it. `code` is set for its maker, and for everyone once the game is over."""

    maker: int
    turns: tuple[Turn, ...]
    over: bool
    points: int
    code: str | None
    unseen: bool  # The maker keeps the code in their head and gives the clues.

    @property
    def cracked(self) -> bool:
        return bool(self.turns) and self.turns[-1].clue == CRACKED


class View(NamedTuple):
    """A match as one player, or an onlooker, sees it."""

    rules: Rules
    boards: tuple[Board, ...]


@cache
def all_codes() -> tuple[str, ...]:
    return tuple(map("".join, permutations(SYMBOLS, LENGTH)))


def clue(code: str, guess: str, kind: str) -> str:
    marks = ""
    for place, symbol in enumerate(guess):
        home = code.find(symbol)
        if home == place:
            marks += FULL_DOT
        elif home >= 0 and guess[home] != symbol and guess.index(symbol) == place:
            marks += OPEN_DOT
        else:
            marks += NO_DOT
    return marks if kind == "boxes" else in_order(marks)


def in_order(marks: str) -> str:
    """Open dots first, then full ones, then the empty boxes."""
    return (OPEN_DOT * marks.count(OPEN_DOT) + FULL_DOT * marks.count(FULL_DOT)).ljust(LENGTH, NO_DOT)


def fits(code: str, view: BreakerView) -> bool:
    return all(clue(code, turn.guess, view.clues) == turn.clue for turn in view.turns)


def is_possible(view: BreakerView) -> bool:
    return any(fits(code, view) for code in all_codes())


def wrong_turns(code: str, view: BreakerView) -> list[int]:
    """The indexes of the turns whose clue is not the one that this code gives."""
    return [at for at, turn in enumerate(view.turns) if clue(code, turn.guess, view.clues) != turn.clue]


def parse_guess(text: str) -> str:
    row = normalize(text).translate(_TO_DIGITS)
    if any(symbol not in SYMBOLS for symbol in row):
        raise Refusal("{text} has a symbol that is not 1-8 or A-H.", text=quoted(text))
    if len(row) != LENGTH:
        raise Refusal("A row needs four symbols, and this one has {count}.", count=len(row))
    return row


def parse_code(text: str) -> str:
    row = parse_guess(text)
    if len(set(row)) != LENGTH:
        raise Refusal("A code cannot repeat a symbol. Choose four different ones.")
    return row


def parse_clue(text: str, kind: str) -> str:
    marks = normalize(text).lower()
    if len(marks) != LENGTH or any(mark not in FULL_DOT + OPEN_DOT + NO_DOT for mark in marks):
        raise Refusal(
            "{text} is not a clue. Give four marks: * (full dot), o (open dot) or . (empty).",
            text=quoted(text),
        )
    return marks if kind == "boxes" else in_order(marks)
