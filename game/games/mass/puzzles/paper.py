"""Mass on paper: a puzzle's grid with its pins and counts, and blank boards."""

from game.core.paper import Drawing, Figure, Guide
from game.core.text.phrases import spelled
from game.core.text.translation import tr
from game.games.mass.puzzles.givens import Count, Pin
from game.games.mass.puzzles.puzzle import MassPuzzle
from game.games.mass.rules import Rules
from game.games.mass.size import Hole, Size

_EDGE, _SMALL = 4, 2.6  # The room for the names of the lines, and their size.
_FLEET = 3  # A hole of the masses that are to be ticked off.
_KEY = 5


class MassPrinter:
    def guide(self, puzzle: MassPuzzle) -> Guide:
        text = tr(
            "Masses are straight bars that lie across or down. They never touch, not even at a corner. "
            "Shade the holes that they fill."
        )
        count = Drawing(_KEY, _KEY)
        _draw_count(count, _KEY / 2, _KEY / 2, 2)
        return Guide(text, [*_key(), Figure(tr("so many holes of this row or column are full"), count)])

    def task(self, puzzle: MassPuzzle) -> Figure:
        size = puzzle.size
        cell = min(63 / size.side, 7)
        beyond = _EDGE + size.side * cell + 3.6
        drawing = Drawing(beyond + 5 + size.bar * _FLEET, beyond + 3)
        _draw_grid(drawing, 0, size, cell)
        for given in puzzle.givens:
            if isinstance(given, Pin):
                _draw_pin(drawing, *_middle(size, given.hole, cell), given.full)
            elif isinstance(given, Count):
                along = _EDGE + (given.line + 0.5) * cell
                _draw_count(drawing, *((beyond, along) if given.across else (along, beyond)), given.full)
        for mass in range(puzzle.level):
            drawing.grid(beyond + 5, _EDGE + mass * (_FLEET + 2), size.bar, 1, _FLEET, _FLEET)
        text = tr(
            "Masses to find: {count}, each of {length} holes.", count=puzzle.level, length=spelled(size.bar)
        )
        return Figure(text, drawing)

    def answer(self, puzzle: MassPuzzle) -> Figure:
        size, cell, half = puzzle.size, 3.6, 1.2
        drawing = Drawing(_EDGE + size.side * cell, _EDGE + size.side * cell)
        _draw_grid(drawing, 0, size, cell)
        for bar in puzzle.layout:
            (left, top), (right, bottom) = _middle(size, bar[0], cell), _middle(size, bar[-1], cell)
            drawing.bar(left - half, top - half, right - left + 2 * half, bottom - top + 2 * half)
        return Figure(puzzle.solution(), drawing)

    def blank(self, rules: Rules) -> tuple[Guide, list[Drawing]]:
        size, side, boards = rules.size, 76, []
        for title in (tr("Your masses"), tr("Your guesses")):
            boards.append(board := Drawing(_EDGE + side, 5 + _EDGE + side))
            board.text(_EDGE, 2, title, 3.6, "start")
            _draw_grid(board, 5, size, side / size.side)
        text = tr(
            "Agree on 1 to 4 masses each, and draw yours in secret: straight bars of {length} holes that do "
            "not touch, not even at a corner. Take turns to name a hole, such as A4. After FULL you guess "
            "again. A hole is one point, and a whole mass one more. After {pins} misses you guess no more. "
            "It ends when someone has found every mass, or nobody can guess. Most points wins.",
            length=spelled(size.bar),
            pins=size.pins,
        )
        return Guide(text, _key()), boards


def _key() -> list[Figure]:
    key = []
    for is_full, meaning in ((True, tr("FULL: part of a mass")), (False, tr("EMPTY: no mass"))):
        key.append(Figure(meaning, pin := Drawing(_KEY, _KEY)))
        _draw_pin(pin, _KEY / 2, _KEY / 2, is_full)
    return key


def _middle(size: Size, hole: Hole, cell: float) -> tuple[float, float]:
    row, column = divmod(hole, size.side)
    return _EDGE + (column + 0.5) * cell, _EDGE + (row + 0.5) * cell


def _draw_grid(drawing: Drawing, top: float, size: Size, cell: float) -> None:
    for line, letter in enumerate(size.rows):
        along = _EDGE + (line + 0.5) * cell
        drawing.text(_EDGE / 2, top + along, letter, _SMALL)
        drawing.text(along, top + _EDGE / 2, str(line + 1), _SMALL)
    drawing.grid(_EDGE, top + _EDGE, size.side, size.side, cell, cell)


def _draw_pin(drawing: Drawing, x: float, y: float, is_full: bool) -> None:
    if is_full:
        drawing.dot(x, y, 2, True)
    else:
        drawing.cross(x, y, 1.5)


def _draw_count(drawing: Drawing, x: float, y: float, count: int) -> None:
    """In a ring, or it could be taken for the name of a column."""
    drawing.dot(x, y, 2.5, False)
    drawing.text(x, y, str(count), 3.8)
