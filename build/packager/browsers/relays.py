"""Two real Nostr relays on loopback, and a proxy to put in front of one."""

import asyncio
import queue
import socket
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self

from nostr_sdk import LocalRelayBuilder, RateLimit
from websockets.exceptions import ConnectionClosed
from websockets.sync.connection import Connection
from websockets.sync.server import serve

from packager.errors import BuildError
from packager.nostr.events import client
from packager.server import LOOPBACK

_PATIENCE_SECONDS = 60
_SETTINGS = """storage:
  sqlalchemy.url: sqlite+aiosqlite:///relay.sqlite3
  validators:
    - nostr_relay.validators.is_not_too_large
    - nostr_relay.validators.is_signed
    - nostr_relay.validators.is_recent
gunicorn:
  bind: {address}
  loglevel: warning
"""

Say = Callable[[str | bytes], None]


@contextmanager
def nostr_relay() -> Iterator[str]:
    """PyPI's nostr-relay, with its own limits on size and time. Gives its address."""
    address = _free_address()
    with tempfile.TemporaryDirectory() as folder, Path(folder, "log").open("w") as log:
        Path(folder, "relay.yaml").write_text(_SETTINGS.format(address=f"{LOOPBACK}:{address[1]}"))
        command = [
            str(Path(sys.executable).parent / "nostr-relay"),
            "-c",
            "relay.yaml",
            "serve",
            "--use-uvicorn",
        ]
        process = subprocess.Popen(command, cwd=folder, stdout=log, stderr=log)
        try:
            deadline = time.monotonic() + _PATIENCE_SECONDS
            while not _listens(address):
                if process.poll() is not None or time.monotonic() > deadline:
                    raise BuildError(f"nostr-relay did not start:\n{Path(folder, 'log').read_text()}")
                time.sleep(0.05)
            yield f"ws://{LOOPBACK}:{address[1]}"
        finally:
            process.kill()
            process.wait()


@contextmanager
def sdk_relay(builder: LocalRelayBuilder | None = None) -> Iterator[str]:
    """The relay in PyPI's nostr-sdk. A builder may give it NIP-42, proof of work or a rate limit."""
    builder = builder or LocalRelayBuilder().rate_limit(RateLimit(max_reqs=500, notes_per_minute=100_000))
    host, port = _free_address()
    relay = builder.addr(host).port(port).build()
    # On a thread of its own, since Playwright may hold this one's event loop.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, relay.run()).result()
    try:
        yield f"ws://{host}:{port}"
    finally:
        relay.shutdown()


def _free_address() -> tuple[str, int]:
    with socket.socket() as probe:
        probe.bind((LOOPBACK, 0))
        return LOOPBACK, probe.getsockname()[1]


def _listens(address: tuple[str, int]) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(address) == 0


class Proxy:
    """Passes messages on while its `with` block lasts, each way after a delay. A subclass may meddle."""

    def __init__(self, relay_url: str, delay: float = 0) -> None:
        self._relay_url, self.delay = relay_url, delay
        self._server = serve(
            self._pass_on, LOOPBACK, 0, compression=None, ping_interval=None, close_timeout=0.2
        )
        self.url = f"ws://{LOOPBACK}:{self._server.socket.getsockname()[1]}"
        self.players: list[Connection] = []

    def __enter__(self) -> Self:
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *error: object) -> None:
        self.hang_up()
        self._server.shutdown()

    def hang_up(self) -> None:
        for player in list(self.players):
            player.close()

    def admits(self) -> bool:
        return True

    def upward(self, message: str, to_relay: Say, to_player: Say) -> None:
        to_relay(message)

    def downward(self, message: str, to_player: Say) -> None:
        to_player(message)

    def _pass_on(self, player: Connection) -> None:
        if not self.admits():
            return
        self.players.append(player)
        with client(self._relay_url) as relay, self._line(relay) as to_relay, self._line(player) as to_player:

            def listen() -> None:
                with suppress(ConnectionClosed):
                    for message in relay:
                        self.downward(str(message), to_player)
                player.close()

            threading.Thread(target=listen, daemon=True).start()
            with suppress(ConnectionClosed):
                for message in player:
                    self.upward(str(message), to_relay, to_player)
        self.players.remove(player)

    @contextmanager
    def _line(self, end: Connection) -> Iterator[Say]:
        waiting: queue.SimpleQueue[tuple[float, str | bytes] | None] = queue.SimpleQueue()

        def deliver() -> None:
            with suppress(ConnectionClosed):
                for due, message in iter(waiting.get, None):
                    time.sleep(max(due - time.monotonic(), 0))
                    end.send(message)

        (thread := threading.Thread(target=deliver, daemon=True)).start()
        yield lambda message: waiting.put((time.monotonic() + self.delay, message))
        waiting.put(None)
        thread.join()
