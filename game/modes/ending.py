"""What a mode says when a match is over, and what it offers next. The result screen only draws it."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from game.core.game import Game
from game.play.saved import SavedMatch


class Message(NamedTuple):
    """Text for the player to pass on."""

    title: str
    advice: str
    text: str


class Exits(Protocol):
    def start(self, saved: SavedMatch) -> None: ...
    def play(self, game: Game) -> None:
        """Starts what the title's Play would."""

    def share(self, message: Message) -> None: ...


class Offer(NamedTuple):
    name: str
    text: str
    take: Callable[[Exits], None]


class Figure(NamedTuple):
    label: str
    value: int
    player: int | None = None  # Whose pin stands beside it.


class Breakdown(NamedTuple):
    lines: list[list[str]]  # The first heads the columns.
    note: str
    first_column: float = 0.52  # Its share of the width.


class Ending(NamedTuple):
    remarks: list[str]
    figures: list[Figure]
    breakdown: Breakdown | None  # With none, the game explains its points.
    offer: Offer | None
