"""Code, as the shared screens see it."""

from collections.abc import Callable, Mapping, Sequence

from game.code.game import COUNT, WARN, chosen_size
from game.code.opponents.book import TABLES, UNPROVEN
from game.code.puzzles.puzzle import CodePuzzle
from game.code.rules import Rules, breaking
from game.code.screens import art, wording
from game.code.screens.board import commentary
from game.code.screens.board.board import CodeBoard
from game.code.screens.board.code_choosing import challenge_row, hiding
from game.code.screens.menus import options, rule_pages
from game.code.screens.menus.sizes import CodeSizes
from game.code.screens.puzzle.puzzle_board import CodeSheet
from game.code.screens.review import finished_boards, guesses_chart
from game.code.screens.review.codes_left_chart import draw_narrowing, height_for
from game.code.size import JUNIOR, STANDARD, Row, Size
from game.core.game import Choices, Solo
from game.core.rules import Step
from game.core.text.phrases import Phrase
from game.core.text.translation import either, tr
from game.play.view import View
from game.screens.board.board import BoardScene
from game.screens.board.controller import TableSide
from game.screens.game_screens import Change, Chart, Cue, Exhibit, GameScreens, Reviewed, RulePage, Sizes
from game.screens.pencil.pencil import Pencil
from game.screens.pencil.puzzle_board import Sheet
from game.ui import form
from game.ui.box import Box
from game.ui.looks import Sprite
from game.ui.screen import Scene, Screen


class CodeScreens(GameScreens):
    def _style(self, size: Size) -> str:
        return wording.style_of(self.context, size)

    def board(self, table: TableSide) -> BoardScene:
        return CodeBoard(table)

    def report(self, view: View, step: Step) -> Cue:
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

    def sheet(self, puzzle: CodePuzzle, pencil: Pencil) -> Sheet:
        return CodeSheet(self.context, pencil, puzzle)

    def exhibits(self, view: View, secrets: Sequence[Mapping[int, Row]]) -> list[Exhibit]:
        return finished_boards.exhibits(view, secrets, self._style(breaking(view.stage).size))

    def confetti(self, rules: Rules) -> list[Sprite]:
        return art.confetti(rules.size)

    def secrets_left(self, before: str, after: str) -> str:
        return tr("Codes: {before} before, {after} after", before=before, after=after)

    def review_height(self, width: float, moves: int) -> float:
        return height_for(width, max(moves, 5))

    def draw_review(self, screen: Screen, box: Box, reviewed: Reviewed) -> None:
        draw_narrowing(screen, box, reviewed, self._style(reviewed.match.known.size))

    def variants(self) -> tuple[str, dict[str, str]]:
        return tr("Clues"), wording.clue_kinds()

    def charts(self, counts: Mapping[str, list[int]]) -> list[Chart]:
        return guesses_chart.charts(counts)

    def manner(self, computer: str, choices: Choices) -> str:
        return {
            "easy": tr("A beginner, who forgets older clues."),
            "normal": tr("Keeps the latest clues in mind, and some older ones."),
            "hard": tr("Never contradicts a clue."),
            "master": _manner_of_master(chosen_size(choices), choices["clues"]),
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


def _manner_of_master(size: Size, kind: str) -> str:
    if size == STANDARD:
        return tr("Provably perfect. It never needs more than six guesses.")
    if (size, kind) in TABLES and (size, kind) != UNPROVEN:
        return tr("Provably perfect at this size too.")
    return tr("Picks each guess to tell the most codes apart.")
