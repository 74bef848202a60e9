"""Giving and correcting the answers for masses that lie on a real board."""

from functools import partial

from game.core.moves import after_all
from game.core.text.translation import tr
from game.games.mass.hunt import EMPTY, FULL, HunterView
from game.games.mass.screens import art, wording
from game.games.mass.screens.art import Grid
from game.games.mass.size import Hole
from game.play.events import Answers, Uncover
from game.screens.board.board import BoardScene
from game.screens.match import answers
from game.ui.box import TOUCH, Box
from game.ui.screen import Action, Screen

_KEYS = {EMPTY: "O.", FULL: "X*"}  # Not E and F, which begin a guess.


class Answering:
    def __init__(self, board: BoardScene) -> None:
        self._board = board

    def uncover(self) -> None:
        if self._board.controller.send(Uncover()):
            view = self._board.view
            self._board.context.say(answers.uncovered(view, view.secrets[view.asker or 0]))

    @property
    def hunt(self) -> HunterView:
        """With every answer as it was last told."""
        view = self._board.view
        start: HunterView = view.match.game.first_knowledge(view.match.rules, view.progress.stage)
        return after_all(start, view.answers_given)

    def lines(self) -> tuple[str, str]:
        view = self._board.view
        if correction := view.progress.correction:
            hole, old = view.answers_given[correction.answer]
            return (
                tr("Change {hole} to {answer}?", hole=self._name(hole), answer=wording.answer(_other(old))),
                tr("You said {answer}. Or press another pin.", answer=wording.answer(old)),
            )
        if answers.suspected(view):
            return tr("No layout fits all of these answers."), tr("Press a marked pin to correct it.")
        advice = tr("Press a pin to correct it.") if view.answers_given else ""
        if view.progress.disputed:
            return tr("No layout fits all of these answers."), advice
        return tr("What is at {hole}?", hole=self._name(view.progress.asked)), advice

    def choose(self, hole: Hole) -> None:
        holes = [tried for tried, _ in self._board.view.answers_given]
        if hole in holes:
            self._board.correct(holes.index(hole))
        else:
            self._board.context.refuse(tr("{hole} has no answer to change.", hole=self._name(hole)))

    def mark(self, screen: Screen, grid: Grid, states: dict[int, str]) -> None:
        """The pins that are in doubt, on the grid and in their names, and the one that is open."""
        view = self._board.view
        for index in answers.suspected(view):
            hole, _ = view.answers_given[index]
            art.suspect(screen, grid, hole)
            states[hole] += f". {tr('This one may be wrong.')}"
        if correction := view.progress.correction:
            art.ring(screen, "correction", grid, view.answers_given[correction.answer][0])

    def offer_pins(self, screen: Screen, grid: Grid, beside_them: Action | None) -> None:
        """Makes the pins pressable while the other grid has the holes."""
        given = dict(self._board.view.answers_given)
        if holes := range(grid.size.holes) if beside_them else sorted(given):
            screen.element("answers", grid.field, "grid", tr("Your answers"))
            screen.element("answers-row", grid.field, "row", "", parent="answers")
        for hole in holes:
            label, press = self._name(hole), beside_them
            if hole in given:
                label = f"{tr('Correct an answer')}: {wording.shot(grid.size, hole, given[hole])}"
                press = partial(self.choose, hole)
            screen.element(
                f"answer-{self._name(hole)}", grid.cells[hole], "gridcell", label, press, "answers-row"
            )

    def draw_dock(self, screen: Screen, dock: Box) -> None:
        board, view = self._board, self._board.view
        if correction := view.progress.correction:
            turns = list(view.answers_given)
            hole, old = turns[correction.answer]
            turns[correction.answer] = hole, _other(old)
            cancel, main = dock.cut_left(dock.w * 0.36)
            screen.button("cancel", cancel, tr("Cancel"), board.cancel_correction)
            text = tr("Change to {answer}", answer=wording.answer(_other(old)))
            send = partial(board.controller.send, Answers(tuple(turns)))
            screen.button("change", main, text, send, "primary", keys=_KEYS[_other(old)])
            screen.start = "change"
        elif view.progress.disputed:
            screen.button("correct", dock, tr("Correct an answer"), board.correct, "primary", "undo")
            screen.start = "correct"
        else:
            correct, dock = dock.cut_left(max(dock.h, TOUCH), 6)
            board.correct_button(screen, correct)
            for answer, box in zip((EMPTY, FULL), dock.columns(2), strict=True):
                self._answer_button(screen, box, answer)
            screen.start = "empty"

    def _answer_button(self, screen: Screen, box: Box, answer: str) -> None:
        board, view, keys = self._board, self._board.view, _KEYS[answer]
        send = partial(board.controller.send, Answers((*view.answers_given, (view.progress.asked, answer))))
        hint = "" if board.context.controls.source == "touch" else tr("Key: {key}", key=keys[0])
        screen.button(answer.lower(), box, wording.answer(answer), send, "primary", detail=hint, keys=keys)

    def _name(self, hole: Hole | None) -> str:
        return self._board.view.match.notation.guess_text(hole)


def _other(answer: str) -> str:
    return FULL if answer == EMPTY else EMPTY
