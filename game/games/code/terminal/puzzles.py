"""Puzzles of Code as people write them: rows with marks, or with words as in a lock riddle."""

import re

from game.core.commands import Reading
from game.core.reasoning.puzzle import read_each
from game.core.text.parsing import choice
from game.core.text.phrases import Refusal, quoted
from game.games.code.breaker import BreakerView
from game.games.code.clues import FULL_DOT, NO_DOT, OPEN_DOT, Turn
from game.games.code.notation import Notation
from game.games.code.puzzles.puzzle import KINDS, ROWS, CodePuzzle
from game.games.code.rules import read_rules
from game.games.code.size import DIGITS, Size
from game.games.code.spots import MOST_ROWS
from game.games.code.terminal.riddles import riddle
from game.games.code.terminal.riddles.turns import read_given


def read_puzzle(kind: object, fields: dict[str, object], givens: list[str]) -> CodePuzzle:
    rules = read_rules(fields)
    turns = read_each(givens, lambda text: _turn(rules.notation, text), MOST_ROWS)
    kind = ROWS if kind is None else choice("kind", kind, KINDS)
    return CodePuzzle(kind, BreakerView(rules.clues, turns, rules.size))


def read_riddle(text: str) -> tuple[CodePuzzle, list[Reading]] | None:
    """A lock has the ten digits."""
    if not (read := riddle.read_riddle(text)):
        return None
    turns, readings = read
    return CodePuzzle(ROWS, BreakerView("counts", turns, Size(len(turns[0].guess), len(DIGITS)))), readings


def _turn(notation: Notation, text: str) -> Turn:
    # Every wording has a letter that is neither a symbol nor a mark.
    if re.search("[k-np-z]", text.lower()) and re.search(r"\d", text):
        return read_given(notation, text)
    row, marks = notation.split_answer(text)
    if not marks:
        example = f"{notation.size.codes[0]} {(OPEN_DOT + FULL_DOT).ljust(notation.size.places, NO_DOT)}"
        raise Refusal(
            "{text} is not a row with its clue, such as {example}", text=quoted(text), example=example
        )
    return Turn(notation.parse_guess(row), notation.parse_answer(marks))
