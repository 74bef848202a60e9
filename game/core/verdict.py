"""What the review says of a move, and what the coach offers before one."""

from typing import Any, NamedTuple

from game.core.text.phrases import Phrase

GRADES = ("best", "good", "fair", "poor", "wasted")
BEST, GOOD, FAIR, POOR, WASTED = GRADES


class Verdict(NamedTuple):
    """Only `after`, `fortune` and `windfall` depend on the answer that the move got."""

    before: int  # Secrets that were still possible.
    after: int
    expected: float  # The mean of `after` over every secret that was possible.
    grade: str
    better: Any | None  # A guess.
    skill: float  # From 0 for a wasted move to 1 for the best.
    fortune: float  # The answer's rank, from -0.5 for the harshest to 0.5 for the kindest. Its mean is 0.
    notes: tuple[Phrase, ...]
    chances: tuple[float, ...]  # For the game's own picture, if it has a chance for each guess.
    windfall: float = 0  # What an unlikely win adds to the luck of the match. Its mean is 0 too.

    @property
    def match_luck(self) -> float:
        return self.fortune + self.windfall

    @property
    def luck(self) -> int:
        """-1 in the harshest quarter, 1 in the kindest, and else 0."""
        return (self.fortune >= 0.25) - (self.fortune <= -0.25)


class Hint(NamedTuple):
    nudge: Phrase
    guess: Any
    reason: Phrase


def fortune(kinder: int, harsher: int, total: int) -> float:
    """Of an answer, given how many secrets answer better or worse."""
    return (harsher - kinder) / (2 * total)
