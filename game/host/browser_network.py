"""The page's sockets. The scripts in web/remote/ hold them, and come with the rest of `game.remote`."""

from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.core.network import Listener, Wire
    from game.core.relay_health import Health
    from game.host.page import Page


class BrowserNetwork:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self.relays = tuple(page.relays().split())
        self.health: dict[str, Health] = {}
        self._listeners: list[Listener] = []
        self._wires: list[Wire] = []
        self._waiting: list[Callable[[str], object]] = []
        self._is_loaded = False

    def load(self, done: Callable[[str], object]) -> None:
        if self._is_loaded:
            done("")
            return
        if not self._waiting:
            self._page.loadNetwork()
        self._waiting.append(done)

    def loaded(self, failure: str) -> None:
        waiting, self._waiting, self._is_loaded = self._waiting, [], not failure
        for done in waiting:
            done(failure)

    def open(self, code: str, private_key: str, listener: "Listener") -> "Wire":
        self._listeners.append(listener)
        self._wires.append(self._page.openWire(code, private_key, len(self._listeners) - 1))
        return self._wires[-1]

    def ring(self) -> None:
        for wire in self._wires:
            wire.set_alarm(0)

    def report(self, number: int, event: str, *details: object) -> None:
        getattr(self._listeners[number], event)(*details)

    def qr_code(self, text: str) -> tuple[str, ...]:
        return tuple(self._page.qrCode(text).split())
