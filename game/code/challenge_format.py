"""A code and the guesses at it, as the digits of a challenge."""

from game.code.clues import CLUE_KINDS
from game.code.rules import GUESS_LIMITS, Rules
from game.code.size import STANDARD, Row
from game.core.game import Digit, DigitReader, Solo

_ROWS = STANDARD.symbols**STANDARD.places


class CodeChallenges:
    """For the standard size."""

    number = 0

    def digits(self, solo: Solo) -> list[Digit]:
        rules = solo.rules
        assert isinstance(rules, Rules) and rules.size == STANDARD
        return [
            (CLUE_KINDS.index(rules.clues), len(CLUE_KINDS)),
            (GUESS_LIMITS.index(rules.guesses), len(GUESS_LIMITS)),
            *((_number(row), _ROWS) for row in (solo.secret, *solo.guesses)),
        ]

    def read(self, digits: DigitReader) -> Solo:
        clues = CLUE_KINDS[digits.take(len(CLUE_KINDS))]
        rules = Rules(GUESS_LIMITS[digits.take(len(GUESS_LIMITS))], 1, clues)
        secret, guesses = _row(digits.take(_ROWS)), []
        while digits.more:
            guesses.append(_row(digits.take(_ROWS)))
        return Solo(rules, secret, tuple(guesses))


def _number(row: Row) -> int:
    """Eight symbols make each row a number in octal."""
    return int("".join(str(STANDARD.digits.index(symbol)) for symbol in row), 8)


def _row(number: int) -> Row:
    return "".join(STANDARD.digits[int(digit)] for digit in f"{number:04o}")
