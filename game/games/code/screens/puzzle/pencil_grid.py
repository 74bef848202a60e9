"""The grid of pencil marks: a line of pegs, a line for in or out, and a line for each place."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.core.reasoning.explainer import Page
from game.core.reasoning.marks import NO_MARKS, Marks
from game.core.text.translation import tr
from game.games.code import spots
from game.games.code.screens import art, wording
from game.games.code.size import Size
from game.screens.pencil import mark_drawing
from game.ui.box import Box
from game.ui.looks import Patch, Sprite
from game.ui.nodes import Motion
from game.ui.screen import Screen
from game.ui.text import SMALL, Text
from game.ui.theme import INK

LEAST_CELL = 30

_CELL = Patch((110, 66, 22, 34), 6, sunken=True)


class Presses(NamedTuple):
    peg: Callable[[str], object]
    spot: Callable[[int], object]


class Proofs(NamedTuple):
    """On a trail, what is proved stands in the grid as pegs and pins."""

    marks: Marks = NO_MARKS
    aim: int = 0
    motion: Callable[[int], Motion | None] = lambda spot: None


_NO_PROOFS = Proofs()


def lines_of(size: Size) -> int:
    return size.places + 2


def draw(
    screen: Screen,
    box: Box,
    size: Size,
    style: str,
    own: Marks,
    page: Page,
    presses: Presses,
    proofs: Proofs = _NO_PROOFS,
) -> None:
    known, supposed = spots.closed(own, size), spots.closed(own.plus(page.supposed), size)
    margin = min(max(box.w - LEAST_CELL * size.symbols, 22), 56)
    pegs, *lines = box.rows(lines_of(size), 0)
    screen.element("marks", box, "grid", tr("Pencil marks"))
    screen.element("marks-pegs", pegs, "row", "", parent="marks")
    for symbol, cell in zip(size.digits, pegs.cut_left(margin, 0)[1].columns(size.symbols, 0), strict=True):
        name = f"peg-{symbol}"
        art.peg(screen, name, cell.square(0.94), symbol, style)
        screen.element(
            name, cell, "gridcell", wording.row(symbol, style), partial(presses.peg, symbol), "marks-pegs"
        )
    for number, line in enumerate(lines):
        caption, cells = line.cut_left(margin, 0)
        title = tr("Place {number}", number=number) if number else tr("In code")
        shown = title if margin > 44 else str(number or "?")
        screen.draw(f"marks-{number}:title", caption, Text(shown, SMALL - 1, INK, bold=not number, align=0.2))
        screen.element(f"marks-{number}", line, "row", "", parent="marks")
        for symbol, cell in zip(size.digits, cells.columns(size.symbols, 0), strict=True):
            spot = spots.spot_of(symbol, number - 1 if number else None)
            name, face = f"mark-{symbol}-{number}", cell.inset(1.2)
            screen.draw(f"{name}:cell", face, _CELL if number else _CELL._replace(colour=(110, 66, 22, 62)))
            shade = mark_drawing.shade_of(spot, own, known, supposed)
            if page.focus >> spot & 1:
                mark_drawing.light(screen, name, face)
            if (proved := proofs.marks.at(spot)) is None:
                mark_drawing.sign(screen, name, face.square(0.86), supposed.at(spot), shade)
            elif proved:
                art.peg(screen, f"{name}:peg", cell.square(0.86), symbol, style, proofs.motion(spot))
            else:
                screen.draw(f"{name}:pin", cell.square(0.8), Sprite("pin-bare"), proofs.motion(spot))
            if proofs.aim >> spot & 1 and proved is None:
                mark_drawing.aim(screen, name, face)
            if page.ringed >> spot & 1:
                mark_drawing.ring(screen, name, face)
            state = {True: tr("yes"), False: tr("no"), None: tr("not marked")}[supposed.at(spot)]
            state = {True: tr("yes, proved"), False: tr("no, proved"), None: state}[proved]
            label = f"{wording.row(symbol, style)}, {title}: {state}{mark_drawing.remarks(spot, page)}"
            screen.element(name, cell, "gridcell", label, partial(presses.spot, spot), f"marks-{number}")
            screen.cycling.add(name)
