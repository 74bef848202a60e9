"""Spreads a seat's thinking over frames, and holds its guess back until the eye can follow."""

from game.core.jobs import Job
from game.core.moves import Guess, GuessValue
from game.screens.common.context import Context

# In milliseconds.
_PAUSES = {"slow": 1500, "normal": 750, "fast": 300, "instant": 0}


class PacedGuess:
    def __init__(self, context: Context, thinking: Job[GuessValue]) -> None:
        self._context = context
        self._job = self._think(thinking)
        self._guess: Guess | None = None
        self._waited = 0.0

    def skip_pause(self) -> None:
        self._waited = max(_PAUSES.values())

    def tick(self, elapsed: float, hurried: bool) -> Guess | None:
        """The guess, once it is made and its pause is over."""
        self._waited += elapsed
        if self._guess is None:
            self._context.think(self._job)
        return self._guess if hurried or self._waited >= _PAUSES[self._context.settings.pace] else None

    def _think(self, thinking: Job[GuessValue]) -> Job[None]:
        self._guess = Guess((yield from thinking))
