"""The ways into a match or a puzzle. Each imports its screens when taken, so the title comes up sooner."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.core.game import Choices, Game, opponent_option
from game.core.host import Access, Host
from game.core.jobs import Job, Meter
from game.core.text.phrases import Refusal
from game.core.text.translation import tr, translated
from game.modes.registry import mode_of
from game.play.saved import SavedMatch
from game.screens.backup import storage_warnings
from game.screens.common.context import Context
from game.screens.common.dialog import Dialog
from game.screens.common.game_loading import screens_module
from game.screens.common.widgets import Button
from game.storage.collections.challenges import ChallengeEntry
from game.storage.collections.matches import TABLES
from game.storage.collections.settings import Settings
from game.storage.profile import Profile

if TYPE_CHECKING:
    from game.modes.ending import Message
    from game.modes.friends import Friend, Pair
    from game.puzzles.stops import Stop
    from game.screens.game_screens import GameScreens
    from game.screens.remote.lobby import Lobby
    from game.sharing.codes import Invitation


class Navigator:
    def __init__(self, context: Context, host: Host, profile: Profile) -> None:
        self.context, self.host, self.profile = context, host, profile
        self._lobby: Lobby | None = None

    def screens_of(self, game: Game) -> "GameScreens":
        screens: GameScreens = screens_module(game, "game_screens").SCREENS(self.context, game)
        return screens

    def play(self, game: Game) -> None:
        from game.modes.match import from_settings

        self.start(from_settings(game, self.context.settings, self.host))

    def move_up(self, saved: SavedMatch, computer: str) -> None:
        opponent = {opponent_option(saved.record.match.game): computer}
        self.start(saved, partial(self.context.change_settings, **opponent))

    def open_stop(self, stop: "Stop", again: bool = False) -> None:
        from game.puzzles.sources import Source
        from game.puzzles.stops import MatchStop
        from game.screens.puzzles.opening import open_puzzle

        if isinstance(stop, Source):
            self.context.over_hub()
            open_puzzle(self, stop, again)
        elif isinstance(stop, MatchStop):
            self.start(stop.next_try(self.profile, self.host, self.context.settings.name))

    def open_daily(self, date: str = "") -> None:
        from game.screens.daily.daily import Daily

        self.context.home(scene := Daily(self))
        scene.turn_to(date)

    def share_day(self, date: str) -> None:
        from game.puzzles import day
        from game.screens.common import progress

        def job(_: Meter) -> Job[Callable[[], None]]:
            return partial(self.share, (yield from day.message(self.profile, self.host, date)))

        progress.begin(self.context, tr("Share"), tr("One moment…"), job)

    def challenge(self, friend: "Friend | None" = None, choices: Choices | None = None) -> None:
        from game.screens.friends.challenges import Challenges
        from game.screens.friends.friend import FriendDoor

        self.context.home(FriendDoor(self), Challenges(self, friend, choices))

    def counter(self, saved: SavedMatch, received: ChallengeEntry) -> None:
        from game.screens.friends.challenges import challenge_back

        challenge_back(self, saved, received)

    def send(self, pair: "Pair") -> None:
        from game.modes import duels

        try:
            self.share(duels.message(pair, self.profile, self.host))
        except Refusal as reason:
            self.context.open(Dialog(self.context, tr("Challenge"), translated(reason)))

    def start(self, saved: SavedMatch, first: Callable[[], object] = lambda: None) -> None:
        """Asks before it replaces an unfinished match."""
        from game.modes import stakes

        if self.withholds(saved):
            return
        profile, slot = self.profile, self.profile.slot_of(saved)
        rivals = [each for each in profile.unfinished() if profile.slot_of(each) == slot]
        old = min(rivals, key=lambda each: (each.id != saved.id, not each.last_guess), default=None)
        # A finished match stays counted while it is corrected.
        is_at_stake = old and old.id != saved.id and not profile.was_finished(old)
        lost = stakes.given_up(old) if old and is_at_stake else None

        def replace() -> None:
            with profile.store.batch():
                first()
                if old:
                    profile.discard(old)
                if lost:
                    profile.add_to_past(lost._replace(played=self.host.now()))
                self._sit_down(saved)

        if not old or old.last_guess or old == saved:
            replace()
            return
        buttons = [
            Button("keep", tr("Continue the old one"), partial(self.resume, old.id), "primary", "play"),
            Button("replace", tr("Replace it"), replace, icon="turn"),
        ]
        game, mode = old.record.match.game.title(), mode_of(old.kind)
        which = f"{mode.title()} {mode.detail(old)}".strip()
        text = tr(
            "You have an unfinished game of {game}. Starting this one replaces it.",
            game=game if mode.ordinary else f"{game} ({which})",
        )
        text += f" {tr('The old one then counts as lost.')}" if lost else ""
        self.context.open(Dialog(self.context, tr("Start a new one?"), text, buttons))

    def withholds(self, saved: SavedMatch) -> bool:
        from game.modes import secrecy

        if would_spoil := secrecy.would_spoil(saved, self.profile, self.host.today()):
            text = tr("This would give away a secret that you can still play for. Finish your own try first.")
            self.context.open(Dialog(self.context, tr("Not yet"), text))
        return would_spoil

    def resume(self, match_id: str) -> None:
        if saved := self.profile.unfinished_by_id(match_id):
            if not self.withholds(saved):
                self._sit_down(saved)
        elif saved := self.profile.past_by_id(match_id):  # Another tab has finished it.
            self.show_result(saved)
        else:
            self.context.home()

    def open_code(self, text: str) -> None:
        from game.screens.friends.code_opening import open_code

        open_code(self, text)

    def invite(self, game: Game, settings: Settings) -> None:
        self._in_lobby(lambda lobby: lobby.invite(game, settings))

    def join(self, invitation: "Invitation") -> None:
        from game.sharing import links

        self._in_lobby(lambda lobby: lobby.join(invitation), links.write("", invitation))

    def resume_remote(self, game: Game) -> None:
        self._in_lobby(lambda lobby: lobby.resume(game))

    def choose_relays(self, relays: str) -> None:
        self.context.change_settings(relays=relays)
        if self._lobby:
            self._lobby.introduce()

    def open_tables(self) -> None:
        def wake(failure: str) -> None:
            if not failure and self.profile.store.storage.access is Access.OURS:
                self._entered_lobby()

        if self.host.network and not self._lobby and not self.profile.store.is_empty(TABLES):
            self.host.network.load(wake)

    def notice_tables(self) -> None:
        """Called whenever the player may have seen what happened at one."""
        if self._lobby:
            self._lobby.calls.drop_seen()

    def close_tables(self) -> None:
        if self._lobby:
            self._lobby.close()
        self._lobby = None

    def show_result(self, saved: SavedMatch) -> None:
        from game.screens.result.result import Result

        if not self.withholds(saved):
            self.context.over_hub(Result(self, saved))
            storage_warnings.remind_of_export(self)

    def share(self, message: "Message") -> None:
        from game.screens.result.share import Sharing

        self.context.open(Sharing(self.context, self.host, message))

    def _in_lobby(self, act: "Callable[[Lobby], None]", link: str = "") -> None:
        from game.screens.remote_download import fetch

        fetch(self.context, self.host.network, lambda: act(self._entered_lobby()), link)

    def _entered_lobby(self) -> "Lobby":
        from game.screens.remote.lobby import Lobby

        self._lobby = self._lobby or Lobby(self)
        return self._lobby

    def _sit_down(self, saved: SavedMatch) -> None:
        from game.screens.match.driver import play_here

        play_here(self, saved)
