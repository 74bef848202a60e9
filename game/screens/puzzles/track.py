"""A stretch of the path as a cribbage board: a winding track of holes, with the player's peg in one."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from game.core.text.translation import tr
from game.puzzles.stops import GUIDE, LESSON, MATCH, TRAIL, Stop
from game.screens.common import opponents, signs
from game.storage.collections.puzzles import CLEAN, SOLVED
from game.ui.box import TOUCH, Box
from game.ui.input.gestures import Point
from game.ui.looks import Patch, Slab, Sprite
from game.ui.screen import Screen
from game.ui.theme import CREAM, INK, Colour

_BEHIND: Colour = (58, 138, 104)
_AHEAD: Colour = (150, 102, 56)
_MARGIN = 2  # Between the box and the edge of the board.
_WIDTH = 0.64  # Of the track, in rows. The sprites of the bends have the same.


class Hole(NamedTuple):
    number: int  # From 1, along the whole path.
    stop: Stop
    result: int
    is_begun: bool


def measures(box: Box) -> tuple[int, int]:
    """How many holes fit across and down."""
    pitch = min(max(min(box.w, box.h) / 6, TOUCH + 2), 76)
    return int(box.w / pitch - _WIDTH), max(int(box.h / pitch), 1)


def draw(
    screen: Screen, box: Box, holes: Sequence[Hole], peg: int, goes_on: bool, press: Callable[[Stop], object]
) -> None:
    """`peg` is the number of its hole, which may be on another stretch."""
    across, down = measures(box)
    height = min(box.h / down, box.w / (across + _WIDTH))
    field = box.middle(box.w - height * _WIDTH, height * down)
    lines = field.rows(down, 0)
    cells = [
        cell for at, line in enumerate(lines) for cell in line.columns(across, 0)[:: -1 if at % 2 else 1]
    ]
    last, end = holes[-1].number, cells[len(holes) - 1]
    way = 1 - 2 * ((len(holes) - 1) // across % 2)
    # It comes from the edge of the board and goes on to the other, where there is more of it.
    points = [
        (box.x - _MARGIN if holes[0].number > 1 else cells[0].centre[0], cells[0].centre[1]),
        *(cell.centre for cell in cells[: len(holes)]),
        (box.centre[0] + way * (box.w / 2 + _MARGIN) if goes_on else end.centre[0], end.centre[1]),
    ]
    for number, (here, there) in zip(range(holes[0].number, last + 2), pairwise(points), strict=True):
        _draw_way(screen, f"way{number}", here, there, field, height, _BEHIND if number <= peg else _AHEAD)
    screen.element("track", field, "grid", tr("The path"))
    for at, (hole, cell) in enumerate(zip(holes, cells, strict=False)):
        name, row = f"stop-{hole.stop.id}", f"track{at // across}"
        if not at % across:
            screen.element(row, lines[at // across], "row", "", parent="track")
        screen.element(name, cell, "gridcell", _label(hole, peg), partial(press, hole.stop), row)
        _draw_hole(screen, name, cell.square(), hole, hole.number == peg)


def _draw_way(
    screen: Screen, name: str, here: Point, there: Point, field: Box, row: float, colour: Colour
) -> None:
    (x, y), width = here, row * _WIDTH
    if here == there:
        screen.draw(name, Box(x - width / 2, y - width / 2, width, width), Patch(colour, 99))
    elif y == there[1]:
        straight = Box(min(x, there[0]), y - width / 2, abs(x - there[0]), width)
        screen.draw(name, straight.inset(-2, 0), Patch(colour, 0))  # Overlaps leave no seams.
    else:
        reach, is_right = (row + width) / 2, x > field.centre[0]
        bend = Box(x if is_right else x - reach, y - width / 2, reach, 2 * reach)
        screen.draw(name, bend, Sprite("bend-right" if is_right else "bend-left", colour))


def _draw_hole(screen: Screen, name: str, box: Box, hole: Hole, has_peg: bool) -> None:
    stop, corner = hole.stop, box.square(0.36).moved(box.w * 0.26, box.h * 0.26)
    if has_peg:
        screen.draw("peg:ring", box.square(0.94), Slab("brass", 99, 3))
        screen.draw("peg", box.square(1.0), Sprite("pin-red"))
    elif stop.kind == MATCH:
        screen.draw(f"{name}:disc", box.square(0.98), Slab("walnut", 99, 3))
        opponents.draw(screen, f"{name}:animal", box.square(0.96), stop.computer)
        if hole.result:
            signs.seal(screen, f"{name}:seal", corner.square(1.2), hole.result)
    elif hole.result:
        signs.seal(screen, f"{name}:seal", box.square(0.56), hole.result)
    elif stop.kind in (GUIDE, LESSON):
        screen.draw(f"{name}:page", box.square(0.56), Slab("paper", 7, 2))
        screen.draw(f"{name}:book", box.square(0.44), Sprite("icon-learn", INK))
    else:
        if stop.kind == TRAIL:
            screen.draw(f"{name}:eyelet", box.square(0.76), Sprite("eyelet"))
        screen.draw(f"{name}:hole", box.square(0.46), Patch((50, 28, 10), 99, sunken=True))
        screen.draw(f"{name}:game", box.square(0.3), Sprite(f"icon-{stop.game.name}", (236, 206, 156)))
    if hole.is_begun and not has_peg:
        screen.draw(f"{name}:badge", corner, Patch(CREAM, 99))
        screen.draw(f"{name}:pencil", corner.square(0.8), Sprite("icon-note", INK))


def _label(hole: Hole, peg: int) -> str:
    states = {CLEAN: tr("Done, with a star."), SOLVED: tr("Done.")}
    state = states.get(hole.result, tr("You have begun.") * hole.is_begun)
    here = tr("Your peg is here.") * (hole.number == peg)
    return " ".join(filter(None, (f"{hole.stop.name()}.", state, here)))
