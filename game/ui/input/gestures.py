"""Tells taps from drags and pinches, for one pointer or several fingers."""

from math import dist

from game.ui.nodes import Node
from game.ui.screen import Drag

Point = tuple[float, float]

_LIFT_FROM = 8  # A piece follows the pointer from here on.
_SLIDE = 14  # So far a tap may slide, even off its target.
_OVERLAP_MS = 400  # A finger that has been down for longer is resting.


class _Touch:
    def __init__(self, target: Node | None, drag: Drag | None, start: Point, time: float) -> None:
        self.target, self.drag, self.start, self.time = target, drag, start, time
        self.is_tap = True


class Gestures:
    def __init__(self) -> None:
        self._touches: dict[int, _Touch] = {}  # By finger, in the order in which they came down.
        self._dragging: Drag | None = None

    @property
    def held(self) -> list[str]:
        """What would be pressed if the fingers lifted now."""
        taps = (touch.target for touch in self._touches.values() if touch.is_tap and not self._dragging)
        return list(dict.fromkeys(target.id for target in taps if target))

    @property
    def dragging(self) -> bool:
        return self._dragging is not None

    def down(self, finger: int, target: Node | None, drag: Drag | None, point: Point, time: float) -> None:
        """With a second finger it is a pinch or two thumbs, and no drag."""
        self._put_back()
        self._touches.pop(finger, None)
        self._touches[finger] = _Touch(target, drag, point, time)
        for touch in self._touches.values() if len(self._touches) > 1 else ():
            touch.drag = None

    def move(self, finger: int, point: Point) -> None:
        if not (touch := self._touches.get(finger)):
            return
        way = dist(point, touch.start)
        if way > _SLIDE and (len(self._touches) > 1 or not _leaves_room(touch.target, point)):
            for each in self._touches.values():
                each.is_tap = False
        if touch.drag and not self._dragging and way > _LIFT_FROM:
            self._dragging = touch.drag
            touch.drag("start", *touch.start)
        if self._dragging:
            self._dragging("move", *point)

    def up(self, finger: int, point: Point, time: float) -> tuple[list[tuple[str, Point]], bool]:
        """Returns what was tapped and where, in order, and whether a piece was dropped."""
        self.move(finger, point)
        if not (lifted := self._touches.pop(finger, None)):
            return [], False
        if self._dragging and not lifted.is_tap:
            drag, self._dragging = self._dragging, None
            drag("drop", *point)
            return [], True
        self._put_back()
        earlier = [touch for touch in self._touches.values() if touch.time <= lifted.time]
        tapped = [*(touch for touch in earlier if time - touch.time < _OVERLAP_MS), lifted]
        taps = [(touch.target.id, touch.start) for touch in tapped if touch.is_tap and touch.target]
        for touch in earlier:
            touch.is_tap = False
        return taps, False

    def cancel(self) -> None:
        self._put_back()
        self._touches.clear()

    def _put_back(self) -> None:
        drag, self._dragging = self._dragging, None
        if drag:
            drag("cancel", 0, 0)


def _leaves_room(target: Node | None, point: Point) -> bool:
    """A tap may wander all over a button. In a grid, half a cell already moves a piece."""
    return target is not None and target.role == "button" and target.box.holds(*point)
