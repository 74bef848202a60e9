"""The codes that are still possible, and how a guess splits them.

A lane is a big integer with one byte for each code. A clue is a sum of what each symbol of the guess
earns, so adding a lane for each symbol scores a guess against every code at once.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import compress

from game.games.code.clues import FULL_DOT, OPEN_DOT, Clue, Turn, clue
from game.games.code.size import Row


class Candidates:
    def __init__(self, codes: Sequence[Row], kind: str, places: int) -> None:
        self.codes = codes
        self.kind = kind
        self.places = places
        text = "".join(codes).encode()
        self._columns = [text[place::places] for place in range(places)]
        self._homes: dict[str, bytes] = {}
        self._lanes: dict[str, int] = {}
        self._cracked = clue_number(FULL_DOT * places, kind)
        self._open_counts = _open_counts(places)

    def __len__(self) -> int:
        return len(self.codes)

    def clues(self, guess: str) -> bytes:
        """The number of the clue that each code gives to this guess."""
        total = 0
        for part in _parts(guess):
            total += self._lanes[part] if part in self._lanes else self._lane(part)
        return total.to_bytes(len(self.codes))

    def split(self, guess: str) -> list[int]:
        """The sizes of the fields that a guess may leave, if it is not the code."""
        clues = self.clues(guess)
        if self.kind == "counts":
            return list(filter(None, map(clues.count, self._open_counts)))
        sizes = Counter(clues)
        sizes.pop(self._cracked, 0)
        return list(sizes.values())

    def symbols_at(self, place: int) -> str:
        return bytes(sorted(set(self._columns[place]))).decode()

    def holding(self, symbol: str) -> int:
        """How many of the codes hold a symbol."""
        return len(self.codes) - self.homes_of(symbol).count(0)

    def giving(self, guess: str, number: int) -> "Candidates":
        codes = compress(self.codes, self.clues(guess).translate(_only(number)))
        return Candidates(list(codes), self.kind, self.places)

    def after(self, turn: Turn) -> "Candidates":
        return self.giving(turn.guess, clue_number(turn.clue, self.kind))

    def homes_of(self, symbol: str) -> bytes:
        """For each code, the places that hold the symbol, one bit each."""
        if symbol not in self._homes:
            lanes = (int.from_bytes(column.translate(_only(ord(symbol)))) for column in self._columns)
            homes = sum(lane << place for place, lane in enumerate(lanes))
            self._homes[symbol] = homes.to_bytes(len(self.codes))
        return self._homes[symbol]

    def _lane(self, part: str) -> int:
        symbol = part.strip()[0]
        earned = self.homes_of(symbol).translate(_earnings(part.replace(symbol, "x"), self.kind))
        self._lanes[part] = int.from_bytes(earned)
        return self._lanes[part]


def clue_number(given: Clue, kind: str) -> int:
    worth = _worth(kind, len(given))
    return sum(worth[mark][place] for place, mark in enumerate(given) if mark in worth)


@cache
def _earnings(part: str, kind: str) -> bytes:
    """What the x's of a guess add to its clue's number, by the places in which a code has an x."""
    places = range(len(part))
    codes = ("".join("-x"[homes >> place & 1] for place in places) for homes in range(1 << len(part)))
    return bytes(clue_number(clue(code, part, kind), kind) for code in codes).ljust(256)


@cache
def _worth(kind: str, places: int) -> dict[str, list[int]]:
    """What a dot in each box adds to a clue's number. With up to five places, that fits a byte."""
    if kind == "counts":
        return {FULL_DOT: [places + 1] * places, OPEN_DOT: [1] * places}
    powers = [3**place for place in range(places)]
    return {FULL_DOT: [2 * power for power in powers], OPEN_DOT: powers}


@cache
def _open_counts(places: int) -> list[int]:
    """The numbers of the `counts` clues that leave the game open. They are few enough to count one by one."""
    return [
        full * (places + 1) + open_dots
        for full in range(places)
        for open_dots in range(places - full + 1)
        if (full, open_dots) != (places - 1, 1)
    ]


@cache
def _only(byte: int) -> bytes:
    return bytes(byte) + b"\1" + bytes(255 - byte)


@lru_cache(maxsize=10_000)  # Every row of four places.
def _parts(guess: str) -> tuple[str, ...]:
    """Each symbol alone in its places: 1213 has the parts "1 1 ", " 2  " and "   3"."""
    return tuple([guess.translate(_alone(symbol)) for symbol in set(guess)])


@cache
def _alone(symbol: str) -> bytes:
    return b" " * ord(symbol) + symbol.encode() + b" " * (255 - ord(symbol))
