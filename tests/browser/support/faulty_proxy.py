"""A proxy that writes down all that passes, and can be told to misbehave as a public relay might."""

import json
import random
import time

from packager.browsers.unruly_proxy import UnrulyProxy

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


class FaultyProxy(UnrulyProxy):
    def __init__(self, relay_url):
        super().__init__(relay_url)
        self.heard, self.taken = [], []
        self.is_down = self.is_deaf = self.garbles = False
        self.per_minute = None
        self.private_kinds = ()  # It gives these to nobody, since nobody logs in.
        self.ignores_repeats = False  # Of a REQ that is open, as nostr-rs-relay does.
        self.answers_close = False  # With a CLOSED.
        self.forgets_at_once = False  # Whatever the expiry. It still says OK.
        self.withholds = ()  # Such as "OK" and "EOSE".
        self._forgotten, self._open_requests = set(), {}
        self._chance, self._seen = random.Random(1), []

    @property
    def events(self):
        return [message[1] for message in map(json.loads, self.heard) if message[0] == "EVENT"]

    def die(self):
        self.is_down = True
        self.hang_up()

    def admits(self):
        return not self.is_down

    def objection(self, author):
        lately = [at for at in self.taken if at > time.monotonic() - 60]
        if self.per_minute and len(lately) >= self.per_minute:
            return "rate-limited: slow down"
        if not (reason := super().objection(author)):
            self.taken.append(time.monotonic())
        return reason

    def upward(self, message, to_relay, to_player):
        self.heard.append(message)
        kind, subject, *filters = json.loads(message)
        requests = self._open_requests.setdefault(to_player, {})
        if self.is_deaf or kind == "REQ" and self.ignores_repeats and filters in requests.values():
            return
        if kind == "EVENT" and self.forgets_at_once:
            self._forgotten.add(subject["id"])
        elif kind == "REQ":
            requests[subject] = filters
        elif kind == "CLOSE" and requests.pop(subject, None) and self.answers_close:
            to_player(json.dumps(["CLOSED", subject, ""]))
        super().upward(message, to_relay, to_player)

    def downward(self, message, to_player):
        kind, subject, *rest = json.loads(message)
        if self.is_deaf or kind in self.withholds:
            return
        if kind == "EVENT" and (rest[0]["kind"] in self.private_kinds or rest[0]["id"] in self._forgotten):
            return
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
