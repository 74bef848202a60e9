"""What the review says of a move, and what the coach offers before one."""

from typing import Any, NamedTuple

from game.core.phrases import Phrase

GRADES = ("best", "good", "fair", "poor", "wasted")
BEST, GOOD, FAIR, POOR, WASTED = GRADES


class Verdict(NamedTuple):
    """Only `after` and `luck` depend on the answer that the move got."""

    before: int  # Secrets that were still possible.
    after: int
    expected: float  # The mean of `after` over every secret that was possible.
    grade: str
    better: Any | None  # A guess.
    luck: int  # -1 unlucky, 0 as expected, 1 lucky.
    notes: tuple[Phrase, ...]
    chances: tuple[float, ...]  # For the game's own picture, if it has a chance for each guess.


class Hint(NamedTuple):
    nudge: Phrase
    guess: Any
    reason: Phrase


def luck(kinder: int, harsher: int, total: int) -> int:
    """Whether an answer ranks in the top or bottom quarter, given how many secrets answer better or worse."""
    return (2 * (harsher - kinder) >= total) - (2 * (kinder - harsher) >= total)
