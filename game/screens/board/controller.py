"""All that a board is handed of a match in play."""

from typing import Protocol

from game.modes.mode import Mode
from game.modes.stakes import Stakes
from game.play.events import Event
from game.play.view import View
from game.screens.common.context import Context


class RemoteOpponent(Protocol):
    """A friend on another device, as a board needs them."""

    @property
    def awaited(self) -> str:
        """What is being waited for, if it is not the player."""

    @property
    def trouble(self) -> str:
        """What is wrong with the connection, if anything."""

    @property
    def proof(self) -> str:
        """What the check of their answers has found, once the match is over and that is settled."""

    def open_reactions(self) -> None:
        """Leads to reactions and resigning."""


class MatchController(Protocol):
    context: Context
    mode: Mode
    caption: str  # What its mode calls this match.
    introduces: bool  # It may be somebody's first sight of the game.

    @property
    def stakes(self) -> Stakes: ...
    @property
    def remote_opponent(self) -> RemoteOpponent | None: ...
    @property
    def view(self) -> View: ...
    @property
    def first_match(self) -> bool:
        """Whether it is an ordinary match of somebody who has finished none."""

    def send(self, event: Event) -> bool:
        """Returns whether it was accepted. If not, the reason has been said."""

    def tick(self, elapsed: float) -> bool: ...
    def skip_pause(self) -> None:
        """The one before the computer's next guess."""

    def hurry(self, on: bool = True) -> None:
        """Skips all pauses in this game or level."""

    def skip(self) -> None:
        """Plays all of the computer's guesses that are due, at once."""

    def go_on(self) -> None:
        """From an ended game or level to the next, or to the result."""

    def open_help(self) -> None: ...
    def open_rules(self) -> None: ...
