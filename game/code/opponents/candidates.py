"""The codes that are still possible, and how a guess splits them.

A lane is a big integer with one byte for each code. A clue is a sum of what each symbol of the guess
earns, so adding at most four lanes scores a guess against every code at once.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import compress

from game.code.rules import CRACKED, FULL_DOT, LENGTH, OPEN_DOT, BreakerView, Turn, all_codes
from game.core.phrases import Contradiction

# What a dot in each box adds to a clue's number.
_WORTH = {
    "counts": {FULL_DOT: (5, 5, 5, 5), OPEN_DOT: (1, 1, 1, 1)},
    "boxes": {FULL_DOT: (2, 6, 18, 54), OPEN_DOT: (1, 3, 9, 27)},
}
# The numbers of the `counts` clues that leave the game open. They are few enough to be counted one by one.
_OPEN_COUNTS = (0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 15)


class Candidates:
    def __init__(self, codes: Sequence[str], kind: str) -> None:
        self.codes = codes
        self.kind = kind
        text = "".join(codes).encode()
        self._columns = [text[place::LENGTH] for place in range(LENGTH)]
        self._lanes: dict[str, int] = {}
        self._cracked = clue_number(CRACKED, kind)

    def __len__(self) -> int:
        return len(self.codes)

    def clues(self, guess: str) -> bytes:
        """The number of the clue that each code gives to this guess."""
        total = 0
        for part in _parts(guess):
            total += self._lanes.get(part) or self._lane(part)
        return total.to_bytes(len(self.codes))

    def split(self, guess: str) -> list[int]:
        """The sizes of the fields that a guess may leave, if it is not the code."""
        clues = self.clues(guess)
        if self.kind == "counts":
            return list(filter(None, map(clues.count, _OPEN_COUNTS)))
        sizes = Counter(clues)
        sizes.pop(self._cracked, 0)
        return list(sizes.values())

    def symbols_at(self, place: int) -> str:
        return bytes(sorted(set(self._columns[place]))).decode()

    def holding(self, symbol: str) -> int:
        """How many of the codes hold a symbol."""
        return sum(column.count(ord(symbol)) for column in self._columns)

    def giving(self, guess: str, number: int) -> "Candidates":
        return Candidates(list(compress(self.codes, self.clues(guess).translate(_only(number)))), self.kind)

    def after(self, turn: Turn) -> "Candidates":
        return self.giving(turn.guess, clue_number(turn.clue, self.kind))

    def _lane(self, part: str) -> int:
        symbol, worth = part.strip()[0], _WORTH[self.kind]
        lane = 0
        for home, column in enumerate(self._columns):
            earned = worth[FULL_DOT][home] if part[home] == symbol else worth[OPEN_DOT][part.index(symbol)]
            lane += earned * int.from_bytes(column.translate(_only(ord(symbol))))
        self._lanes[part] = lane
        return lane


def candidates_of(view: BreakerView) -> Candidates:
    candidates = _all_candidates(view.clues)
    for turn in view.turns:
        candidates = candidates.after(turn)
    return candidates


def some_candidates(view: BreakerView) -> Candidates:
    candidates = candidates_of(view)
    if not candidates:
        raise Contradiction("No code fits all of these clues.")
    return candidates


def clue_number(clue: str, kind: str) -> int:
    return sum(_WORTH[kind][mark][place] for place, mark in enumerate(clue) if mark in _WORTH[kind])


@cache
def _all_candidates(kind: str) -> Candidates:
    return Candidates(all_codes(), kind)


@cache
def _only(byte: int) -> bytes:
    return bytes(byte) + b"\1" + bytes(255 - byte)


@cache
def _parts(guess: str) -> tuple[str, ...]:
    """Each symbol alone in its places: 1213 has the parts "1 1 ", " 2  " and "   3"."""
    return tuple([guess.translate(_alone(symbol)) for symbol in set(guess)])


@cache
def _alone(symbol: str) -> bytes:
    return b" " * ord(symbol) + symbol.encode() + b" " * (255 - ord(symbol))
