"""A code and the guesses at it, as the digits of a challenge."""

from game.core.digits import Digit, DigitReader
from game.core.game import Solo
from game.games.code.clues import CLUE_KINDS
from game.games.code.rules import GUESS_LIMITS, Rules
from game.games.code.size import STANDARD, Row, Size

# Codes that were sent rely on these, whatever sizes may come later.
_PLACES, _SYMBOLS = (3, 4, 5), (4, 5, 6, 7, 8, 9, 10)


class CodeChallenges:
    number = 0

    def digits(self, solo: Solo) -> list[Digit]:
        rules = solo.rules
        assert isinstance(rules, Rules)
        size = rules.size
        return [
            *([] if size == STANDARD else size_digits(size)),
            (CLUE_KINDS.index(rules.clues), len(CLUE_KINDS)),
            (GUESS_LIMITS.index(rules.guesses), len(GUESS_LIMITS)),
            *(digit for row in (solo.secret, *solo.guesses) for digit in row_digits(size, row)),
        ]

    def read(self, digits: DigitReader, sized: bool) -> Solo:
        size = read_size(digits) if sized else STANDARD
        clues = CLUE_KINDS[digits.take(len(CLUE_KINDS))]
        rules = Rules(GUESS_LIMITS[digits.take(len(GUESS_LIMITS))], 1, clues, size)
        secret, guesses = read_row(size, digits), []
        while digits.more:
            guesses.append(read_row(size, digits))
        return Solo(rules, secret, tuple(guesses))


def size_digits(size: Size) -> list[Digit]:
    return [
        (_PLACES.index(size.places), len(_PLACES)),
        (_SYMBOLS.index(size.symbols), len(_SYMBOLS)),
        (size.repeats, 2),
    ]


def read_size(digits: DigitReader) -> Size:
    places, symbols = _PLACES[digits.take(len(_PLACES))], _SYMBOLS[digits.take(len(_SYMBOLS))]
    return Size(places, symbols, bool(digits.take(2))).checked()


def row_digits(size: Size, row: Row) -> list[Digit]:
    """The last place first."""
    return [(size.digits.index(symbol), size.symbols) for symbol in reversed(row)]


def read_row(size: Size, digits: DigitReader) -> Row:
    return "".join(size.digits[digits.take(size.symbols)] for _ in range(size.places))[::-1]
