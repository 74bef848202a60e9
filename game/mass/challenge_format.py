"""A layout and the guesses at it, as the digits of a challenge."""

from game.core.game import Digit, DigitReader, Solo
from game.mass.rules import Rules
from game.mass.size import LEVELS, STANDARD


class MassChallenges:
    """For the standard size."""

    number = 1

    def digits(self, solo: Solo) -> list[Digit]:
        assert isinstance(solo.rules, Rules) and solo.rules.size == STANDARD
        return [
            (len(solo.secret) - 1, len(LEVELS)),
            *((STANDARD.bars.index(bar), len(STANDARD.bars)) for bar in solo.secret),
            *((hole, STANDARD.holes) for hole in solo.guesses),
        ]

    def read(self, digits: DigitReader) -> Solo:
        level, guesses = digits.take(len(LEVELS)) + 1, []
        layout = tuple(STANDARD.bars[digits.take(len(STANDARD.bars))] for _ in range(level))
        while digits.more:
            guesses.append(digits.take(STANDARD.holes))
        return Solo(Rules((level,), sides=1), layout, tuple(guesses))
