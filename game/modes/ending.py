"""What a mode says when a match is over, and what it offers next. The result screen only draws it."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from game.core.game import Choices, Game, ShareGrid
from game.play.saved import SavedMatch
from game.storage.collections.challenges import ChallengeEntry

if TYPE_CHECKING:
    from game.modes.friends import Friend, Pair


class Figure(NamedTuple):
    label: str
    value: int


class Card(NamedTuple):
    """A result to share as a picture."""

    title: str
    figures: Sequence[Figure]
    grids: Mapping[str, ShareGrid]  # By caption.


class Message(NamedTuple):
    """Text for the player to pass on."""

    title: str
    advice: str
    text: str
    card: Card | None = None


class Exits(Protocol):
    def start(self, saved: SavedMatch, first: Callable[[], object] = ...) -> None:
        """`first` is what comes with it, and is left undone if the player keeps an unfinished match."""

    def move_up(self, saved: SavedMatch, computer: str) -> None:
        """Starts a match against that opponent, who is the title's from then on."""

    def play(self, game: Game) -> None:
        """Starts what the title's Play would."""

    def challenge(self, friend: "Friend | None" = None, choices: Choices | None = None) -> None:
        """Leads to the making of a challenge."""

    def counter(self, saved: SavedMatch, received: ChallengeEntry) -> None:
        """Leads to the hiding of a secret that goes back with the result of that challenge."""

    def send(self, pair: "Pair") -> None:
        """Shows the player's latest message in that duel."""

    def share(self, message: Message) -> None: ...


class Offer(NamedTuple):
    name: str
    text: str
    take: Callable[[Exits], None]
    icon: str = ""


class Ending(NamedTuple):
    remarks: list[str]
    figures: list[Figure]
    offers: list[Offer]  # The main one last.
    note: str = ""
    praise: str = ""  # For something better than the outcome says.
    verdict: str = ""  # In place of the outcome, where more than this match decides it.
    is_won: bool = False  # By that verdict.
