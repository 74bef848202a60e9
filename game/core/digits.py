"""A value as digits of mixed bases, which is how it travels in a short code."""

from typing import Protocol

Digit = tuple[int, int]  # A value and its base.


class DigitReader(Protocol):
    @property
    def more(self) -> bool: ...
    def take(self, base: int) -> int: ...
