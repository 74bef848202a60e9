"""A value as digits of mixed bases, which is how it travels in a short code."""

from collections.abc import Sequence

from game.core.text.phrases import Refusal

Digit = tuple[int, int]  # A value and its base.


def as_number(digits: Sequence[Digit]) -> int:
    number = 1  # It marks the end.
    for value, base in reversed(digits):
        number = number * base + value
    return number


class DigitReader:
    """Takes apart what `as_number` made, first digit first."""

    def __init__(self, number: int) -> None:
        self._number = number

    @property
    def more(self) -> bool:
        return self._number > 1

    def take(self, base: int) -> int:
        self._number, value = divmod(self._number, base)
        if not self._number:
            raise mistyped()
        return value


def mistyped() -> Refusal:
    return Refusal("This code has a typing mistake, or a part is missing. Check it letter by letter.")
