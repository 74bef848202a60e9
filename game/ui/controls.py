"""Focus, presses and drags on a screen, the same for every host."""

from game.ui.looks import Outline, Patch
from game.ui.nodes import FOCUSABLE, Node
from game.ui.screen import Drag, Screen
from game.ui.theme import INK, WHITE

ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}
_DRAG_FROM = 8


class Controls:
    _screen: Screen

    def __init__(self) -> None:
        self.source = "mouse"  # What was used last: "mouse", "touch" or "key".
        self.repeated = False  # The press in hand is the second of a double click.
        self.focus = ""
        self.held = ""
        self.dragging = False
        self._held_at = (0.0, 0.0)
        self._drag: Drag | None = None
        self._cell_of: dict[str, str] = {}  # The one tab stop of each grid.
        self.targets: dict[str, Node] = {}
        self._rows: dict[str, str] = {}

    def adopt(self, screen: Screen, fresh: bool) -> None:
        self._screen = screen
        self.targets = {node.id: node for node in screen.nodes if node.role in FOCUSABLE}
        self._rows = {node.id: node.parent for node in screen.nodes if node.role == "row"}
        if fresh:
            self.held, self.dragging, self._cell_of = "", False, {}
        if fresh or self.focus not in self.targets:
            self.move_focus(screen.start if screen.start in self.targets else next(iter(self.targets), ""))

    def move_focus(self, name: str) -> None:
        if name in self.targets:
            self.focus = name
            if grid := self._grid(name):
                self._cell_of[grid] = name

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

    def at(self, x: float, y: float) -> str:
        return next((name for name, node in reversed(self.targets.items()) if node.box.holds(x, y)), "")

    def hold(self, name: str, x: float, y: float) -> None:
        self.held, self._held_at, self.dragging = name, (x, y), False
        self._drag = self._screen.drags.get(name)

    def pull(self, x: float, y: float) -> bool:
        """Returns whether something is being dragged."""
        if not self.held or not self._drag:
            return False
        if not self.dragging and abs(x - self._held_at[0]) + abs(y - self._held_at[1]) > _DRAG_FROM:
            self.dragging = True
            self._drag("start", *self._held_at)
        if self.dragging:
            self._drag("move", x, y)
        return self.dragging

    def release(self, phase: str, x: float, y: float) -> bool:
        """Returns whether it ended a drag, which is then no press."""
        dragged, self.held, self.dragging = self.dragging, "", False
        if dragged and self._drag:
            self._drag(phase, x, y)
        return dragged

    def marks(self) -> list[Node]:
        """The shade on what is held down, and the ring round the focus once keys are in use."""
        marks = []
        if not self.dragging and self.held in self._screen.presses:
            marks.append(Node("held", self.targets[self.held].box, Patch((30, 14, 0, 56), 12)))
        if self.focus in self.targets and (self.source == "key" or self.focus in self._screen.edits):
            box = self.targets[self.focus].box
            marks.append(Node("focus:dark", box.inset(-4), Outline(INK, 15, 5.5)))
            marks.append(Node("focus:light", box.inset(-2.5), Outline(WHITE, 13.5, 2.5)))
        return marks

    def _grid(self, name: str) -> str:
        return self._rows.get(self.targets[name].parent, "")
