"""One relay: keeps its socket open, and knows which message it holds and when it will take another."""

import re
from math import inf
from typing import NamedTuple

from game.core.network import Wire

_DAY = 86_400
_LIFETIME = 30 * _DAY
_GROWTH = 16
_MOST_SKEW = 30 * 365 * _DAY
_AHEAD = re.compile("future|too late|ahead|too new")
_BEHIND = re.compile("too old|the past|too early|expired")
_ABOUT_TIME = re.compile("created.at|creation|timestamp|clock")

_SILENCE = 10  # Seconds after which a socket that owes a reply is taken for dead.
_STORED_WITHIN = 3  # Some relays never say that they have sent all.
_LONGEST_PAUSE, _LONGEST_REST = 30, 300


class RelayClock:
    """The times on a relay's events must rise, and be near its clock, which only its refusals show."""

    def __init__(self) -> None:
        self._skew = 0
        self._too_low: int | None = None
        self._too_high: int | None = None

    def next(self, unix_time: float, after: int) -> tuple[int, int]:
        """A stamp, and the expiry to go with it."""
        stamp = max(int(unix_time) + self._skew, after + 1)
        return stamp, stamp + _LIFETIME + abs(self._skew)

    def correct(self, reason: str) -> bool:
        """Returns whether the refusal was about the time, and there is another to try."""
        skew, reason = self._skew, reason.lower()
        if _AHEAD.search(reason):
            self._too_high = skew
        elif _BEHIND.search(reason):
            self._too_low = skew
        elif not _ABOUT_TIME.search(reason):
            return False
        low, high, step = self._too_low, self._too_high, min(_GROWTH * abs(skew), _MOST_SKEW) or _DAY
        if low is not None and high is not None:
            self._skew = (low + high) // 2
        elif low is not None or high is None and skew < 0:
            self._skew = step
        else:
            self._skew = -step
        if self._skew == skew:
            self._skew, self._too_low, self._too_high = 0, None, None
            return False
        return True


class _Sent(NamedTuple):
    stamp: int
    serial: int
    at: float


class Relay:
    def __init__(self, url: str, wire: Wire) -> None:
        self.url, self._wire, self._clock = url, wire, RelayClock()
        self.holds = 0  # The serial of the player's message there.
        self.has_friend = False  # The friend has written to it, so they probably read it too.
        self.failures = 0
        self.is_throttling = False
        self.rests_until = 0.0
        self._connect_at, self._ready_at, self._dead_at = 0.0, inf, inf
        self._stamp = self._found = self._refusals = 0
        self._unanswered: list[_Sent] = []
        self._times_sent: list[float] = []

    @property
    def is_ready(self) -> bool:
        return self._wire.ticks() >= self._ready_at

    @property
    def deadlines(self) -> tuple[float, ...]:
        return self._connect_at, self._ready_at, self._dead_at, self.rests_until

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
            self.drop()
        if now >= self._connect_at:
            self._connect_at, self._dead_at = inf, now + _SILENCE
            self._wire.connect(self.url)

    def opened(self) -> None:
        self._ready_at = self._wire.ticks() + _STORED_WITHIN
        self.ask()

    def ask(self) -> None:
        self._found, self._dead_at = 0, min(self._dead_at, self._wire.ticks() + _SILENCE)
        self._wire.ask(self.url)

    def closed(self, reason: str) -> None:
        self.drop()

    def drop(self) -> None:
        self._wire.disconnect(self.url)
        self._connect_at = self._wire.ticks() + min(2**self.failures / 2, _LONGEST_PAUSE)
        self._ready_at = self._dead_at = inf
        self._unanswered, self.failures = [], min(self.failures + 1, 10)

    def reconnect(self) -> None:
        self.drop()
        self._connect_at, self.failures = 0, 0

    def caught_up(self) -> None:
        self._ready_at = min(self._ready_at, self._wire.ticks())
        self.holds, self.failures = self._found, 0
        self._spoke()

    def showed(self, stamp: int, serial: int) -> None:
        """A message of the player's own, from this tab or another."""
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
        self._dead_at = min(self._dead_at, now + _SILENCE)
        self._wire.send(self.url, sealed, stamp, expiry)

    def answered(self, stamp: int, accepted: bool, reason: str) -> None:
        sent = next((sent for sent in self._unanswered if stamp in (sent.stamp, 0)), None)
        if not sent:
            return
        if accepted or reason.startswith("duplicate"):
            self._refusals, self.is_throttling = 0, False
            self.showed(sent.stamp, sent.serial)
            return
        self._unanswered.remove(sent)
        self._spoke()
        self.is_throttling = reason.startswith("rate-limited")
        if self._clock.correct(reason):
            self.reconnect()  # A relay may slow a socket down for good after a refusal.
        else:
            longest = _LONGEST_PAUSE if self.is_throttling else _LONGEST_REST
            self.rests_until = self._wire.ticks() + min(4 * 2**self._refusals, longest)
            self._refusals = min(self._refusals + 1, 10)

    def _spoke(self) -> None:
        self._dead_at = self._wire.ticks() + _SILENCE if self._unanswered else inf
