"""A second press never acts on something that the player has not yet seen.

A press is a second one if it comes at the place of the one before, with no other input between. It is dropped
if what lies there has changed since, and has not been on the screen for long enough to be taken in.
"""

from collections.abc import Mapping
from math import dist, inf
from typing import NamedTuple

from game.ui.input.gestures import Point
from game.ui.nodes import FOCUSABLE
from game.ui.screen import Scene, Screen

SEEN_AFTER_MS = 400
STUDIED_AFTER_MS = 1000  # For what would undo an arrangement that has only just been shown.

_NEAR = {"mouse": 8, "touch": 28}


class Press(NamedTuple):
    name: str
    source: str
    time: float | None  # On the clock of the frames. A press without one is always meant.
    point: Point | None = None  # Keys and screen readers press whatever has the focus.


class SecondPress:
    def __init__(self) -> None:
        self._meanings: dict[str, object] = {}
        self._shown: dict[str, tuple[object, float]] = {}  # Each with the time of its first frame.
        self._delicate: set[str] = set()
        self._last: tuple[Press, dict[str, object]] | None = None

    def describe(self, scene: Scene, screen: Screen) -> None:
        self._delicate = screen.delicate
        self._meanings = {
            node.id: (
                scene,
                node.id in screen.off_topic or screen.topic,
                node.id,
                node.id in screen.cycling or node.label,
                node.box,
            )
            for node in screen.nodes
            if node.role in FOCUSABLE
        }

    def painted(self, now: float) -> None:
        before = self._shown
        self._shown = {
            name: old if (old := before.get(name)) and old[0] == meaning else (meaning, now)
            for name, meaning in self._meanings.items()
        }

    def admits(self, press: Press) -> bool:
        if self._last and self._is_blind(press, *self._last):
            return False
        self._last = press, self._meanings
        return True

    def interrupt(self) -> None:
        """Other input has come between."""
        self._last = None

    def focus_moved(self) -> None:
        if self._last and self._last[0].point is None:
            self.interrupt()

    def _is_blind(self, press: Press, first: Press, meanings_then: Mapping[str, object]) -> bool:
        if press.time is None or first.time is None or press.source != first.source:
            return False
        if press.point and first.point and dist(press.point, first.point) > _NEAR[press.source]:
            return False
        meaning = self._meanings.get(press.name)
        if meaning == meanings_then.get(press.name if press.point else first.name):
            return False
        shown, since = self._shown.get(press.name, (None, inf))
        is_delicate = press.point and press.name in self._delicate and press.name not in meanings_then
        wait = STUDIED_AFTER_MS if is_delicate else SEEN_AFTER_MS
        return shown != meaning or press.time - max(since, first.time) < wait
