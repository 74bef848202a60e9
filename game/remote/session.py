"""A table in play on this device: its link, kept in storage after every change, and its finished matches."""

from contextlib import suppress

from game.core.game import Game
from game.core.host import Host
from game.core.match import Match
from game.core.relay_addresses import usable
from game.play.saved import SavedMatch
from game.remote import message_format, room_state
from game.remote.connection import Connection
from game.remote.local_peer import LocalPeer, random_hex
from game.remote.player_message import PlayerMessage, Terms
from game.remote.projection import projected
from game.remote.room_state import RoomState
from game.sharing import invitations, signatures
from game.sharing.invitations import Invitation
from game.storage.collections.matches import TABLES, filed
from game.storage.collections.settings import Settings
from game.storage.profile import Profile
from game.storage.record_format import move_texts


def inviting(terms: Terms, host: Host) -> RoomState:
    message = PlayerMessage(serial=1, offer=message_format.offer_of(terms))
    return RoomState(invitations.new_code(host.seed), random_hex(host.seed, 64), True, message)


def invited(invitation: Invitation, host: Host) -> RoomState:
    return RoomState(invitation.code, random_hex(host.seed, 64), False, PlayerMessage())


def stored_room(profile: Profile, game: Game) -> RoomState | None:
    if not (table := profile.store.get(TABLES, game.name)):
        return None
    with suppress(Exception):  # Whatever a save does to its reader, it must not lock the player out.
        room = room_state.from_fields(table.fields.get(room_state.FIELD))
        peer = LocalPeer(room, [game], int)
        if peer.terms and len(peer.own_secrets) <= len(peer.match.stages):
            return room
    profile.store.set_aside(TABLES, game.name)
    return None


class RemoteSession:
    """It is its link's keeper."""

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
        self._saved = saved and saved.without_extras()
        self._in_storage = room if saved else None
        self._kept: RoomState | None = None  # As it was when it was last dealt with.
        self._has_new_progress = False
        self.is_stored = bool(saved) or room.is_inviter
        self._filed: object = None
        self._told: object = None
        self._project()
        self.connection = Connection(self.peer, host.network, self, hints)

    @property
    def saved(self) -> SavedMatch:
        assert self._saved
        return self._saved

    @property
    def match(self) -> Match:
        return self.saved.record.match

    @property
    def has_ended(self) -> bool:
        """Whether nothing is left to do for a table that is not on the screen."""
        own = self.peer.room.own
        owes_letter = (
            own.left and (self.peer.room.is_inviter or own.friend) and not self.connection.outbox.is_delivered
        )
        return not self.is_stored and not owes_letter

    def take_news(self) -> bool:
        """Whether a match has ended, or its result changed, since this was last asked."""
        is_news, self._told = self._filed != self._told, self._filed
        return is_news

    def take_progress(self, saved: SavedMatch) -> None:
        """What the player has changed on the table besides the moves."""
        self._saved, self._has_new_progress = self.saved._replace(progress=saved.progress), True

    def introduce(self, settings: Settings) -> None:
        """Tells the table the player's name and relays."""
        assert self._host.network
        with self.connection.acting(unhurried=self.connection.is_ready) as peer:
            relays = usable(settings.relays.split()) or self._host.network.relays
            peer.say(name=signatures.tidied(settings.name), relays=relays)

    def ask_for_seat(self) -> None:
        self.is_stored = bool(self.peer.terms)
        with self.connection.acting() as peer:
            peer.join()

    def leave(self) -> None:
        """Gives up its place in storage. The link stays open until the friend has been told."""
        with self.connection.acting() as peer:
            peer.resign()
            peer.say(left=True)
        self._vacate()

    def keep(self) -> None:
        room, has_new_progress = self.peer.room, self._has_new_progress
        if room == self._kept and not has_new_progress:
            return
        self._kept, self._has_new_progress = room, False
        self._project()
        if self._saved:
            with self._profile.store.batch():
                self._store(room, has_new_progress)

    def _store(self, room: RoomState, has_new_progress: bool) -> None:
        has_slipped_away = room.own.left and not room.own.log.resigned  # Just as the match began.
        if room.is_seated and self.match.over and not has_slipped_away:
            self._file()
        if room.is_full:
            self._vacate()
        elif self.is_stored and (has_new_progress or room != self._in_storage):
            self._in_storage, table = room, {room_state.FIELD: room_state.to_fields(room)}
            saved = filed(self.saved._replace(played=self._host.now()), **table)
            self._profile.store.put(TABLES, self.match.game.name, saved)

    def _vacate(self) -> None:
        if self.is_stored:
            self.is_stored = False
            self._profile.store.remove(TABLES, self.match.game.name)

    def _project(self) -> None:
        if self.peer.terms:
            self._saved = projected(self.peer, self._saved, self._host.today())

    def _file(self) -> None:
        """A result is filed at once, and again when a reveal or a foul changes it."""
        saved, profile = self.saved._replace(played=self._host.now()), self._profile
        if (outcome := _outcome(saved)) == self._filed:
            return
        self._filed, before = outcome, profile.past_by_id(saved.id)
        if before and _outcome(before) == outcome:
            return
        if before:
            profile.withdraw(filed(before).name)
        profile.file(saved)


def _outcome(saved: SavedMatch) -> object:
    return saved.id, move_texts(saved.record), saved.record.match.gave_up, saved.remote_outcome
