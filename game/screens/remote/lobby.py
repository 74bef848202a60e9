"""The tables on two devices that this page has open. One goes on answering while the player is elsewhere."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.core.game import Game
from game.core.match import first_for
from game.core.text.translation import tr
from game.remote.player_message import Terms
from game.remote.session import RemoteSession, invited, inviting, stored_room
from game.screens.common.dialog import Dialog
from game.screens.common.widgets import Button
from game.screens.remote.room_screens import RoomScreens
from game.screens.services import Services
from game.sharing.codes import Invitation
from game.storage.collections.matches import TABLES
from game.storage.collections.settings import Settings


class _Open(NamedTuple):
    session: RemoteSession
    screens: RoomScreens


class Lobby:
    def __init__(self, services: Services) -> None:
        self._services, self._context, self._profile = services, services.context, services.profile
        self._open: list[_Open] = []

    def invite(self, game: Game, settings: Settings) -> None:
        chosen, host = game.set_up(settings.choices), self._services.host
        first = first_for(game, chosen.rules, chosen.seat if chosen.guesses_first else 1 - chosen.seat)
        room = inviting(Terms(game, chosen.rules, first, chosen.seat), host)
        old = stored_room(self._profile, game)
        if old and not old.their_key and old.own.offer == room.own.offer:
            self.resume(game)  # Its link may have been sent already.
        else:
            self._in_place_of(
                game, lambda: self._sit(RemoteSession(room, self._profile, host)).screens.enter()
            )

    def join(self, invitation: Invitation) -> None:
        for game in self._profile.games:
            if (old := stored_room(self._profile, game)) and old.code == invitation.code:
                self.resume(game)
                return
        host = self._services.host
        session = RemoteSession(invited(invitation, host), self._profile, host, hints=invitation.relays)
        self._sit(session).screens.enter()

    def resume(self, game: Game) -> None:
        if table := self._stored_table(game):
            table.screens.enter()
        else:
            self._context.home()

    def close(self) -> None:
        """The tables stay in storage, and say nothing more from here."""
        for session, _ in self._open:
            session.connection.close()

    def introduce(self) -> None:
        for session, _ in self._open:
            session.introduce(self._context.settings)

    def _stored_table(self, game: Game) -> _Open | None:
        saved = self._profile.open(TABLES, game.name)
        if not saved or not (room := stored_room(self._profile, game)):
            return None
        for table in self._open:
            if table.session.peer.room.private_key == room.private_key:
                return table
        return self._sit(RemoteSession(room, self._profile, self._services.host, saved))

    def _sit(self, session: RemoteSession) -> _Open:
        table = _Open(session, RoomScreens(self._services, session, partial(self._ask_for_seat, session)))
        self._open.append(table)
        session.introduce(self._context.settings)
        session.connection.changed = partial(self._changed, table)
        return table

    def _ask_for_seat(self, session: RemoteSession) -> None:
        def ask() -> None:
            session.ask_for_seat()
            session.connection.changed()

        self._in_place_of(session.match.game, ask)

    def _in_place_of(self, game: Game, go_on: Callable[[], None]) -> None:
        """There is one table for each game. It asks before it leaves a match, or an open invitation."""
        saved = self._profile.open(TABLES, game.name)

        def replace() -> None:
            if table := self._stored_table(game):
                table.session.leave()
            go_on()

        def agree() -> None:
            self._context.close()
            replace()

        if not saved or saved.record.match.over:
            replace()
            return
        buttons = [
            Button("keep", tr("Continue the old one"), partial(self.resume, game), "primary"),
            Button("replace", tr("Replace it"), agree),
        ]
        text = tr(
            "You have another table of {game}. Replacing it ends its invitation, or resigns its match.",
            game=game.title(),
        )
        self._context.open(Dialog(self._context, tr("Start a new one?"), text, buttons))

    def _changed(self, table: _Open) -> None:
        session, screens = table
        screens.follow()
        if screens.is_on_screen:
            return
        if session.has_ended:
            session.connection.close()
            self._open = [each for each in self._open if each is not table]
        elif session.take_news():
            self._context.scene.outdated()
            self._context.changed = True
