"""The tables on two devices that this page has open. Each goes on answering while the player is elsewhere."""

from collections.abc import Callable
from functools import partial

from game.core.calendar import seconds_between
from game.core.game import Game
from game.core.match import first_for
from game.core.text.translation import tr
from game.remote.local_peer import LocalPeer
from game.remote.player_message import Terms
from game.remote.room_state import RoomState
from game.remote.session import RemoteSession, invited, inviting, own_relays, stored_room
from game.screens.common.dialog import Dialog
from game.screens.common.widgets import Button
from game.screens.remote import status_line, strange_relays
from game.screens.remote.calls import Calls, Standing
from game.screens.remote.moving import Arriving
from game.screens.remote.room_screens import RoomScreens
from game.screens.services import Services
from game.sharing.codes import Invitation
from game.storage.collections.matches import FAREWELL, TABLES, Turn
from game.storage.collections.settings import Settings

_FORGOTTEN_AFTER = 30 * 86_400  # Seconds of silence. Such a table contacts no relay until it is opened.


class _Open:
    def __init__(self, session: RemoteSession, screens: RoomScreens) -> None:
        self.session, self.screens, self.standing = session, screens, Standing.of(session)


class Lobby:
    def __init__(self, services: Services) -> None:
        self._services, self._context, self._profile = services, services.context, services.profile
        self._open: list[_Open] = []
        self.calls = Calls(services)
        for name in list(self._profile.store.load(TABLES)):
            saved = self._profile.open(TABLES, name)
            if saved and seconds_between(saved.time, services.host.now()) < _FORGOTTEN_AFTER:
                self._stored_table(name)
            elif name.startswith(FAREWELL):
                self._profile.store.remove(TABLES, name)

    def invite(self, game: Game, settings: Settings) -> None:
        chosen, host = game.set_up(settings.choices), self._services.host
        first = first_for(game, chosen.rules, chosen.seat if chosen.guesses_first else 1 - chosen.seat)
        room = inviting(Terms(game, chosen.rules, first, chosen.seat), host)
        old = stored_room(self._profile, game.name)
        if old and not old.their_key and old.own.offer == room.own.offer:
            self.resume(game)  # Its link may have been sent already.
        else:
            self._in_place_of(game, partial(self._begin, room))

    def join(self, invitation: Invitation) -> None:
        context, seat = self._context, invitation.seat
        for game in self._profile.games:
            old = stored_room(self._profile, game.name)
            if old and old.code == invitation.code and (not seat or seat.private_key == old.private_key):
                self.resume(game)
                return
        if seat:
            arriving = Arriving(self._services, invitation, self._take_seat)
            with arriving.connection.acting() as peer:
                peer.say(relays=own_relays(context.settings, self._services.host))
            context.home(arriving)
            connection = arriving.connection
        else:
            connection = self._begin(invited(invitation, self._services.host), invitation.relays).connection
        strange_relays.ask(context, connection)

    def resume(self, game: Game) -> None:
        if table := self._stored_table(game.name):
            table.screens.enter()
        else:
            self._context.home()

    def close(self) -> None:
        """The tables stay in storage, and say nothing more from here."""
        for table in self._open:
            table.session.connection.close()
        self.calls.drop_seen()

    def introduce(self) -> None:
        for table in self._open:
            table.session.introduce(self._context.settings)

    def _begin(self, room: RoomState, hints: tuple[str, ...] = ()) -> RemoteSession:
        table = self._sit(RemoteSession(room, self._profile, self._services.host, hints=hints))
        table.screens.enter()
        return table.session

    def _take_seat(self, room: RoomState) -> None:
        if terms := LocalPeer(room, self._profile.games, int).terms:
            self._in_place_of(terms.game, partial(self._begin, room))
        else:
            self._context.open(Dialog(self._context, tr("Move my seat"), status_line.must_update()))

    def _stored_table(self, name: str) -> _Open | None:
        saved = self._profile.open(TABLES, name)
        if not saved or not (room := stored_room(self._profile, name)):
            return None
        for table in self._open:
            if table.session.connection.is_open and table.session.peer.room.private_key == room.private_key:
                return table
        return self._sit(RemoteSession(room, self._profile, self._services.host, saved))

    def _sit(self, session: RemoteSession) -> _Open:
        session.introduce(self._context.settings)
        table = _Open(session, RoomScreens(self._services, session, partial(self._ask_for_seat, session)))
        self._open.append(table)
        session.connection.changed = partial(self._changed, table)
        self._refresh()
        return table

    def _ask_for_seat(self, session: RemoteSession) -> None:
        def ask() -> None:
            session.ask_for_seat()
            session.connection.changed()

        strange_relays.ask(
            self._context, session.connection, partial(self._in_place_of, session.match.game, ask)
        )

    def _in_place_of(self, game: Game, go_on: Callable[[], object]) -> None:
        """There is one table for each game. It asks before it leaves a match, or an open invitation."""
        old = self._stored_table(game.name)

        def replace() -> None:
            if old:
                old.session.leave()
            go_on()

        def agree() -> None:
            self._context.close()
            replace()

        if not old or old.session.turn in (Turn.OVER, Turn.REMATCH, Turn.CALLED_OFF):
            replace()
            return
        buttons = [
            Button("keep", tr("Continue the old one"), partial(self.resume, game), "primary"),
            Button("replace", tr("Replace it"), agree),
        ]
        if old.session.may_call_off:
            text = tr(
                "You have another table of {game}. Replacing it calls its match off, with no result.",
                game=game.title(),
            )
        else:
            text = tr(
                "You have another table of {game}. Replacing it ends its invitation, or resigns its match.",
                game=game.title(),
            )
        self._context.open(Dialog(self._context, tr("Start a new one?"), text, buttons))

    def _changed(self, table: _Open) -> None:
        session, screens = table.session, table.screens
        before, table.standing = table.standing, Standing.of(session)
        screens.follow()
        self.calls.tell(screens, session, before)
        if screens.is_on_screen:
            return
        if session.has_ended:
            session.close()
            self._open = [each for each in self._open if each is not table]
        if session.has_ended or table.standing != before:
            self._refresh(everywhere=Turn.OVER in (before.turn, session.turn))

    def _refresh(self, everywhere: bool = False) -> None:
        """Any menu may show a result."""
        if everywhere or self._context.scene.lists_tables:
            self._context.scene.outdated()
            self._context.changed = True
