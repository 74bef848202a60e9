"""A proxy that writes down all that passes, and can be told to misbehave as a public relay might."""

import json
import random
import time

from packager.browsers.relays import Proxy

_RUBBISH = [
    "",
    "null",
    "[]",
    '["EVENT"]',
    '["EVENT","table",null]',
    '["OK",{}]',
    "[" * 9000,
    "x" * 300_000,
    b"\0\1",
]


class FaultyProxy(Proxy):
    def __init__(self, relay_url):
        super().__init__(relay_url)
        self.heard, self.taken, self.refused = [], [], 0
        self.is_down = self.is_deaf = self.garbles = False
        self.per_minute = None
        self._chance, self._seen = random.Random(1), []

    @property
    def events(self):
        return [message[1] for message in map(json.loads, self.heard) if message[0] == "EVENT"]

    def die(self):
        self.is_down = True
        self.hang_up()

    def admits(self):
        return not self.is_down

    def upward(self, message, to_relay, to_player):
        self.heard.append(message)
        kind, subject, *_ = json.loads(message)
        lately = [at for at in self.taken if at > time.monotonic() - 60]
        if kind == "EVENT" and self.per_minute and len(lately) >= self.per_minute:
            self.refused += 1
            to_player(json.dumps(["OK", subject["id"], False, "rate-limited: slow down"]))
        elif not self.is_deaf:
            self.taken += [time.monotonic()] * (kind == "EVENT")
            to_relay(message)

    def downward(self, message, to_player):
        if self.is_deaf:
            return
        kind, subject, *rest = json.loads(message)
        if self.garbles and kind == "EVENT":
            (event,) = rest
            forged = {**event, "created_at": event["created_at"] + 500}
            damaged = {**event, "content": event["content"][::-1]}
            for other in (forged, damaged, {**event, "pubkey": 7}):
                to_player(json.dumps([kind, subject, other]))
            to_player(self._chance.choice(_RUBBISH))
            to_player(message)
            self._seen.append(message)
            message = self._chance.choice(self._seen)  # Again, or an older one after it.
        to_player(message)
