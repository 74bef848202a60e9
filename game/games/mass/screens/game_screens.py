"""Mass, as the shared screens see it."""

from collections.abc import Callable, Mapping, Sequence

from game.core.game import Choices, Solo
from game.core.moves import Step
from game.core.text.translation import either, tr
from game.games.mass.game import MARKS, SERIES, chosen_size, masses
from game.games.mass.puzzles.puzzle import MassPuzzle
from game.games.mass.rules import Rules
from game.games.mass.screens import wording
from game.games.mass.screens.board import commentary
from game.games.mass.screens.board.board import MassBoard
from game.games.mass.screens.board.placing import MassChoosing, MassPlacing, challenge_row
from game.games.mass.screens.board.real_board import RealBoardSetUp
from game.games.mass.screens.menus import options, rule_pages
from game.games.mass.screens.menus.sizes import MassSizes
from game.games.mass.screens.puzzle.puzzle_board import MassPuzzleBoard
from game.games.mass.screens.puzzle.trail_board import MassTrailBoard
from game.games.mass.screens.review import finished_boards
from game.games.mass.screens.review.heat_map import KEY_HEIGHT, draw_heat_map
from game.games.mass.size import LEVELS, Hole, Layout
from game.play.view import View
from game.screens.board.board import BoardScene
from game.screens.board.controller import MatchController
from game.screens.game_screens import BaseScreens, Change, FinishedBoard, MoveSound, Reviewed, RulePage, Sizes
from game.screens.pencil.pencil import Pencil
from game.screens.pencil.puzzle_board import PuzzleBoard
from game.ui import form
from game.ui.box import Box
from game.ui.screen import Scene, Screen


class MassScreens(BaseScreens[Rules, Layout, Hole]):
    def board(self, controller: MatchController) -> BoardScene:
        if not controller.view.hiding:
            return MassBoard(controller)
        return RealBoardSetUp(controller) if controller.view.own_secret else MassPlacing(controller)

    def report(self, view: View, step: Step) -> MoveSound:
        return commentary.report(self.context, view, step)

    def how_it_ended(self, view: View) -> str:
        return commentary.how_it_ended(view)

    def point_at_suspects(self, view: View, indexes: Sequence[int]) -> str:
        notation, disputed = view.match.notation, view.progress.disputed
        holes = either([notation.guess_text(disputed[at][0]) for at in indexes])
        return tr("The answers cannot all be true. Press {answers} to correct it.", answers=holes)

    def corrected(self, view: View, indexes: Sequence[int]) -> str:
        hole, answer = view.answers_given[indexes[0]]
        name = view.match.notation.guess_text(hole)
        return tr("{hole} is now {answer}.", hole=name, answer=wording.answer(answer))

    def aid_titles(self) -> dict[str, str]:
        return {MARKS: tr("Mark holes that must be empty")}

    def puzzle_board(self, puzzle: MassPuzzle, pencil: Pencil) -> PuzzleBoard:
        return (MassTrailBoard if puzzle.trail else MassPuzzleBoard)(self.context, pencil, puzzle)

    def finished_boards(self, view: View, secrets: Sequence[Mapping[int, Layout]]) -> list[FinishedBoard]:
        return finished_boards.finished_boards(view, secrets)

    def shown_step(self, rules: Rules, step: Step) -> str:
        return wording.shot(rules.size, step.guess, step.answer)

    def secrets_left(self, before: str, after: str) -> str:
        return tr("Layouts: {before} before, {after} after", before=before, after=after)

    def review_height(self, width: float, moves: int) -> float:
        return width + KEY_HEIGHT

    def draw_review(self, screen: Screen, box: Box, reviewed: Reviewed) -> None:
        draw_heat_map(screen, box, reviewed)

    def variants(self) -> dict[str, str]:
        return {str(level): options.level_name(level) for level in options.LEVEL_CHOICES}

    def opponent_description(self, computer: str, choices: Choices) -> str:
        return {
            "easy": tr("Wanders about, and follows up its hits clumsily."),
            "normal": tr("Tries only where a mass still fits."),
            "hard": tr("Combs the diagonals, and never wastes a guess."),
            "master": tr("Leaves you no good place to hide, and hides well."),
        }[computer]

    def rules_in_words(self, rules: Rules) -> str:
        return options.level_name(SERIES) if rules.levels == LEVELS else ", ".join(map(masses, rules.levels))

    def sizes(self) -> Sizes:
        return MassSizes()

    def usual_rows(self, choices: Choices, change: Change) -> list[form.Row]:
        return [options.level_row(choices, change)]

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


SCREENS = MassScreens
