"""One relay: keeps its socket open, and knows which message it holds and when it will take another."""

from math import inf
from typing import NamedTuple

from game.core.network import Wire
from game.core.relay_health import Cause, Health, Setback, refusal
from game.remote.relay_clock import RelayClock

_SILENCE = 10  # Seconds after which a socket that owes a reply is taken for dead.
_STORED_WITHIN = 3  # Some relays never say that they have sent all.
_LONGEST_PAUSE, _LONGEST_REST, _HOUR = 30, 300, 3600
# At 6 events a minute, noteguard gives nothing back for a gap under 10 seconds. Once it has refused, it wants
# 20 since the last that it took.
_GAP = 10.5
_THROTTLES_FOR = 180  # So long after its last complaint, a relay still gets that gap.
_MAY_BLAME_CLOCK = (Cause.OTHER_REFUSAL, Cause.BLOCKED, Cause.RESTRICTED)


class _Sent(NamedTuple):
    stamp: int
    serial: int
    at: float


class Relay:
    def __init__(self, url: str, wire: Wire, health: Health) -> None:
        self.url, self._wire, self._health, self._clock = url, wire, health, RelayClock()
        self.holds = 0  # The serial of the player's message there.
        self.has_friend = False  # The friend has written to it, so they probably read it too.
        self.has_spoken = False  # On this socket.
        self._connect_at, self._opened_at, self._ready_at, self._dead_at = 0.0, inf, inf, inf
        self._stamp = self._last_stamp_sent = self._found = 0
        self._lost_sockets = self._lost_events = 0  # In a row.
        self._taken_at = -inf
        self._unanswered: list[_Sent] = []
        self._times_sent: list[float] = []

    @property
    def is_ready(self) -> bool:
        return self._wire.ticks() >= self._ready_at

    @property
    def is_resting(self) -> bool:
        return self._wire.ticks() < self._health.write_at

    @property
    def is_throttling(self) -> bool:
        return self._wire.ticks() < self._health.throttles_until

    @property
    def has_taken(self) -> bool:
        """Any message of the player's at this table."""
        return bool(self._stamp)

    @property
    def deadlines(self) -> tuple[float, ...]:
        return self._connect_at, self._ready_at, self._dead_at, self._health.read_at, self._health.write_at

    def is_doubtful(self, patience: float) -> bool:
        """Whether its last event came to nothing, or one is overdue. A limit on speed is no doubt."""
        is_overdue = any(sent.at + patience <= self._wire.ticks() for sent in self._unanswered)
        return self._health.has_lost_an_event or is_overdue

    def setback(self, is_writing: bool) -> Setback | None:
        """What stands in the way now. One that another table met counts only while its rest lasts."""
        health = self._health
        if health.reading and not self.has_spoken and (self._lost_sockets or self._is_shut_out):
            return health.reading
        return health.writing if is_writing and (self._lost_events or self.is_resting) else None

    def sent_lately(self) -> int:
        """In the last minute."""
        self._times_sent = [at for at in self._times_sent if at > self._wire.ticks() - 60]
        return len(self._times_sent)

    def sent_at(self, serial: int) -> float | None:
        """Of a message that it has not answered yet."""
        return next((sent.at for sent in self._unanswered if sent.serial == serial), None)

    def tend(self) -> None:
        now = self._wire.ticks()
        if now >= self._dead_at:
            self._lose(Setback(Cause.SILENT if self._opened_at < inf else Cause.UNREACHABLE))
        if now >= max(self._connect_at, self._health.read_at):
            self._connect_at, self._dead_at = inf, now + _SILENCE
            self._wire.connect(self.url)

    def opened(self) -> None:
        self._opened_at = self._wire.ticks()
        self._ready_at = self._opened_at + _STORED_WITHIN
        self.ask()

    def ask(self) -> None:
        self._found, self._dead_at = 0, min(self._dead_at, self._wire.ticks() + _SILENCE)
        self._wire.ask(self.url)

    def closed(self, reason: str) -> None:
        """A relay that will not be read is not written to either, since the friend would fare no better."""
        if reason:
            self._refuse_reading(refusal(reason))
        elif self.has_spoken and not self._unanswered:
            self._drop()  # Sockets come and go. It is a setback only if the next one fails.
        else:
            self._lose(Setback(Cause.UNREACHABLE))

    def reconnect(self) -> None:
        """At once, unless the relay has asked to be left alone."""
        self._drop()
        self._connect_at, self._lost_sockets = 0, min(self._lost_sockets, 1)

    def caught_up(self) -> None:
        self._ready_at = min(self._ready_at, self._wire.ticks())
        self.holds = self._found
        self._spoke()

    def showed_friend(self) -> None:
        self.has_friend = True
        self._spoke()

    def showed(self, stamp: int, serial: int) -> None:
        """A message of the player's own, from this tab or another."""
        # It takes events again, even if only a later socket shows that.
        if self._stamp < stamp == self._last_stamp_sent:
            self._lost_events, self._taken_at = 0, self._wire.ticks()
            if not self.is_throttling:
                self._health.writing, self._health.write_at = None, 0
        if stamp >= self._stamp:
            self.holds = self._found = serial if stamp > self._stamp else max(serial, self._found)
            self._stamp = stamp
        self._unanswered = [sent for sent in self._unanswered if sent.stamp > stamp]
        self._spoke()

    def send(self, serial: int, sealed: str) -> None:
        now, after = self._wire.ticks(), max([self._stamp, *(sent.stamp for sent in self._unanswered)])
        stamp, expiry = self._clock.next(self._wire.unix_time(), after)
        self._unanswered.append(_Sent(stamp, serial, now))
        self._times_sent.append(now)
        self._last_stamp_sent = stamp
        self._dead_at = min(self._dead_at, now + _SILENCE)
        if self.is_throttling:
            self._health.write_at = now + _GAP
        self._wire.send(self.url, sealed, stamp, expiry)

    def answered(self, stamp: int, accepted: bool, reason: str) -> None:
        sent = next((sent for sent in self._unanswered if stamp in (sent.stamp, 0)), None)
        if not sent:
            return
        if accepted or reason.startswith("duplicate"):
            self.showed(sent.stamp, sent.serial)
            return
        self._unanswered.remove(sent)
        self._spoke()
        setback = refusal(reason)
        if setback.cause in _MAY_BLAME_CLOCK and self._clock.correct(reason):
            self.reconnect()  # A relay may slow a socket down for good after a refusal.
        else:
            self._rest_writing(setback, min(4 * 2**self._lost_events, _LONGEST_REST))

    @property
    def _is_shut_out(self) -> bool:
        return self._wire.ticks() < self._health.read_at

    def _note_reading(self, setback: Setback | None) -> None:
        """A rest keeps its reason, whatever becomes of another table's older socket."""
        if not self._is_shut_out:
            self._health.reading = setback

    def _spoke(self) -> None:
        self.has_spoken = True
        self._note_reading(None)
        # Other news does not excuse an event that has had no answer.
        self._dead_at = self._unanswered[0].at + _SILENCE if self._unanswered else inf

    def _rest_end(self, setback: Setback, otherwise: float) -> float:
        now = self._wire.ticks()
        if setback.cause is Cause.THROTTLED:
            self._health.throttles_until = now + _THROTTLES_FOR
            # If that was not enough, somebody else at this address has spent the allowance.
            return max(now + _GAP, (now if self._lost_events else self._taken_at) + 2 * _GAP)
        return now + (_HOUR if setback.cause.lasts else otherwise)

    def _rest_writing(self, setback: Setback, seconds: float) -> None:
        health = self._health
        if (end := self._rest_end(setback, seconds)) >= health.write_at:
            health.writing, health.write_at = setback, end
        self._lost_events = min(self._lost_events + 1, 10)

    def _refuse_reading(self, setback: Setback) -> None:
        self._health.reading, self._health.read_at = setback, self._rest_end(setback, 0)
        self._drop()

    def _lose(self, setback: Setback) -> None:
        if self._unanswered:
            self._rest_writing(setback, _pause(self._lost_events))
        self._note_reading(setback)
        self._drop()

    def _drop(self) -> None:
        now = self._wire.ticks()
        if self.has_spoken and now >= self._opened_at + _SILENCE:
            self._lost_sockets = 0
        self._wire.disconnect(self.url)
        self._connect_at = now + _pause(self._lost_sockets)
        self._opened_at = self._ready_at = self._dead_at = inf
        self._unanswered, self.has_spoken, self._lost_sockets = [], False, min(self._lost_sockets + 1, 10)


def _pause(failures: int) -> float:
    return min(2.0**failures / 2, _LONGEST_PAUSE)
