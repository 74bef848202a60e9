"""A puzzle's reasoning, step by step."""

from game.core.jobs import Job
from game.core.reasoning import hint_sequences
from game.core.reasoning.marks import NO_MARKS, Marks
from game.core.reasoning.puzzle import Puzzle
from game.core.text.translation import tr
from game.screens.common import widgets
from game.screens.common.context import BaseScene, Context
from game.screens.common.widgets import Pager
from game.screens.game_screens import GameScreens
from game.screens.pencil.pencil import Pencil
from game.screens.pencil.trail_board import TrailBoard
from game.screens.puzzles import layout
from game.ui.box import TOUCH
from game.ui.screen import Screen


class Replay(BaseScene):
    def __init__(self, context: Context, screens: GameScreens, puzzle: Puzzle, grade: int) -> None:
        super().__init__(context)
        self._grade, self._marks, self.page = grade, NO_MARKS, 0
        self.pencil = Pencil(context, lambda: self._marks, self._show)
        self.board = screens.puzzle_board(puzzle, self.pencil)
        self.board.locked = True
        self._lines = hint_sequences.replay(self.board.explainer(), ())
        self.job = self._work_out(puzzle)

    def build(self, screen: Screen) -> None:
        box, message, dock = layout.arrange(screen, self, tr("Reasoning"), self._grade, self.board.shape())
        text = self._lines[self.page].page.text
        self.pencil.draw_message(screen, message, text)
        self.board.draw(screen, box)
        widgets.foot(screen, dock.cut_bottom(TOUCH)[0], [], Pager(self.page, len(self._lines), self._turn_to))
        screen.intro = f"{tr('Reasoning')}. {text}"

    def _work_out(self, puzzle: Puzzle) -> Job[None]:
        self._lines = yield from hint_sequences.replay_of(puzzle, self.board.explainer())
        self._show(self._lines[0].marks or NO_MARKS)
        self.context.controls.release_focus()

    def _turn_to(self, page: int) -> None:
        self.page = page
        self.pencil.tell([self._lines[page]], self.board.explainer())

    def _show(self, marks: Marks) -> None:
        self._marks = marks
        if isinstance(self.board, TrailBoard):
            self.board.proved = marks
