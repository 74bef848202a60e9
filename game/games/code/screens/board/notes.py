"""The pencil marks of a match of Code. They take the place of the board, with its rows in small."""

from functools import partial

from game.core.text.translation import tr
from game.games.code import spots
from game.games.code.breaker import BreakerView
from game.games.code.puzzles.puzzle import ROWS, CodePuzzle
from game.games.code.screens import wording
from game.games.code.screens.board import layout
from game.games.code.screens.puzzle.puzzle_board import CodePuzzleBoard
from game.screens.board.board import BoardScene
from game.screens.common.context import Context
from game.screens.pencil.pencil import Pencil
from game.ui.screen import Screen


class Notes(CodePuzzleBoard):
    has_answer = False

    def __init__(self, context: Context, pencil: Pencil, known: BreakerView) -> None:
        super().__init__(context, pencil, CodePuzzle(ROWS, known))
        self.locked = pencil.has_more

    @property
    def style(self) -> str:
        return wording.style_of(self.context, self.size)

    def key(self, key: str) -> bool:
        if symbol := wording.symbol_of(key, self.size):
            self.press_peg(symbol)
        return bool(symbol)

    def press_peg(self, symbol: str) -> None:
        self.cycle(spots.spot_of(symbol))


def are_spoken_of(pencil: Pencil) -> bool:
    """Whether the guide is speaking of places, whose marks the board does not show."""
    about = pencil.page.ringed | (pencil.question.choices if pencil.question else 0)
    return pencil.has_more and bool(about & spots.CELLS)


def build(screen: Screen, board: BoardScene, notes: Notes) -> None:
    box, message, dock = layout.for_notes(screen, partial(board.draw_bar, screen))
    board.message(screen, message, tr("Pencil marks"), tr("Press once for no, twice for yes."), speaks=False)
    notes.draw(screen, box)
    screen.topic = board.question
    if board.pencil.has_more:
        board.pencil.go_on_button(screen, dock)
    else:
        board.pencil_mode.draw_dock(screen, dock, board.pencil)
