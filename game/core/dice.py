"""Random choices that no Python version or word size can change, since a seed fixes the daily code."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import TypeVar

_Item = TypeVar("_Item")
_WORD = (1 << 64) - 1


class Dice:
    """SplitMix64. Each purpose gets its own stream from one seed."""

    def __init__(self, seed: int, purpose: str) -> None:
        self._state = 0
        for byte in f"{seed:x} {purpose}".encode():
            self._state = self._word() ^ byte

    def _word(self) -> int:
        word = self._state = self._state + 0x9E3779B97F4A7C15 & _WORD
        word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9 & _WORD
        word = (word ^ word >> 27) * 0x94D049BB133111EB & _WORD
        return word ^ word >> 31

    def below(self, limit: int) -> int:
        return self._word() * limit >> 64

    def pick(self, items: Sequence[_Item]) -> _Item:
        return items[self.below(len(items))]

    def sample(self, items: Sequence[_Item], count: int) -> list[_Item]:
        rest = list(items)
        return [rest.pop(self.below(len(rest))) for _ in range(min(count, len(rest)))]

    def weighted(self, weights: Sequence[int]) -> int:
        """An index, as likely as its weight."""
        return bisect_right(list(accumulate(weights)), self.below(sum(weights)))
