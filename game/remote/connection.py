"""A side of a table with its post: letters that arrive go to the side, and what it says goes out."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Protocol

from game.core.network import Network
from game.core.relay_addresses import is_loopback
from game.core.text.phrases import Refusal
from game.remote import message_format
from game.remote.local_peer import Side
from game.remote.message_format import OtherVersion
from game.remote.outbox import Post
from game.remote.player_message import Letter, Log
from game.remote.relay import Relay
from game.remote.room_state import Party

_UNHURRIED = 1.5  # Seconds for which a change may wait for the next, as each letter of a name does.


class Keeper(Protocol):
    def keep(self) -> None:
        """Called after every event, before anything is sent."""


class Link:
    """It is the wire's listener."""

    def __init__(self, side: Side, network: Network, keeper: Keeper, hints: tuple[str, ...] = ()) -> None:
        """`hints` are relays that came with the invitation."""
        self.side, self._keeper, self.hints, self._built_in = side, keeper, hints, network.relays
        self.wire = network.open(side.party.letters, side.party.private_key, self)
        self.post = Post(self.wire)
        self.is_open = True
        self.has_looked = False  # Some relay has sent all that it had.
        self._newer: list[str] = []  # The latest few who wrote in a newer protocol.
        self.friend_is_outdated = False
        self.changed: Callable[[], object] = lambda: None
        self.is_ready = False
        self._delivered = Log()

    @property
    def is_outdated(self) -> bool:
        friend = self.side.party.their_key
        return friend in self._newer if friend else bool(self._newer)

    @property
    def has_delivered_secrets(self) -> bool:
        """Whether some relay has taken the player's whole log. A reaction may still be on its way."""
        return self._delivered == self.side.party.own.log

    @contextmanager
    def acting(self, unhurried: bool = False) -> Iterator[Side]:
        """All changes to the side are made in here."""
        try:
            yield self.side
        finally:
            self._keeper.keep()
            self._carry(_UNHURRIED * unhurried)
            if self.is_ready and self.is_open:
                self.post.run()

    def close(self) -> None:
        self.is_open = False
        self.wire.close()

    def ready(self, own_key: str) -> None:
        with self._reacting():
            self.is_ready = True
            self.side.note(own_key=own_key)

    def opened(self, url: str) -> None:
        self._tell(url, Relay.opened)

    def closed(self, url: str) -> None:
        self._tell(url, Relay.drop)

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
            self.post.spread()

    def woke(self) -> None:
        with self._reacting():
            for relay in self.post.relays.values():
                relay.reconnect()

    def received(self, url: str, author: str, stamp: int, sealed: str) -> None:
        self._tell(url, lambda relay: self._take(relay, author, stamp, sealed))

    def _tell(self, url: str, news: Callable[[Relay], None]) -> None:
        with self._reacting():
            if relay := self.post.relays.get(url):  # The list may just have changed.
                news(relay)

    def _take(self, relay: Relay, author: str, stamp: int, sealed: str) -> None:
        before = self.side.party
        if not (letter := self._read(author, sealed)):
            return
        self.side.hear(author, letter)
        party = self.side.party
        if author == party.own_key:
            relay.showed(stamp, letter.serial)
        elif author == party.their_key:
            self.post.heard_friend(relay, letter, party != before)
        elif letter.outdated and not party.their_key:
            self.friend_is_outdated = True

    def _read(self, author: str, sealed: str) -> Letter | None:
        try:
            return message_format.unpacked(sealed)
        except OtherVersion:
            if self.side.party.their_key in ("", author):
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
        if not self.is_open:
            return
        side, party = self.side, self.side.party
        self.post.use(self._relays(party))
        is_silent = not party.is_inviter and not party.own.friend
        letter = Letter() if is_silent else party.own
        self.post.carry(letter, not party.is_seated, self._expects_reply(side), delay)
        if self.post.is_delivered:
            self._delivered = party.own.log

    def _relays(self, party: Party) -> list[str]:
        """Both players' lists, and until they have met the places where a code alone leads."""
        own, told = party.own.relays, party.theirs.relays if party.theirs else ()
        # A stranger may not point the page at this device's own ports.
        allows_loopback = any(map(is_loopback, (*own, *self._built_in)))
        if not party.is_seated:
            own, told = (*own, *self._built_in), (*told, *self.hints)
        return [*own, *(url for url in told if allows_loopback or not is_loopback(url))]

    @staticmethod
    def _expects_reply(side: Side) -> bool:
        """One that the friend's device gives by itself."""
        party = side.party
        if not party.is_seated or not side.terms:
            return not party.is_inviter and not party.is_full and (not party.theirs or bool(party.own.friend))
        if party.own.log.closed:
            return not side.is_settled or party.wants_again and not party.own.again
        return side.referee.asked is not None
