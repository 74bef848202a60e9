"""Gets the player's latest message to the friend, with few events.

A message goes to one relay at once, and each has its turn, so six that allow 6 events a minute carry 36.
It goes to another if that one refuses or a reply is overdue, and to the rest when they have room to spare.
"""

from collections.abc import Iterable
from enum import Enum, auto
from math import inf

from game.core.network import Network, Wire
from game.core.relay_health import Cause, Health, Setback
from game.remote import message_format
from game.remote.player_message import PlayerMessage
from game.remote.relay import Relay

_PATIENCE = 1.5  # Seconds, for a relay to take a message and for the friend's device to reply.
_QUIET = 10  # After so long with nothing sent, a message is copied to another relay,
_SPARE_BELOW = 2  # if that has had fewer events than this in the last minute.
_LONGEST_WAIT = 45  # Before the relays are asked again, which also finds a socket that died in silence.
# An overdue reply has the message sent anew at these tries only: the friend may be asleep.
_RESENT_AT = (3, 5)
_DESPERATE_FROM = 4  # From this try on, a copy may use up the allowance of a relay that throttles.


class Trouble(Enum):
    CONNECTING = auto()
    UNREACHABLE = auto()
    SILENT = auto()
    THROTTLED = auto()
    REFUSED = auto()


_TROUBLES = {
    Cause.UNREACHABLE: Trouble.UNREACHABLE,
    Cause.SILENT: Trouble.SILENT,
    Cause.THROTTLED: Trouble.THROTTLED,
}


class Outbox:
    def __init__(self, wire: Wire, network: Network) -> None:
        self._wire, self._network = wire, network
        self.relays: dict[str, Relay] = {}
        self._message = PlayerMessage()
        self._everywhere = self._expects_reply = self._owes_copy = False
        self._not_before, self._last_sent, self._ask_at = 0.0, -inf, inf
        self.tries = 0  # How often a reply has been overdue.
        self.setback: Setback | None = None  # What holds the match up, if every relay has one.

    @property
    def is_delivered(self) -> bool:
        return any(relay.holds >= self._message.serial for relay in self.relays.values())

    @property
    def trouble(self) -> Trouble | None:
        if self.setback:
            return _TROUBLES.get(self.setback.cause, Trouble.REFUSED)
        heard = [relay for relay in self.relays.values() if relay.has_spoken]
        # An open socket proves nothing, and nor does a relay that has only ever been read.
        is_connected = heard and (self.is_delivered or any(relay.has_taken for relay in heard))
        return None if is_connected else Trouble.CONNECTING

    def use(self, urls: Iterable[str]) -> None:
        relays = {url: self.relays.get(url) or self._new_relay(url) for url in urls}
        for url in self.relays.keys() - relays.keys():
            self._wire.disconnect(url)
        self.relays = relays

    def carry(self, message: PlayerMessage, everywhere: bool, expects_reply: bool, delay: float = 0) -> None:
        """A message with no serial has nothing to say yet."""
        now, is_new = self._wire.ticks(), message.serial != self._message.serial
        # A change that can wait must not hold back one that cannot.
        if is_new and (self._is_on_its_way() or not delay or everywhere):
            self._not_before = now + delay
        if is_new or expects_reply != self._expects_reply:
            self.tries, self._ask_at = 0, now + delay + (_PATIENCE if expects_reply else _LONGEST_WAIT)
        self._message, self._everywhere, self._expects_reply = message, everywhere, expects_reply

    def heard_friend(self, relay: Relay, message: PlayerMessage, is_news: bool) -> None:
        relay.showed_friend()
        own = self._message
        is_behind = (message.number, message.heard) < (own.number, len(own.log.moves))
        if is_behind and not is_news and self.is_delivered and relay in self._lacking():
            self._send(relay)

    def spread(self) -> None:
        """The page may be stopped, and the one relay that has the message may die before the friend looks."""
        for relay in self._lacking():
            self._send(relay)

    def run(self) -> None:
        """Does what is due, and sets the alarm for the next thing."""
        now = self._wire.ticks()
        for relay in self.relays.values():
            relay.tend()
        if now >= self._ask_at:
            self._ask_again()
        if now >= self._not_before:
            self._deliver()
        self._find_setback()
        deadlines = [self._ask_at, self._not_before, self._last_sent + _PATIENCE]
        deadlines += [max(self._last_sent, now - _QUIET / 2) + _QUIET] if self._lacking() else []
        deadlines += [at for relay in self.relays.values() for at in relay.deadlines]
        self._wire.set_alarm(min((at - now for at in deadlines if now < at < inf), default=_LONGEST_WAIT))

    def _new_relay(self, url: str) -> Relay:
        return Relay(url, self._wire, self._network.health.setdefault(url, Health()))

    def _find_setback(self) -> None:
        """It stands through every new try, until the message has gone and a relay can be read."""
        is_writing = not self.is_delivered
        each = [relay.setback(is_writing) for relay in self.relays.values()]
        if all(each):
            worst = min(filter(None, each), default=Setback(Cause.UNREACHABLE))
            if not self.setback or worst.cause is not self.setback.cause:
                self.setback = worst
        elif not is_writing:
            self.setback = None

    def _ask_again(self) -> None:
        ready = [relay for relay in self.relays.values() if relay.is_ready]
        wait: float = _LONGEST_WAIT
        if self._expects_reply:
            self.tries += 1
            wait = min(_PATIENCE * 2 ** min(self.tries, 10), wait)
        self._ask_at, self._owes_copy = self._wire.ticks() + wait, self._expects_reply
        for relay in ready:
            relay.ask()
        if self.tries in _RESENT_AT and ready and not self._lacking():
            min(ready, key=Relay.sent_lately).holds = 0

    def _lacking(self) -> list[Relay]:
        """Those that would take the message now, the best first."""
        serial = self._message.serial
        free = (relay for relay in self.relays.values() if relay.is_ready and not relay.is_resting)
        lacking = (relay for relay in free if relay.holds < serial and relay.sent_at(serial) is None)
        return sorted(lacking, key=self._rank)

    @staticmethod
    def _rank(relay: Relay) -> tuple[bool, bool, bool, int]:
        return relay.is_doubtful(_PATIENCE), relay.is_throttling, not relay.has_friend, relay.sent_lately()

    def _is_on_its_way(self) -> bool:
        times = (relay.sent_at(self._message.serial) for relay in self.relays.values())
        return self.is_delivered or any(
            at is not None and self._wire.ticks() < at + _PATIENCE for at in times
        )

    def _deliver(self) -> None:
        lacking = self._lacking()
        if self.is_delivered and not self._everywhere and self.tries < _DESPERATE_FROM:
            lacking = [relay for relay in lacking if not relay.is_throttling]
        if self._everywhere:
            chosen = lacking
        elif self._owes_copy or not self._is_on_its_way():
            chosen = lacking[:1]
        elif self._wire.ticks() >= self._last_sent + _QUIET:
            chosen = [relay for relay in lacking if relay.sent_lately() < _SPARE_BELOW][:1]
        else:
            chosen = []
        self._owes_copy = False
        for relay in chosen:
            self._send(relay)

    def _send(self, relay: Relay) -> None:
        self._last_sent = self._wire.ticks()
        relay.send(self._message.serial, message_format.packed(self._message))
