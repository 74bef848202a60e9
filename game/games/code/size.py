"""How long a row is, how many symbols there are to fill it, and whether a code may repeat one."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import permutations, product
from math import perm
from typing import NamedTuple

from game.core.text.phrases import Refusal, spelled
from game.core.text.translation import number, tr

Row = str  # One digit for each place.

DIGITS = "1234567890"
LETTERS = "ABCDEFGHIJ"
PLACES, SYMBOLS = range(3, 6), range(4, 11)
MOST_CODES = 32_768


class Size(NamedTuple):
    places: int
    symbols: int
    repeats: bool = False

    @property
    def key(self) -> str:
        """As settings, statistics and the names of tables write it. The standard size has none."""
        return "" if self == STANDARD else f"{self.places}of{self.symbols}{'r' * self.repeats}"

    @property
    def digits(self) -> str:
        return DIGITS[: self.symbols]

    @property
    def letters(self) -> str:
        return LETTERS[: self.symbols]

    @property
    def digit_range(self) -> str:
        return "1-9, 0" if self.digits == DIGITS else f"1-{self.symbols}"

    @property
    def letter_range(self) -> str:
        return f"A-{self.letters[-1]}"

    @property
    def code_count(self) -> int:
        return int(self.symbols**self.places) if self.repeats else perm(self.symbols, self.places)

    @property
    def codes(self) -> tuple[Row, ...]:
        """Every legal secret. Seeds and the daily puzzle rely on this order."""
        return _codes(self)

    def rows(self) -> Iterator[Row]:
        """Every legal guess."""
        return map("".join, product(self.digits, repeat=self.places))

    def allows(self, code: Row) -> bool:
        return self.repeats or len(set(code)) == len(code)

    def checked(self) -> "Size":
        if not self.code_count:
            raise Refusal(
                "{symbols} symbols cannot fill {places} places without repeats.",
                symbols=self.symbols,
                places=spelled(self.places),
            )
        if self.code_count > MOST_CODES:
            raise Refusal(
                "{symbols} symbols in {places} places with repeats make {count} codes. The limit is {limit}.",
                symbols=self.symbols,
                places=spelled(self.places),
                count=number(self.code_count),
                limit=number(MOST_CODES),
            )
        return self


JUNIOR, STANDARD, CLASSIC, TEN_DIGITS, EXPERT = PRESETS = (
    Size(3, 5),
    Size(4, 8),
    Size(4, 6, repeats=True),
    Size(4, 10),
    Size(5, 8, repeats=True),
)
_IN_RANGE = map(Size._make, product(PLACES, SYMBOLS, (False, True)))
SIZES = {size.key: size for size in _IN_RANGE if 0 < size.code_count <= MOST_CODES}


@lru_cache(maxsize=4)
def _codes(size: Size) -> tuple[Row, ...]:
    rows = (
        product(size.digits, repeat=size.places) if size.repeats else permutations(size.digits, size.places)
    )
    return tuple(map("".join, rows))


def preset_name(size: Size) -> str:
    names = (tr("Junior"), tr("Standard"), tr("Classic"), tr("Digits"), tr("Expert"))
    return names[PRESETS.index(size)] if size in PRESETS else measures(size)


def measures(size: Size) -> str:
    if size.repeats:
        return tr("{places} of {symbols} with repeats", places=size.places, symbols=size.symbols)
    return tr("{places} different of {symbols}", places=size.places, symbols=size.symbols)


def in_full(size: Size) -> str:
    return f"{preset_name(size)}: {measures(size)}" if size in PRESETS else measures(size)
