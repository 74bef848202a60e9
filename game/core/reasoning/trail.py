"""What makes a puzzle a trail: each clue is hidden until something is proved."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.core.digits import Digit, DigitReader
from game.core.jobs import Job
from game.core.reasoning.liars import MaybeLiar
from game.core.reasoning.marks import Marks
from game.core.reasoning.solver import Breach, Deduction, Logic

TRAIL = "trail"
RABBIT, FOX, BEAR, OWL = HOSTS = ("rabbit", "fox", "bear", "owl")  # Codes rely on this order.

KeyNames = Mapping[int, str]  # Every key of a game's board, with its name in JSON.

_HOSTS_IN_A_CODE = 8


class Trail(NamedTuple):
    host: str
    keys: tuple[int, ...]  # For each given, the spots that must be known to turn it up. 0 shows it at once.
    lies: int = 0  # The most clues that may be false.

    def shown(self, known: Marks) -> int:
        """A bit for each given."""
        unknown = ~known.spots
        return sum(1 << at for at, key in enumerate(self.keys) if not key & unknown)

    def logic(self, honest: Logic, first_clue: int, doubted: int) -> Logic:
        return _Unfolding(MaybeLiar(honest, first_clue, doubted) if self.lies else honest, self)

    def digits(self) -> list[Digit]:
        """A game writes the keys, each beside its clue."""
        return [(HOSTS.index(self.host), _HOSTS_IN_A_CODE), (self.lies, 2)]


def from_digits(digits: DigitReader) -> Trail | None:
    """It has no keys yet. None for a host that came later."""
    host, lies = digits.take(_HOSTS_IN_A_CODE), digits.take(2)
    return Trail(HOSTS[host], (), lies) if host < len(HOSTS) else None


class _Unfolding:
    """Reasons with the clues that show. What is only supposed turns up none."""

    def __init__(self, whole: Logic, trail: Trail) -> None:
        self._whole, self._trail = whole, trail
        self.start, self.trivial = whole.start, whole.trivial
        self.using, self.closed, self.is_solved = whole.using, whole.closed, whole.is_solved

    def steps(self, marks: Marks, heaviest: int) -> Iterator[Deduction]:
        return self.using(self._trail.shown(marks)).steps(marks, heaviest)

    def breach(self, marks: Marks) -> Breach | None:
        return self.using(self._trail.shown(marks)).breach(marks)

    def trials(self, marks: Marks, heaviest: int) -> Job[Deduction | None]:
        return self.using(self._trail.shown(marks)).trials(marks, heaviest)
