"""What a menu may use and a board may not: the saves, the host, and the ways into a match."""

from typing import TYPE_CHECKING, Protocol

from game.core.game import Game
from game.core.host import Host
from game.modes.ending import Exits
from game.play.saved import SavedMatch
from game.screens.common.context import Context
from game.screens.game_screens import GameScreens
from game.sharing.codes import Invitation
from game.storage.collections.settings import Settings
from game.storage.profile import Profile

if TYPE_CHECKING:
    from game.puzzles.stops import Stop


class Services(Exits, Protocol):
    """The navigator provides these. Screens know only this much of it, so it can know all of them."""

    context: Context
    host: Host
    profile: Profile

    def screens_of(self, game: Game) -> GameScreens: ...
    def show_result(self, saved: SavedMatch) -> None: ...
    def resume(self, match_id: str) -> None: ...
    def open_stop(self, stop: "Stop", again: bool = False) -> None:
        """Where the player left off. With `again`, a puzzle starts over."""

    def open_daily(self, date: str = "") -> None:
        """With no date, today's."""

    def share_day(self, date: str) -> None: ...
    def withholds(self, saved: SavedMatch) -> bool:
        """Whether the match may not be opened yet. If so, the reason has been said."""

    def open_code(self, text: str) -> None:
        """Opens what a friend sent."""

    def invite(self, game: Game, settings: Settings) -> None:
        """To a match on two devices, by the rules in those settings."""

    def join(self, invitation: Invitation) -> None: ...
    def resume_remote(self, game: Game) -> None: ...
    def open_tables(self) -> None:
        """Those in storage go on answering, though none is on the screen."""

    def close_tables(self) -> None: ...
    def choose_relays(self, relays: str) -> None: ...
