"""What a match on two devices asks of its host: sockets, keys and clocks. All decisions are the game's."""

from collections.abc import Callable
from typing import Protocol

from game.core.relay_health import Health


class Listener(Protocol):
    """What a wire reports. No report comes in the middle of a call to the wire."""

    def ready(self, own_key: str) -> None:
        """The keys are made. This is the public one."""

    def opened(self, url: str) -> None: ...
    def closed(self, url: str, reason: str = "") -> None:
        """The socket has closed, or the relay has ended the subscription and may have said why."""

    def received(self, url: str, author: str, stamp: int, sealed: str) -> None:
        """An event that has this table's key and its author's signature, deciphered."""

    def caught_up(self, url: str) -> None:
        """The relay has sent all that it had stored."""

    def answered(self, url: str, stamp: int, accepted: bool, reason: str) -> None:
        """About an event that was sent. The stamp is 0 if the relay did not say which."""

    def rang(self) -> None:
        """The alarm."""

    def dozing(self) -> None:
        """The page is hidden, and may be stopped at any moment."""

    def woke(self) -> None:
        """The device is back from sleep or from having no network, so any socket may be dead."""


class Wire(Protocol):
    """The sockets of one table."""

    def connect(self, url: str) -> None: ...
    def disconnect(self, url: str) -> None:
        """Nothing more is reported from that socket."""

    def ask(self, url: str) -> None:
        """For the table's stored events, and all that follow."""

    def send(self, url: str, sealed: str, stamp: int, expiry: int) -> None:
        """Enciphers and signs it. The times are Unix times."""

    def set_alarm(self, seconds: float) -> None:
        """In place of the one before."""

    def close(self) -> None: ...
    def ticks(self) -> float:
        """Seconds that never go back, the same for all of a page's wires."""

    def unix_time(self) -> float: ...


class Network(Protocol):
    relays: tuple[str, ...]  # The build's own.
    health: dict[str, Health]  # By address, of those that have been tried.

    def load(self, done: Callable[[str], object]) -> None:
        """Fetches `game.remote` and its screens. `done` gets "", or "download" or "insecure" as the cause."""

    def open(self, code: str, private_key: str, listener: Listener) -> Wire: ...
    def ring(self) -> None:
        """Sets off every open wire's alarm."""

    def qr_code(self, text: str) -> tuple[str, ...]:
        """Rows of 1 for dark and 0 for light."""
