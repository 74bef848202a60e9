"""The focus on a screen and what is held down there, the same for every host."""

from game.ui.input.gestures import Gestures, Point
from game.ui.input.second_press import SecondPress
from game.ui.looks import Outline, Patch
from game.ui.nodes import FIELDS, FOCUSABLE, Node
from game.ui.screen import Screen
from game.ui.theme import INK, WHITE

ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}


class Controls:
    _screen: Screen

    def __init__(self) -> None:
        self.source = "mouse"  # What was used last: "mouse", "touch" or "key".
        self.focus = ""
        self.enter_sends = False  # A move was just entered, and the focus has not been moved since.
        self.gestures, self.second_press = Gestures(), SecondPress()
        self._cell_of: dict[str, str] = {}  # The one tab stop of each grid.
        self.targets: dict[str, Node] = {}
        self._rows: dict[str, str] = {}

    def adopt(self, screen: Screen, fresh: bool) -> None:
        self._screen = screen
        self.targets = {node.id: node for node in screen.nodes if node.role in FOCUSABLE}
        self._rows = {node.id: node.parent for node in screen.nodes if node.role == "row"}
        if fresh:
            self.gestures.cancel()
            self._cell_of = {}
        if fresh or self.focus not in self.targets:
            self.focus = screen.start if screen.start in self.targets else next(iter(self.targets), "")
        self._put_focus(self.focus)  # A button may have become a cell of a grid.

    def move_focus(self, name: str) -> None:
        """As the player does it."""
        self.enter_sends &= name == self.focus
        self._put_focus(name)

    def _put_focus(self, name: str) -> None:
        if name in self.targets:
            self.focus = name
            if grid := self._grid(name):
                self._cell_of[grid] = name

    def release_focus(self) -> None:
        """It goes to the main button when the screen is next described."""
        self.focus = ""

    @property
    def in_field(self) -> bool:
        return self.focus in self.targets and self.targets[self.focus].role in FIELDS

    def move_in_grid(self, name: str) -> None:
        """Makes a cell its grid's tab stop. The focus follows only if it is in that grid."""
        if name in self.targets:
            self._cell_of[self._grid(name)] = name
            if self._grid(self.focus) == self._grid(name):
                self.focus = name

    def tab_stops(self) -> list[str]:
        stops: dict[str, str] = {}
        for name, node in self.targets.items():
            grid = self._rows.get(node.parent)
            if not grid:
                stops[name] = name
            elif grid not in stops or self._cell_of.get(grid) == name:
                stops[grid] = name
        return list(stops.values())

    def navigate(self, key: str) -> bool:
        """Returns whether the key is one that moves the focus."""
        if key in ARROWS:
            self._arrow(key)
        elif key in ("Tab", "Shift+Tab"):
            stops = self.tab_stops()
            self.move_focus(stops[(stops.index(self.focus) + (1 if key == "Tab" else -1)) % len(stops)])
        elif key in ("Home", "End"):
            self._row_end(key == "End")
        else:
            return key in ("PageUp", "PageDown")  # They would scroll the page around a frame.
        return True

    def _arrow(self, key: str) -> None:
        """Moves to the nearest target that way. In a grid the focus stays in the grid."""
        (across, down), grid = ARROWS[key], self._grid(self.focus)
        here = self.targets[self.focus].box
        candidates = [name for name in self.targets if self._grid(name) == grid] if grid else self.tab_stops()
        ranked = []
        for name in candidates:
            there = self.targets[name].box
            dx, dy = there.centre[0] - here.centre[0], there.centre[1] - here.centre[1]
            ahead, aside = dx * across + dy * down, abs(dx * down + dy * across)
            if ahead > (here.w if across else here.h) / 2:
                ranked.append((ahead + 3 * aside, name))
        if ranked:
            self.move_focus(min(ranked)[1])

    def _row_end(self, last: bool) -> None:
        if self._grid(self.focus):
            row = self.targets[self.focus].parent
            self.move_focus([name for name, node in self.targets.items() if node.parent == row][-last])

    def at(self, x: float, y: float) -> Node | None:
        return next((node for node in reversed(self.targets.values()) if node.box.holds(x, y)), None)

    def point(
        self, phase: str, point: Point, finger: int, time: float
    ) -> tuple[list[tuple[str, Point]], bool]:
        """Returns what was tapped and where, and whether a piece was dropped."""
        if phase == "down":
            target = self.at(*point)
            self.gestures.down(
                finger, target, self._screen.drags.get(target.id) if target else None, point, time
            )
        elif phase == "move":
            self.gestures.move(finger, point)
        elif phase == "drop":
            return self.gestures.up(finger, point, time)
        else:
            self.gestures.cancel()
        return [], False

    def marks(self) -> list[Node]:
        """The shade on what is held down, and the ring round the focus once keys are in use."""
        held = (name for name in self.gestures.held if name in self._screen.presses)
        marks = [Node(f"held:{name}", self.targets[name].box, Patch((30, 14, 0, 56), 12)) for name in held]
        if self.focus in self.targets and (self.source == "key" or self.focus in self._screen.edits):
            box = self.targets[self.focus].box
            marks.append(Node("focus:dark", box.inset(-4), Outline(INK, 15, 5.5)))
            marks.append(Node("focus:light", box.inset(-2.5), Outline(WHITE, 13.5, 2.5)))
        return marks

    def _grid(self, name: str) -> str:
        return self._rows.get(self.targets[name].parent, "")
