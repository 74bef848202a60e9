"""How long a row is, and how many symbols there are to fill it."""

from functools import cache
from itertools import permutations
from typing import NamedTuple

Row = str  # One digit for each place.

DIGITS = "1234567890"
LETTERS = "ABCDEFGHIJ"


class Size(NamedTuple):
    places: int
    symbols: int

    @property
    def digits(self) -> str:
        return DIGITS[: self.symbols]

    @property
    def letters(self) -> str:
        return LETTERS[: self.symbols]

    @property
    def codes(self) -> tuple[Row, ...]:
        """Every legal secret. Seeds and the daily puzzle rely on this order."""
        return _codes(self)


STANDARD = Size(places=4, symbols=8)


@cache
def _codes(size: Size) -> tuple[Row, ...]:
    return tuple(map("".join, permutations(size.digits, size.places)))
