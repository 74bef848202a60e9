"""The wire once more, in Python: a friend with no browser can sit at a real relay, and a test can read it."""

import base64
import hashlib
import json
import os
import time

from coincurve import PrivateKey
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from packager.browsers.relays import KIND, client, signed_event


class TableKeys:
    """As docs/manual/interfaces.md gives them. Invitations that were sent rely on this."""

    def __init__(self, code):
        stretched = hashlib.pbkdf2_hmac("sha256", code.encode(), b"pegs-and-pins table", 300_000)
        both = hashlib.sha512(stretched).digest()
        self.topic, self._cipher = both[:32].hex(), AESGCM(both[32:])

    def wrap(self, key, sealed, stamp, expiry):
        nonce, author = os.urandom(12), key.public_key_xonly.format().hex()
        body = self._cipher.encrypt(nonce, base64.b64decode(sealed), author.encode())
        tags = [["d", self.topic], ["expiration", str(expiry)]]
        return signed_event(key, tags, base64.b64encode(nonce + body).decode(), stamp)

    def unwrap(self, event):
        data = base64.b64decode(event["content"])
        return base64.b64encode(self._cipher.decrypt(data[:12], data[12:], event["pubkey"].encode())).decode()


class RealWire:
    def __init__(self, network, code, private_key, listener):
        self._network, self._listener = network, listener
        self._keys, self._key = TableKeys(code), PrivateKey(bytes.fromhex(private_key))
        self._sockets, self._stamps, self._alarm = {}, {}, None
        self._news = [("ready", self._key.public_key_xonly.format().hex())]

    def pump(self):
        for url, socket in list(self._sockets.items()):
            try:
                self._news += self._read(url, *json.loads(socket.recv(0)))
            except (TimeoutError, InvalidTag):
                continue
        if self._alarm is not None and self.ticks() >= self._alarm:
            self._alarm = None
            self._news.append(("rang",))
        news, self._news = self._news, []
        for name, *details in news:
            getattr(self._listener, name)(*details)
        return bool(news)

    def _read(self, url, kind, subject, detail=None, reason=""):
        if kind == "EVENT":
            return [("received", url, detail["pubkey"], detail["created_at"], self._keys.unwrap(detail))]
        if kind == "OK":
            return [("answered", url, self._stamps.get(subject, 0), detail, reason)]
        return [("caught_up", url)] if kind == "EOSE" else []

    def connect(self, url):
        assert url in self._network.relays, "Only the test's own relays may be reached."
        self._sockets[url] = client(url)
        self._news.append(("opened", url))

    def disconnect(self, url):
        if socket := self._sockets.pop(url, None):
            socket.close()

    def ask(self, url):
        self._sockets[url].send(json.dumps(["REQ", "table", {"kinds": [KIND], "#d": [self._keys.topic]}]))

    def send(self, url, sealed, stamp, expiry):
        event = self._keys.wrap(self._key, self._network.tamper(sealed), stamp, expiry)
        self._stamps[event["id"]] = stamp
        self._sockets[url].send(json.dumps(["EVENT", event]))

    def set_alarm(self, seconds):
        self._alarm = self.ticks() + seconds

    def close(self):
        for url in list(self._sockets):
            self.disconnect(url)

    ticks, unix_time = staticmethod(time.monotonic), staticmethod(time.time)


class RealNetwork:
    """It stands still but while `run` is called, as a phone does that is put away."""

    def __init__(self, *relays):
        self.relays, self.wires, self.tamper = relays, [], lambda sealed: sealed

    def open(self, code, private_key, listener):
        self.close()
        self.wires = [RealWire(self, code, private_key, listener)]
        return self.wires[0]

    def run(self, seconds, until=lambda: False):
        deadline = time.monotonic() + seconds
        while not until():
            if time.monotonic() > deadline:
                return False
            if not sum(wire.pump() for wire in self.wires):
                time.sleep(0.02)
        return True

    def close(self):
        while self.wires:
            self.wires.pop().close()
