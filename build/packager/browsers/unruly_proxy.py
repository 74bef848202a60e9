"""A proxy that makes the relay behind it refuse, throttle or fall silent, as public ones do."""

import json
import time
from collections.abc import Hashable

from packager.browsers.relays import Proxy, Say


class Noteguard:
    """The arithmetic of noteguard's rate limit. Only whole tokens come back, and each try costs one."""

    def __init__(self, per_minute: int = 6, one_address: bool = False) -> None:
        """With `one_address` all senders share an allowance, as behind one router."""
        self._per_minute, self._one_address = per_minute, one_address
        self._buckets: dict[Hashable, tuple[int, float]] = {}  # Tokens, and when it last admitted one.

    def admits(self, sender: Hashable, now: float) -> bool:
        address = None if self._one_address else sender
        if address not in self._buckets:
            self._buckets[address] = self._per_minute, now
            return True
        tokens, admitted_at = self._buckets[address]
        earned = int(min(now - admitted_at, 60)) * self._per_minute // 60
        tokens = max(min(tokens + earned - 1, self._per_minute - 1), 0)
        self._buckets[address] = tokens, now if tokens else admitted_at
        return tokens > 0


class UnrulyProxy(Proxy):
    def __init__(self, relay_url: str, delay: float = 0) -> None:
        super().__init__(relay_url, delay)
        self.refuses_writing = self.refuses_reading = ""  # With these reasons.
        self.ignores: tuple[str, ...] = ()  # Such as "EVENT" and "REQ".
        self.noteguard: Noteguard | None = None  # On loopback, a key has to stand for an IP address.
        self.refused = 0  # Events.

    def objection(self, author: str) -> str:
        is_too_fast = self.noteguard and not self.noteguard.admits(author, time.monotonic())
        return "rate-limited: too many notes" if is_too_fast else self.refuses_writing

    def upward(self, message: str, to_relay: Say, to_player: Say) -> None:
        kind, subject, *_ = json.loads(message)
        if kind in self.ignores:
            return
        if kind == "REQ" and self.refuses_reading:
            self._reply(to_player, "CLOSED", subject, self.refuses_reading)
        elif kind == "EVENT" and (reason := self.objection(subject["pubkey"])):
            self.refused += 1
            self._reply(to_player, "OK", subject["id"], False, reason)
        else:
            to_relay(message)

    def _reply(self, to_player: Say, *message: object) -> None:
        time.sleep(self.delay)  # The way up, which the message has been spared.
        to_player(json.dumps(message))
