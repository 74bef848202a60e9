"""Mass, as the shared screens see it."""

from collections.abc import Callable, Mapping, Sequence

from game.core.game import Choices, Solo
from game.core.rules import Step
from game.core.text.translation import either, tr
from game.mass.game import MARKS, chosen_size
from game.mass.opponents.weight_table import TRAINED
from game.mass.puzzles.puzzle import MassPuzzle
from game.mass.rules import Rules
from game.mass.screens import wording
from game.mass.screens.board import commentary
from game.mass.screens.board.board import MassBoard
from game.mass.screens.board.placing import MassChoosing, MassPlacing, challenge_row
from game.mass.screens.board.real_board import MassLaying
from game.mass.screens.menus import options, rule_pages
from game.mass.screens.menus.sizes import MassSizes
from game.mass.screens.puzzle.puzzle_board import MassSheet
from game.mass.screens.review import finished_boards
from game.mass.screens.review.heat_map import KEY_HEIGHT, draw_heat_map
from game.mass.size import Layout
from game.play.view import View
from game.screens.board.board import BoardScene
from game.screens.board.controller import TableSide
from game.screens.game_screens import Change, Cue, Exhibit, GameScreens, Reviewed, RulePage, Sizes
from game.screens.pencil.pencil import Pencil
from game.screens.pencil.puzzle_board import Sheet
from game.ui import form
from game.ui.box import Box
from game.ui.screen import Scene, Screen


class MassScreens(GameScreens):
    def board(self, table: TableSide) -> BoardScene:
        if not table.view.hiding:
            return MassBoard(table)
        return MassLaying(table) if table.view.own_secret else MassPlacing(table)

    def report(self, view: View, step: Step) -> Cue:
        return commentary.report(self.context, view, step)

    def how_it_ended(self, view: View) -> str:
        return commentary.how_it_ended(view)

    def point_at_suspects(self, view: View, indexes: Sequence[int]) -> str:
        rules, disputed = view.match.rules, view.progress.disputed
        holes = either([self.shown_guess(rules, disputed[at][0]) for at in indexes])
        return tr("The answers cannot all be true. Press {answers} to correct it.", answers=holes)

    def corrected(self, view: View, indexes: Sequence[int]) -> str:
        hole, answer = view.answers_given[indexes[0]]
        name = self.shown_guess(view.match.rules, hole)
        return tr("{hole} is now {answer}.", hole=name, answer=wording.answer(answer))

    def aid_titles(self) -> dict[str, str]:
        return {MARKS: tr("Mark holes that must be empty")}

    def sheet(self, puzzle: MassPuzzle, pencil: Pencil) -> Sheet:
        return MassSheet(self.context, pencil, puzzle)

    def exhibits(self, view: View, secrets: Sequence[Mapping[int, Layout]]) -> list[Exhibit]:
        return finished_boards.exhibits(view, secrets)

    def shown_step(self, rules: Rules, step: Step) -> str:
        return wording.shot(rules.size, step.guess, step.answer)

    def secrets_left(self, before: str, after: str) -> str:
        return tr("Layouts: {before} before, {after} after", before=before, after=after)

    def review_height(self, width: float, moves: int) -> float:
        return width + KEY_HEIGHT

    def draw_review(self, screen: Screen, box: Box, reviewed: Reviewed) -> None:
        draw_heat_map(screen, box, reviewed)

    def variants(self) -> tuple[str, dict[str, str]]:
        return tr("Level"), {str(level): name for level, name in options.LEVEL_NAMES.items()}

    def manner(self, computer: str, choices: Choices) -> str:
        if computer == "master" and chosen_size(choices) not in TRAINED:
            return tr("On this grid it is untrained, and often no better than Bear.")
        return {
            "easy": tr("Wanders about, and follows up its hits clumsily."),
            "normal": tr("Tries only where a mass still fits."),
            "hard": tr("Combs the diagonals, and never wastes a guess."),
            "master": tr("Leaves you no good place to hide, and hides well."),
        }[computer]

    def rules_in_words(self, rules: Rules) -> str:
        return tr("Level {level}", level=", ".join(map(str, rules.levels)))

    def sizes(self) -> Sizes:
        return MassSizes()

    def set_up_rows(self, choices: Choices, change: Change) -> list[form.Row]:
        return options.set_up_rows(choices, change)

    def own_secret_rows(self, choices: Choices, change: Change) -> list[form.Row]:
        return [options.real_board_row(choices, change)]

    def challenge_rows(self, choices: Choices, send: Callable[[Solo], object]) -> list[form.Row]:
        return [challenge_row(self.context, chosen_size(choices), send)]

    def hiding(self, rules: Rules, send: Callable[[Solo], object]) -> Scene:
        return MassChoosing(self.context, rules, send)

    def rule_pages(self) -> list[RulePage]:
        return rule_pages.pages()

    def keys(self) -> list[tuple[str, str]]:
        return rule_pages.keys()
