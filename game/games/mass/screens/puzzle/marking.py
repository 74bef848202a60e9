"""Pencil marks on a grid of Mass: by press, or by a stroke across several holes."""

from functools import partial

from game.core.reasoning.marks import NO_MARKS, each, mark
from game.core.text.translation import tr
from game.games.mass.screens import art
from game.games.mass.screens.art import Grid
from game.games.mass.size import Hole, Size
from game.screens.common.context import Context
from game.screens.pencil import mark_drawing
from game.screens.pencil.pencil import Pencil
from game.ui.looks import Outline, Patch, Sprite
from game.ui.screen import Screen
from game.ui.theme import CREAM

MOST_NAMED = 4  # More holes than that are ringed, and not listed.

_FULL = (178, 44, 34)


class Marking:
    def __init__(self, context: Context, pencil: Pencil, size: Size) -> None:
        self._context, self._pencil, self._size = context, pencil, size
        self._stroke, self._stroke_value = NO_MARKS, False

    def press(self, hole: Hole, pinned: int) -> None:
        pencil, name = self._pencil, self._size.hole_name(hole)
        if pencil.question:
            pencil.answer(1 << hole)
        elif pinned >> hole & 1:
            self._context.refuse(tr("{hole} has a pin already.", hole=name))
        else:
            value = pencil.pressed(hole)
            self._context.sound("dot")
            pencil.set(pencil.marks.with_mark(hole, value), f"{name}, {_state(value)}.", aim=1 << hole)

    def draw_light(self, screen: Screen, grid: Grid, holes: int) -> None:
        """It lies under the pins."""
        for hole in each(holes & self._size.all_holes):
            screen.draw(f"lit{hole}", grid.cells[hole].inset(0.5), Patch((255, 250, 214, 150), 5))

    def draw(self, screen: Screen, grid: Grid, covered: int) -> dict[Hole, str]:
        """Returns what a screen reader is to say of the holes. No mark shows where a piece covers it."""
        page, own = self._pencil.page, self._pencil.marks.overwritten_by(self._pencil.aim.plus(self._stroke))
        shown, states = own.plus(page.supposed).within(self._size.all_holes & ~covered), {}
        for hole in each(shown.spots):
            is_supposed = page.supposed.at(hole) is not None
            _draw_mark(screen, grid, hole, bool(shown.at(hole)), is_supposed)
            states[hole] = _state(shown.at(hole)) + mark_drawing.remarks(hole, page)
        for hole in each(page.ringed & self._size.all_holes):
            mark_drawing.ring(screen, f"ringed{hole}", grid.cells[hole].inset(1.5))
        return states

    def offer_strokes(self, screen: Screen, grid: Grid, pinned: int) -> None:
        for hole in range(self._size.holes):
            name = f"hole-{self._size.hole_name(hole)}"
            screen.cycling.add(name)
            if not self._pencil.question:
                screen.drags[name] = partial(self._drag, grid, pinned, hole)

    def _drag(self, grid: Grid, pinned: int, start: Hole, phase: str, x: float, y: float) -> None:
        """A stroke spreads the mark that it starts on. From a bare hole it marks as empty."""
        marks = self._pencil.marks
        if phase == "start":
            self._stroke_value = bool(marks.at(start))
        for hole, cell in enumerate(grid.cells if phase != "cancel" else ()):
            if cell.holds(x, y) and not (pinned | marks.spots) >> hole & 1:
                self._stroke = self._stroke.plus(mark(hole, self._stroke_value))
        if phase in ("drop", "cancel"):
            stroke, self._stroke = self._stroke.within(~marks.spots), NO_MARKS
            if phase == "drop" and stroke.spots:
                self._context.sound("dot")
                self._pencil.set(marks.plus(stroke), aim=stroke.spots | 1 << start)


def _state(value: bool | None) -> str:
    return {True: tr("marked full"), False: tr("marked empty"), None: tr("not marked")}[value]


def _draw_mark(screen: Screen, grid: Grid, hole: Hole, is_full: bool, is_supposed: bool) -> None:
    cell, name = grid.cells[hole], f"pencil{hole}"
    if is_full:
        block = cell.square(0.78)
        screen.draw(name, block, Patch(mark_drawing.SUPPOSED_INK if is_supposed else _FULL, block.w * 0.22))
        screen.draw(f"{name}:hole", block.square(0.44), Outline(CREAM, 99, max(block.w * 0.07, 1)))
    elif is_supposed:
        screen.draw(name, cell.square(0.56), Patch(CREAM, 99))
        screen.draw(f"{name}:cross", cell.square(0.6), Sprite("icon-close", mark_drawing.SUPPOSED_INK))
    else:
        art.plug(screen, grid, hole, name)
