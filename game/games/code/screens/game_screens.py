"""Code, as the shared screens see it. What the first board does not need stays out of the snapshot."""

from collections.abc import Callable, Mapping, Sequence

from game.core.game import Choices, Solo
from game.core.moves import Step
from game.core.text.phrases import Phrase
from game.core.text.translation import either, tr
from game.games.code.game import COUNT, WARN, chosen_size
from game.games.code.opponents.book import TABLES, UNPROVEN
from game.games.code.puzzles.puzzle import CodePuzzle
from game.games.code.rules import Rules, breaking
from game.games.code.screens import art, wording
from game.games.code.screens.board import commentary
from game.games.code.screens.board.board import CodeBoard
from game.games.code.screens.board.code_choosing import challenge_row, hiding
from game.games.code.screens.menus import options, rule_pages
from game.games.code.screens.menus.sizes import CodeSizes
from game.games.code.screens.puzzle.puzzle_board import CodePuzzleBoard
from game.games.code.size import JUNIOR, STANDARD, Row, Size
from game.play.view import View
from game.screens.board.board import BoardScene
from game.screens.board.controller import MatchController
from game.screens.game_screens import (
    BaseScreens,
    Change,
    Chart,
    FinishedBoard,
    MoveSound,
    Reviewed,
    RulePage,
    Sizes,
)
from game.screens.pencil.pencil import Pencil
from game.screens.pencil.puzzle_board import PuzzleBoard
from game.ui import form
from game.ui.box import Box
from game.ui.looks import Sprite
from game.ui.screen import Scene, Screen


class CodeScreens(BaseScreens[Rules, Row, Row]):
    def _style(self, size: Size) -> str:
        return wording.style_of(self.context, size)

    def board(self, controller: MatchController) -> BoardScene:
        return CodeBoard(controller)

    def report(self, view: View, step: Step) -> MoveSound:
        return commentary.report(self.context, view, step)

    def how_it_ended(self, view: View) -> str:
        return commentary.how_it_ended(view, self._style(breaking(view.stage).size))

    def stakes(self, view: View) -> str:
        return commentary.stakes(view)

    def point_at_suspects(self, view: View, indexes: Sequence[int]) -> str:
        rows = either([str(index + 1) for index in indexes])
        return tr("The clues cannot all be true. Press row {answers} to correct it.", answers=rows)

    def corrected(self, view: View, indexes: Sequence[int]) -> str:
        if len(indexes) > 1:
            return tr("Corrected clues: {numbers}.", numbers=", ".join(str(index + 1) for index in indexes))
        _, clue = view.answers_given[indexes[0]]
        words = wording.clue(clue, breaking(view.stage).clues)
        return tr("Clue {number} is now: {clue}", number=indexes[0] + 1, clue=words)

    def aid_titles(self) -> dict[str, str]:
        return {COUNT: tr("Count the codes left"), WARN: tr("Warn when a guess contradicts a clue")}

    def shown_guess(self, rules: Rules, guess: Row) -> str:
        return wording.row(guess, self._style(rules.size))

    def worded(self, rules: Rules, phrase: Phrase) -> str:
        return wording.phrase(phrase, self._style(rules.size))

    def puzzle_board(self, puzzle: CodePuzzle, pencil: Pencil) -> PuzzleBoard:
        from game.games.code.screens.puzzle.trail_board import CodeTrailBoard

        return (CodeTrailBoard if puzzle.trail else CodePuzzleBoard)(self.context, pencil, puzzle)

    def finished_boards(self, view: View, secrets: Sequence[Mapping[int, Row]]) -> list[FinishedBoard]:
        from game.games.code.screens.review.finished_boards import finished_boards

        return finished_boards(view, secrets, self._style(breaking(view.stage).size))

    def confetti(self, rules: Rules) -> list[Sprite]:
        return art.confetti(rules.size)

    def secrets_left(self, before: str, after: str) -> str:
        return tr("Codes: {before} before, {after} after", before=before, after=after)

    def review_height(self, width: float, moves: int) -> float:
        from game.games.code.screens.review.codes_left_chart import height_for

        return height_for(width, max(moves, 5))

    def draw_review(self, screen: Screen, box: Box, reviewed: Reviewed) -> None:
        from game.games.code.screens.review.codes_left_chart import draw_codes_left

        draw_codes_left(screen, box, reviewed, self._style(reviewed.match.known.size))

    def variants(self) -> dict[str, str]:
        return {kind: f"{tr('Clues')}: {name}" for kind, name in wording.clue_kinds().items()}

    def charts(self, counts: Mapping[str, list[int]]) -> list[Chart]:
        from game.games.code.screens.review import guesses_chart

        return guesses_chart.charts(counts)

    def opponent_description(self, computer: str, choices: Choices) -> str:
        return {
            "easy": tr("A beginner, who forgets older clues."),
            "normal": tr("Keeps the latest clues in mind, and some older ones."),
            "hard": tr("Never contradicts a clue."),
            "master": _description_of_master(chosen_size(choices), choices["clues"]),
        }[computer]

    def rules_in_words(self, rules: Rules) -> str:
        figures = (tr("Games"), rules.games), (tr("Guesses"), rules.guesses)
        return " · ".join(
            f"{name}: {value}" for name, value in (*figures, (tr("Clues"), wording.clue_kinds()[rules.clues]))
        )

    def sizes(self) -> Sizes:
        return CodeSizes(self.context)

    def set_up_rows(self, choices: Choices, change: Change) -> list[form.Row]:
        return options.set_up_rows(self.context, choices, change)

    def own_secret_rows(self, choices: Choices, change: Change) -> list[form.Row]:
        return [options.in_head_row(choices, change)]

    def look_rows(self, choices: Choices, change: Change) -> list[form.Row]:
        return [options.symbols_row(size, choices, change) for size in (STANDARD, JUNIOR)]

    def challenge_rows(self, choices: Choices, send: Callable[[Solo], object]) -> list[form.Row]:
        return [challenge_row(self.context, choices, send)]

    def hiding(self, rules: Rules, send: Callable[[Solo], object]) -> Scene:
        return hiding(self.context, rules, send)

    def rule_pages(self) -> list[RulePage]:
        return rule_pages.pages(self._style(STANDARD))

    def keys(self) -> list[tuple[str, str]]:
        return rule_pages.keys()


def _description_of_master(size: Size, kind: str) -> str:
    if size == STANDARD:
        return tr("Provably perfect. It never needs more than six guesses.")
    if (size, kind) in TABLES and (size, kind) != UNPROVEN:
        return tr("Provably perfect at this size too.")
    return tr("Picks each guess to tell the most codes apart.")


SCREENS = CodeScreens
