"""Joins the local peer to the relays: messages that arrive go to the peer, and its own go to the outbox."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Protocol

from game.core.network import Network
from game.core.relay_addresses import is_loopback
from game.core.text.phrases import Refusal
from game.remote import message_format
from game.remote.local_peer import LocalPeer
from game.remote.message_format import OtherVersion
from game.remote.outbox import Outbox
from game.remote.player_message import Log, PlayerMessage
from game.remote.relay import Relay
from game.remote.room_state import RoomState

_UNHURRIED = 1.5  # Seconds for which a change may wait for the next, as each letter of a name does.


class RoomStore(Protocol):
    def keep(self) -> None:
        """Called after every event, before anything is sent."""


class Connection:
    """It is the wire's listener."""

    def __init__(
        self, peer: LocalPeer, network: Network, keeper: RoomStore, hints: tuple[str, ...] = ()
    ) -> None:
        """`hints` are relays that came with the invitation."""
        self.peer, self._keeper, self.hints, self._built_in = peer, keeper, hints, network.relays
        self.wire = network.open(peer.room.code, peer.room.private_key, self)
        self.outbox = Outbox(self.wire, network)
        self.is_open = True
        self.has_looked = False  # Some relay has sent all that it had.
        self._newer: list[str] = []  # The latest few who wrote in a newer protocol.
        self.friend_is_outdated = False
        self.changed: Callable[[], object] = lambda: None
        self.is_ready = False
        self._delivered = Log()
        self.declined: list[str] = []
        self._departed: list[str] = []  # The latest few who said that they have left.

    @property
    def is_outdated(self) -> bool:
        friend = self.peer.room.their_key
        return friend in self._newer if friend else bool(self._newer)

    @property
    def is_over(self) -> bool:
        """Whether the two who sat at this table have finished, or one of them has gone."""
        theirs = self.peer.room.theirs
        return bool(
            theirs and theirs.friend and (theirs.left or theirs.log.closed or theirs.friend in self._departed)
        )

    @property
    def strange_relays(self) -> list[str]:
        """Those that only the friend names. They would see the player's address, so none is used unasked."""
        room = self.peer.room
        known = (*room.own.relays, *self._built_in, *room.allowed, *self.declined)
        # A stranger may not point the page at this device's own ports.
        allows_loopback = any(map(is_loopback, (*room.own.relays, *self._built_in)))
        told = dict.fromkeys((*self.hints, *(room.theirs.relays if room.theirs else ())))
        return [url for url in told if url not in known and (allows_loopback or not is_loopback(url))]

    @property
    def has_delivered_secrets(self) -> bool:
        """Whether some relay has taken the player's whole log. A reaction may still be on its way."""
        return self._delivered == self.peer.room.own.log

    @contextmanager
    def acting(self, unhurried: bool = False) -> Iterator[LocalPeer]:
        """All changes to the peer are made in here."""
        try:
            yield self.peer
        finally:
            self._keeper.keep()
            self._carry(_UNHURRIED * unhurried)
            if self.is_ready and self.is_open:
                self.outbox.run()

    def decide_on(self, relays: list[str], is_allowed: bool) -> None:
        if is_allowed:
            with self.acting() as peer:
                peer.note(allowed=(*peer.room.allowed, *relays))
        else:
            self.declined += relays

    def close(self) -> None:
        self.is_open = False
        self.wire.close()

    def ready(self, own_key: str) -> None:
        with self._reacting():
            self.is_ready = True
            self.peer.note(own_key=own_key)

    def opened(self, url: str) -> None:
        self._tell(url, Relay.opened)

    def closed(self, url: str, reason: str = "") -> None:
        self._tell(url, lambda relay: relay.closed(reason))

    def caught_up(self, url: str) -> None:
        self.has_looked = True
        self._tell(url, Relay.caught_up)

    def answered(self, url: str, stamp: int, accepted: bool, reason: str) -> None:
        self._tell(url, lambda relay: relay.answered(stamp, accepted, reason))

    def rang(self) -> None:
        with self._reacting():
            pass

    def dozing(self) -> None:
        with self._reacting():
            self.outbox.spread()

    def woke(self) -> None:
        with self._reacting():
            for relay in self.outbox.relays.values():
                relay.reconnect()

    def received(self, url: str, author: str, stamp: int, sealed: str) -> None:
        self._tell(url, lambda relay: self._take(relay, author, stamp, sealed))

    def _tell(self, url: str, news: Callable[[Relay], None]) -> None:
        with self._reacting():
            if relay := self.outbox.relays.get(url):  # The list may just have changed.
                news(relay)

    def _take(self, relay: Relay, author: str, stamp: int, sealed: str) -> None:
        before = self.peer.room
        if not (message := self._read(author, sealed)):
            return
        self.peer.hear(author, message)
        room = self.peer.room
        if message.left:
            self._departed = [*self._departed[-9:], author]
        if author == room.own_key:
            relay.showed(stamp, message.serial)
        elif author == room.their_key:
            self.outbox.heard_friend(relay, message, room != before)
        elif message.outdated and not room.their_key:
            self.friend_is_outdated = True

    def _read(self, author: str, sealed: str) -> PlayerMessage | None:
        try:
            return message_format.unpacked(sealed)
        except OtherVersion:
            if self.peer.room.their_key in ("", author):
                self._newer = [*self._newer[-9:], author]
        except Refusal:
            pass
        return None

    @contextmanager
    def _reacting(self) -> Iterator[None]:
        with self.acting():
            yield
        self.changed()

    def _carry(self, delay: float) -> None:
        if self.peer.room.has_moved:
            self.close()
        if not self.is_open:
            return
        peer, room = self.peer, self.peer.room
        self.outbox.use(self._relays(room))
        is_silent = not room.is_inviter and not room.own.friend
        message = PlayerMessage() if is_silent else room.own
        self.outbox.carry(message, not room.is_seated or room.own.left, self._expects_reply(peer), delay)
        if self.outbox.is_delivered:
            self._delivered = room.own.log

    def _relays(self, room: RoomState) -> list[str]:
        """The built-in ones are where a code alone leads, and where two lists with nothing in common meet."""
        own, theirs = room.own.relays, room.theirs.relays if room.theirs else ()
        needs_built_in = not room.is_seated or set(own).isdisjoint(theirs)
        return [*own, *room.allowed, *(url for url in self._built_in if needs_built_in or url in theirs)]

    @staticmethod
    def _expects_reply(peer: LocalPeer) -> bool:
        """One that the friend's device gives by itself."""
        room = peer.room
        if not room.is_seated or not peer.terms:
            return not room.is_inviter and not room.is_full and (not room.theirs or bool(room.own.friend))
        if room.own.left or peer.is_called_off:
            return False
        if room.own.log.closed:
            return not peer.is_settled or room.wants_again and not room.own.again
        return peer.referee.asked is not None
