"""What the review says of a move, and what the coach offers before one."""

from typing import NamedTuple

from game.core.phrases import Phrase

GRADES = ("best", "good", "fair", "poor", "wasted")
BEST, GOOD, FAIR, POOR, WASTED = GRADES


class Verdict(NamedTuple):
    """Only `after` and `luck` depend on the answer that the move got."""

    move: str
    before: int  # Codes or layouts that were still possible.
    after: int
    expected: float  # The mean of `after` over every secret that was possible.
    grade: str
    better: str | None
    luck: int  # -1 unlucky, 0 as expected, 1 lucky.
    notes: tuple[Phrase, ...]
    chances: tuple[float, ...]  # In Mass, each hole's chance to be full before the move.


class Hint(NamedTuple):
    nudge: Phrase
    move: str
    reason: Phrase


def luck(kinder: int, harsher: int, total: int) -> int:
    """Whether an answer ranks in the top or bottom quarter, given how many secrets answer better or worse."""
    return (2 * (harsher - kinder) >= total) - (2 * (kinder - harsher) >= total)
