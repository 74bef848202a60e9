"""News that stands above the screen until it is dismissed."""

from typing import NamedTuple

from game.core.phrases import Phrase
from game.ui.screen import Action


class Notice(NamedTuple):
    phrase: Phrase
    offer: tuple[Phrase, Action] | None = None  # The words of a button, and what it does.

    def __str__(self) -> str:
        return str(self.phrase)
