"""A layout and the guesses at it, as the digits of a challenge."""

from game.core.digits import Digit, DigitReader
from game.core.game import Solo
from game.games.mass.rules import Rules
from game.games.mass.size import LEVELS, STANDARD, Size

# Codes that were sent rely on this order, whatever sizes may come later.
_SIZES = [Size(side, bar) for side in (6, 7, 8, 9, 10) for bar in (3, 4)]


class MassChallenges:
    number = 1

    def digits(self, solo: Solo) -> list[Digit]:
        assert isinstance(solo.rules, Rules)
        size = solo.rules.size
        return [
            *([] if size == STANDARD else [size_digit(size)]),
            (len(solo.secret) - 1, len(LEVELS)),
            *((size.bars.index(bar), len(size.bars)) for bar in solo.secret),
            *((hole, size.holes) for hole in solo.guesses),
        ]

    def read(self, digits: DigitReader, sized: bool) -> Solo:
        size = read_size(digits) if sized else STANDARD
        level, guesses = digits.take(len(LEVELS)) + 1, []
        layout = tuple(size.bars[digits.take(len(size.bars))] for _ in range(level))
        while digits.more:
            guesses.append(digits.take(size.holes))
        return Solo(Rules((level,), 1, size), layout, tuple(guesses))


def size_digit(size: Size) -> Digit:
    return _SIZES.index(size), len(_SIZES)


def read_size(digits: DigitReader) -> Size:
    return _SIZES[digits.take(len(_SIZES))]
