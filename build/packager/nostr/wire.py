"""The page's wire once more, in Python, so that a player with no browser can sit at real relays."""

import base64
import hashlib
import json
import os
import queue
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from math import inf

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from nostr_sdk import Keys
from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.connection import Connection

from game.core.network import Listener
from game.core.relay_health import Health
from packager.nostr.events import author_of, client, request, signed_event

_NONCE_BYTES = 12
_LOOK_EVERY = 0.02  # Seconds.


class TableKeys:
    """As docs/manual/interfaces.md gives them. Invitations that were sent rely on this."""

    def __init__(self, code: str) -> None:
        stretched = hashlib.pbkdf2_hmac("sha256", code.encode(), b"pegs-and-pins table", 300_000)
        both = hashlib.sha512(stretched).digest()
        self.topic, self._cipher = both[:32].hex(), AESGCM(both[32:])

    def wrap(self, keys: Keys, sealed: str, stamp: int, expiry: int) -> dict[str, object]:
        nonce = os.urandom(_NONCE_BYTES)
        body = self._cipher.encrypt(nonce, base64.b64decode(sealed), author_of(keys).encode())
        return signed_event(keys, self.topic, base64.b64encode(nonce + body).decode(), stamp, expiry)

    def unwrap(self, event: dict[str, object]) -> str:
        data, author = base64.b64decode(str(event["content"])), str(event["pubkey"]).encode()
        return base64.b64encode(
            self._cipher.decrypt(data[:_NONCE_BYTES], data[_NONCE_BYTES:], author)
        ).decode()


class _Line:
    def __init__(self, url: str) -> None:
        self.url, self.asked = url, 0
        self.socket: Connection | None = None

    @property
    def subscription(self) -> str:
        return f"table{self.asked}"

    def write(self, message: str) -> None:
        with suppress(ConnectionClosed):
            if self.socket:
                self.socket.send(message)


class RealWire:
    """A thread listens to each socket, and leaves the news for the network's `run` to tell."""

    def __init__(self, network: "RealNetwork", code: str, private_key: str, listener: Listener) -> None:
        self._network, self.listener = network, listener
        self._table, self._keys = TableKeys(code), Keys.parse(private_key)
        self._lines: dict[str, _Line] = {}
        self._stamps: dict[object, int] = {}
        self.alarm = inf
        network.news.put(lambda: listener.ready(author_of(self._keys)))

    def connect(self, url: str) -> None:
        assert url in self._network.relays, "Only the network's own relays may be reached."
        self._lines[url] = _Line(url)
        threading.Thread(target=self._listen, args=[self._lines[url]], daemon=True).start()

    def disconnect(self, url: str) -> None:
        if (line := self._lines.pop(url, None)) and line.socket:
            threading.Thread(target=line.socket.close, daemon=True).start()

    def ask(self, url: str) -> None:
        line = self._lines[url]
        if line.asked:
            line.write(json.dumps(["CLOSE", line.subscription]))
        line.asked += 1
        line.write(request(line.subscription, self._table.topic))

    def send(self, url: str, sealed: str, stamp: int, expiry: int) -> None:
        event = self._table.wrap(self._keys, self._network.tamper(sealed), stamp, expiry)
        self._stamps[event["id"]] = stamp
        self._lines[url].write(json.dumps(["EVENT", event]))

    def set_alarm(self, seconds: float) -> None:
        self.alarm = self.ticks() + seconds

    def close(self) -> None:
        self.alarm = inf
        for url in list(self._lines):
            self.disconnect(url)

    def ticks(self) -> float:
        return time.monotonic()

    def unix_time(self) -> float:
        return time.time()

    def _listen(self, line: _Line) -> None:
        def tell(message: object) -> None:
            self._network.news.put(lambda: self._read(line, message))

        with suppress(OSError, WebSocketException), client(line.url) as line.socket:
            tell("opened")
            while self._lines.get(line.url) is line:
                tell(json.loads(line.socket.recv()))
        tell("closed")

    def _read(self, line: _Line, message: object) -> None:
        listener, url = self.listener, line.url
        match message if self._lines.get(url) is line else None:
            case "opened":
                listener.opened(url)
            case "closed":
                listener.closed(url)
            case ["EVENT", _, dict(event)]:
                with suppress(InvalidTag):
                    listener.received(url, event["pubkey"], event["created_at"], self._table.unwrap(event))
            case ["OK", subject, bool(accepted), str(reason)]:
                listener.answered(url, self._stamps.get(subject, 0), accepted, reason)
            case ["EOSE", line.subscription]:
                listener.caught_up(url)
            case ["CLOSED", line.subscription, str(reason)]:
                listener.closed(url, reason)


class RealNetwork:
    """One page's. It stands still but while `run` is called, as a phone does that is put away."""

    def __init__(self, *relays: str) -> None:
        self.relays = relays
        self.health: dict[str, Health] = {}
        self.wires: list[RealWire] = []
        self.news: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self.tamper: Callable[[str], str] = lambda sealed: sealed

    def load(self, done: Callable[[str], object]) -> None:
        done("")

    def open(self, code: str, private_key: str, listener: Listener) -> RealWire:
        self.close()
        self.wires = [RealWire(self, code, private_key, listener)]
        return self.wires[0]

    def ring(self) -> None:
        for wire in self.wires:
            wire.set_alarm(0)

    def qr_code(self, text: str) -> tuple[str, ...]:
        return ()

    def run(self, seconds: float, until: Callable[[], object] = lambda: False) -> bool:
        deadline = time.monotonic() + seconds
        while not until():
            if time.monotonic() > deadline:
                return False
            with suppress(queue.Empty):
                self.news.get(timeout=_LOOK_EVERY)()
            for wire in self.wires:
                if time.monotonic() >= wire.alarm:
                    wire.alarm = inf
                    wire.listener.rang()
        return True

    def close(self) -> None:
        while self.wires:
            self.wires.pop().close()
