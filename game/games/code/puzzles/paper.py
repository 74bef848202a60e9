"""Code on paper: a puzzle's rows above a pencil grid, and blank boards."""

from game.core.paper import Drawing, Figure, Guide
from game.core.text.phrases import spelled
from game.core.text.translation import tr
from game.games.code.clues import FULL_DOT, NO_DOT, OPEN_DOT
from game.games.code.puzzles import counting
from game.games.code.puzzles.puzzle import LIAR, TWO, CodePuzzle
from game.games.code.rules import Rules
from game.games.code.size import Size

_WIDTH, _LABELS, _NUMBERS = 87, 15, 5  # Of a puzzle, of the names of its grid's lines, and of rows' numbers.
_CELL, _PEG, _DOT, _GAP = 6.5, 6, 3.8, 1.5
_LARGE, _SMALL = 4.6, 2.9
_KEY = 5
_BOARDS, _BOARD_WIDTH = 3, 56


class CodePrinter:
    def guide(self, puzzle: CodePuzzle) -> Guide:
        text = tr(
            "Each row is a guess at a hidden code, and the dots beside it are its clue. "
            "Use the grid to tick what is sure and to cross out what cannot be."
        )
        return _guide(text, puzzle.view.clues)

    def task(self, puzzle: CodePuzzle) -> Figure:
        size, turns = puzzle.view.size, puzzle.givens
        top = len(turns) * _CELL + 2
        drawing = Drawing(_WIDTH, top + (size.places + 2) * _CELL)
        dots = _draw_rows(drawing, size, len(turns))
        for row, (guess, clue) in enumerate(turns):
            middle = (row + 0.5) * _CELL
            for place, (symbol, mark) in enumerate(zip(guess, clue, strict=True)):
                drawing.text(_NUMBERS + (place + 0.5) * _PEG, middle, symbol, _LARGE)
                if mark != NO_DOT:
                    drawing.dot(dots + (place + 0.5) * _DOT, middle, 1.2, mark == FULL_DOT)
        left = dots + size.places * _DOT + 3
        drawing.text(left, 2, tr("Your guess") if puzzle.kind == TWO else tr("The code"), _SMALL, "start")
        drawing.grid(left, 4.5, size.places, 1, min((_WIDTH - left) / size.places, 8), 8)
        _draw_pencil_grid(drawing, top, size)
        return Figure(f"{_hidden(size)} {puzzle.explainer().goal()}", drawing)

    def answer(self, puzzle: CodePuzzle) -> Figure:
        row = puzzle.solution()
        if puzzle.kind == LIAR:
            false = counting.false_row(puzzle.view, row) + 1
            return Figure(tr("{code}. Row {row} is false.", code=row, row=false))
        if puzzle.kind == TWO:
            codes = ", ".join(puzzle.codes)
            return Figure(tr("{row}, for one. It tells these apart: {codes}.", row=row, codes=codes))
        return Figure(row)

    def blank(self, rules: Rules) -> tuple[Guide, list[Drawing]]:
        size, height = rules.size, 7.2
        board = Drawing(_BOARD_WIDTH, rules.guesses * height + 9)
        stretch = (_BOARD_WIDTH - _NUMBERS - _GAP) / size.places / (_PEG + _DOT)
        _draw_rows(board, size, rules.guesses, height, stretch)
        board.text(board.width - 12, board.height - 3.5, tr("The maker's points:"), _SMALL, "end")
        board.grid(board.width - 10, board.height - 7, 1, 1, 10, 7)
        text = tr(
            "The maker writes one on the back of their sheet. The other guesses a row at a time, and the "
            "maker draws its clue beside it. The maker scores a point for each guess, and one more if the "
            "code is not cracked. Swap roles after each game. Most points wins."
        )
        return _guide(f"{_hidden(size)} {text}", rules.clues), [board] * _BOARDS


def _hidden(size: Size) -> str:
    places, digits = spelled(size.places), size.digit_range.replace("-", "–")
    if size.repeats:
        return tr("A code is {places} digits from {digits}, which may repeat.", places=places, digits=digits)
    return tr("A code is {places} different digits from {digits}.", places=places, digits=digits)


def _guide(text: str, clues: str) -> Guide:
    key = []
    for mark, meaning in (
        (FULL_DOT, tr("a right digit in the right place")),
        (OPEN_DOT, tr("a right digit in the wrong place")),
        (NO_DOT, tr("a wrong digit")),
    ):
        box = Drawing(_KEY, _KEY)
        box.grid(0, 0, 1, 1, _KEY, _KEY)
        if mark != NO_DOT:
            box.dot(_KEY / 2, _KEY / 2, 1.2, mark == FULL_DOT)
        key.append(Figure(meaning, box))
    if clues == "boxes":
        return Guide(f"{text} {tr('Each box judges the digit in its own place.')}", key)
    return Guide(f"{text} {tr('Open dots come first, so dots do not say which digit is meant.')}", key)


def _draw_rows(drawing: Drawing, size: Size, rows: int, height: float = _CELL, stretch: float = 1) -> float:
    """Numbered and empty. Returns where the boxes for the dots begin."""
    for row in range(rows):
        drawing.text(_NUMBERS - _GAP, (row + 0.5) * height, str(row + 1), _SMALL, "end")
    dots = _NUMBERS + size.places * _PEG * stretch + _GAP
    drawing.grid(_NUMBERS, 0, size.places, rows, _PEG * stretch, height)
    drawing.grid(dots, 0, size.places, rows, _DOT * stretch, height)
    return dots


def _draw_pencil_grid(drawing: Drawing, top: float, size: Size) -> None:
    width = min((_WIDTH - _LABELS) / size.symbols, 8)
    for column, symbol in enumerate(size.digits):
        drawing.text(_LABELS + (column + 0.5) * width, top + _CELL * 0.6, symbol, 3.8)
    for line in range(size.places + 1):
        title = tr("Place {number}", number=line) if line else tr("In code")
        drawing.text(_LABELS - _GAP, top + (line + 1.5) * _CELL, title, _SMALL, "end")
    drawing.grid(_LABELS, top + _CELL, size.symbols, 1, width, _CELL)
    drawing.grid(_LABELS, top + 2 * _CELL, size.symbols, size.places, width, _CELL)
