"""What a player does. Secrets and guesses are of their game's own types."""

from enum import Enum
from typing import Any, NamedTuple, Protocol


class Hide(NamedTuple):
    secret: Any | None  # None for a secret that this device never sees.


class Guess(NamedTuple):
    guess: Any
    answer: str | None = None  # Stated with it, as a guess at an unseen secret needs.


Move = Hide | Guess


class Task(Enum):
    HIDE = "hide"
    GUESS = "guess"
    ANSWER = "answer"


class Draft(Protocol):
    """A secret, a guess or an answer that is half entered."""

    @property
    def text(self) -> str:
        """As a save writes it."""
