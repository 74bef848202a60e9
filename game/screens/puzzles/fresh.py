"""Choosing the grade of a new puzzle, or entering a friend's."""

from functools import partial

from game.core.game import Game
from game.core.reasoning import GRADES
from game.core.words import tr
from game.modes.puzzles.sources import Fresh
from game.screens.code_entry import CodeEntry
from game.screens.forms import FormScene
from game.screens.puzzles.opening import open_puzzle
from game.screens.services import Services
from game.ui import form
from game.ui.box import Box
from game.ui.screen import Screen


class FreshPuzzles(FormScene):
    def __init__(self, services: Services, game: Game) -> None:
        super().__init__(services)
        self._game, self._entry = game, CodeEntry(services.open_code)

    def title(self) -> str:
        return tr("New puzzle")

    def rows(self) -> list[form.Row]:
        return [form.Row("grades", tr("Grade: 1 is gentle, 5 is hard"), self._draw_grades), self._entry.row()]

    def _draw_grades(self, screen: Screen, box: Box) -> None:
        for grade, place in zip(GRADES, box.columns(len(GRADES), 4), strict=True):
            start = partial(open_puzzle, self.services, Fresh(self._game, grade))
            label = tr("Grade {grade} of 5.", grade=grade)
            screen.button(f"grade-{grade}", place, str(grade), start, "dark", label=label)
