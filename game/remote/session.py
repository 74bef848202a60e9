"""An open room on this device: its connection and its table, stored after every change."""

from contextlib import suppress

from game.core.calendar import seconds_between
from game.core.host import Host
from game.core.match import Match
from game.core.moves import Hide, Move
from game.core.record import Record
from game.core.relay_addresses import usable
from game.modes import friends
from game.play.saved import Kind, Progress, SavedMatch
from game.play.seats import Person, RemotePlayer
from game.play.table import Table
from game.remote import message_format, room_state
from game.remote.connection import Connection
from game.remote.local_peer import LocalPeer, random_hex
from game.remote.player_message import PlayerMessage, Terms
from game.remote.room_state import RoomState
from game.sharing import codes, signatures
from game.sharing.codes import Invitation
from game.storage.collection import digest
from game.storage.collections.matches import FAREWELL, TABLES, Turn, as_stored
from game.storage.collections.settings import Settings
from game.storage.profile import Profile
from game.storage.record_format import move_texts

LONG_SILENCE = 10  # Minutes, after which a match may be called off.


class FriendSeat(RemotePlayer):
    """The player's moves go out through this seat, and the friend's come in."""

    def __init__(self, peer: LocalPeer) -> None:
        self._peer = peer

    def hear(self, move: Move) -> None:
        if isinstance(move, Hide):
            self._peer.hide(move.secret)
        else:
            self._peer.guess(move.guess)

    def tell(self, table: Table) -> None:
        """Brings the table up to what the referee has accepted."""
        peer = self._peer
        match, seat = peer.match, peer.seat
        asked = peer.referee.asked if match.turn == seat and not match.over else None
        may_hide = peer.room.is_seated and not match.over and not peer.has_hidden
        while may_hide and match.turn != seat:  # The player need not wait for the friend to hide.
            match = match.after_hiding()
        own, theirs = peer.own_secrets, dict(peer.referee.secrets[1 - seat])
        record = Record(match, (theirs, own) if seat else (own, theirs))
        table.take_refereed(record, asked, peer.remote_outcome, peer.room.own.log.helped)


def inviting(terms: Terms, host: Host) -> RoomState:
    message = PlayerMessage(serial=1, offer=message_format.offer_of(terms))
    return RoomState(codes.new_invitation(host.seed).code, random_hex(host.seed, 64), True, message)


def invited(invitation: Invitation, host: Host) -> RoomState:
    return RoomState(invitation.code, random_hex(host.seed, 64), False, PlayerMessage())


def own_relays(settings: Settings, host: Host) -> tuple[str, ...]:
    assert host.network
    return usable(settings.relays.split()) or host.network.relays


def stored_room(profile: Profile, name: str) -> RoomState | None:
    if not (table := profile.store.get(TABLES, name)):
        return None
    with suppress(Exception):  # Whatever a save does to its reader, it must not lock the player out.
        room = room_state.from_fields(table.fields.get(room_state.FIELD))
        peer = LocalPeer(room, profile.games, int)
        if peer.terms and len(peer.own_secrets) <= len(peer.match.stages):
            return room
    profile.store.set_aside(TABLES, name)
    return None


class RemoteSession:
    table: Table  # Of the current match, once the terms are known. A rematch gets a new one.

    def __init__(
        self,
        room: RoomState,
        profile: Profile,
        host: Host,
        saved: SavedMatch | None = None,
        hints: tuple[str, ...] = (),
    ) -> None:
        """`saved` is given for a table that comes from storage."""
        assert host.network
        self._profile, self._host = profile, host
        self.peer = LocalPeer(room, profile.games, host.seed)
        self._friend, self._resumed = FriendSeat(self.peer), saved and saved.without_extras()
        self._in_storage = (room, saved.progress) if saved else None
        self._on_table: RoomState | None = None  # As it was when the table was last told of it.
        self.is_stored = not room.own.left and (bool(saved) or room.is_inviter or bool(room.own.friend))
        self._stored_result: object = None
        self._met: object = None
        self._last_move = saved.time if saved else host.now()
        self.connection = Connection(self.peer, host.network, self, hints)

    @property
    def match(self) -> Match:
        return self.table.view.match

    @property
    def turn(self) -> Turn:
        peer = self.peer
        if not peer.room.is_seated:
            return Turn.JOINING
        if peer.is_called_off:
            return Turn.CALLED_OFF
        if peer.match.over:
            return Turn.REMATCH if peer.is_asked_again and peer.may_play_again else Turn.OVER
        return Turn.THEIRS if peer.awaits_friend else Turn.YOURS

    @property
    def may_call_off(self) -> bool:
        if not self.peer.terms or self.turn is not Turn.THEIRS:
            return False
        return seconds_between(self._last_move, self._host.now()) >= 60 * LONG_SILENCE

    @property
    def has_ended(self) -> bool:
        """Whether nothing is left to do for a table that is not on the screen."""
        return not self.is_stored and not self._owes_farewell

    @property
    def _owes_farewell(self) -> bool:
        room = self.peer.room
        is_known = room.is_inviter or bool(room.own.friend)
        return room.own.left and is_known and not room.has_moved and not self.connection.outbox.is_delivered

    def introduce(self, settings: Settings) -> None:
        """Tells the table the player's name and relays."""
        with self.connection.acting(unhurried=self.connection.is_ready) as peer:
            player = peer.room.own.player or self._profile.player_id()  # A seat that moves keeps its id.
            peer.say(
                name=signatures.tidied(settings.name), relays=own_relays(settings, self._host), player=player
            )

    def ask_for_seat(self) -> None:
        self.is_stored = bool(self.peer.terms)
        with self.connection.acting() as peer:
            peer.join()

    def leave(self) -> None:
        """It resigns, unless the match may be called off. A farewell stays stored until a relay has it."""
        resigns = not self.may_call_off and not (self.peer.terms and self.peer.is_called_off)
        with self._profile.store.batch(), self.connection.acting() as peer:
            self._vacate()
            if resigns:
                peer.resign()
            peer.say(left=True)

    def close(self) -> None:
        """Once it has ended."""
        self.connection.close()
        self._profile.store.remove(TABLES, self._farewell_name)

    @property
    def _farewell_name(self) -> str:
        return FAREWELL + digest(self.peer.room.private_key)

    def keep(self) -> None:
        """The connection calls this after every event, before anything is sent."""
        before, room = self._on_table, self.peer.room
        if self.peer.terms and room != before:
            self._on_table = room
            if before and _moves(before) != _moves(room):
                self._last_move = self._host.now()
            if not before or before.own.number != room.own.number:
                self.table = self._new_table()
            self._friend.tell(self.table)

    def _new_table(self) -> Table:
        """Of a stored match, only what lies on the table besides the moves is needed."""
        peer, saved = self.peer, self._resumed
        name = f"r{digest(peer.room.private_key)}-{peer.room.own.number}"
        if not saved or saved.id != name:
            saved = SavedMatch(Record(peer.match), Progress(0), Kind.REMOTE, name, self._host.today(), 0, 0)
        seats = (self._friend, Person()) if peer.seat else (Person(), self._friend)
        return Table(saved, seats, self._table_changed, self._host.now)

    def _table_changed(self, saved: SavedMatch) -> None:
        log = self.peer.room.own.log
        if self.peer.room == self._on_table and saved.progress.helped == log.helped:
            with self._profile.store.batch():
                self._store(saved)
            return
        # The player has moved or taken help. That is refereed, and so stored, before it is sent.
        with self.connection.acting() as peer:
            peer.say(log=log._replace(helped=saved.progress.helped))

    def _store(self, saved: SavedMatch) -> None:
        room, profile = self.peer.room, self._profile
        if room.is_full or room.has_moved:
            self._vacate()
            return
        if room.is_seated and room.theirs:
            if (met := (saved.id, room.theirs.name, room.theirs.player)) != self._met:
                self._met = met
                friends.note_meeting(profile, saved, room.theirs.player)
            if self.match.over:
                self._store_result(saved)
        name = self.match.game.name if self.is_stored else self._farewell_name
        if (self.is_stored or room.own.left) and (room, saved.progress) != self._in_storage:
            self._in_storage, fields = (room, saved.progress), {room_state.FIELD: room_state.to_fields(room)}
            kept = as_stored(saved._replace(played=self._last_move), turn=self.turn.value, **fields)
            profile.store.put(TABLES, name, kept)

    def _vacate(self) -> None:
        if self.is_stored:
            self.is_stored = False
            self._profile.store.remove(TABLES, self.match.game.name)

    def _store_result(self, saved: SavedMatch) -> None:
        """A result is stored at once, and again when a reveal, a foul or a calling off changes it."""
        profile, outcome = self._profile, None if self.peer.is_called_off else _outcome(saved)
        if (saved.id, outcome) == self._stored_result:
            return
        self._stored_result, before = (saved.id, outcome), profile.past_by_id(saved.id)
        if before and _outcome(before) == outcome:
            return
        if before:
            profile.withdraw(as_stored(before).name)
        if outcome:
            profile.add_to_past(saved)


def _moves(room: RoomState) -> object:
    """Whatever the friend says is a sign of life."""
    return room.own.number, room.own.log.moves, room.theirs and room.theirs.serial


def _outcome(saved: SavedMatch) -> object:
    return move_texts(saved.record), saved.record.match.gave_up, saved.remote_outcome
