"""What the boards of all games share: hints, the message, and the button that goes on."""

from typing import Any

from game.core.phrases import Phrase
from game.core.thinking import Thinking
from game.core.verdict import Hint
from game.core.words import tr, translated
from game.play.events import Correct, Correction, TakeHint
from game.play.view import View
from game.screens import widgets
from game.screens.base import BaseScene
from game.screens.score_bar import ScoreBar
from game.screens.table_side import TableSide
from game.ui.box import Box
from game.ui.screen import Screen


class BoardScene(BaseScene):
    def __init__(self, table: TableSide) -> None:
        super().__init__(table.context)
        self.table = table
        self.bar = ScoreBar(table, self.back)
        self._hint: tuple[Any, Hint] | None = None  # With the knowledge that it is for.
        self._hints_given: tuple[Any, int] = None, 0
        self._first_match = table.first_match

    @property
    def view(self) -> View:
        return self.table.view

    @property
    def depth(self) -> int:
        return 2 if self.view.progress.correction else 1

    @property
    def question(self) -> object:
        """What the buttons would answer now."""
        view, progress = self.view, self.view.progress
        return len(view.answers_given), progress.asked, progress.correction and progress.correction.answer

    @property
    def hint(self) -> Hint | None:
        return self._hint[1] if self._hint and self._is_for_now(self._hint[0]) else None

    @property
    def hints_given(self) -> int:
        """For this move: none, the nudge, or the move as well."""
        return self._hints_given[1] if self._is_for_now(self._hints_given[0]) else 0

    def lesson_lines(self, hint: Hint) -> tuple[str, str]:
        """What to do next in a guided game, and why."""
        return self.worded(hint.nudge), self.worded(hint.reason)

    def worded(self, phrase: Phrase) -> str:
        return translated(phrase)

    def tick(self, elapsed: float) -> bool:
        if self.table.mode.guided and self.view.guessing and not self.hint and not self.job:
            self.job = self._prepare_hint()
        playing = self.table.tick(elapsed)
        return super().tick(elapsed) or playing

    def back(self) -> None:
        if self.view.progress.correction:
            self.cancel_correction()
        else:
            self.context.home()

    def correct(self, answer: int = -1) -> None:
        """Opens an answer that was given by hand. Nothing changes until the new one is confirmed."""
        if self.table.send(Correct(Correction(answer))) and self.context.scene is self:
            self.context.say(" ".join(self.correction_lines()), shown=False)

    def cancel_correction(self) -> None:
        self.table.send(Correct(None))
        self.context.say(tr("Nothing was changed."))
        self.context.controls.release_focus()

    def correction_lines(self) -> tuple[str, str]:
        """What is being corrected, and the old answer."""
        raise NotImplementedError

    def correct_button(self, screen: Screen, box: Box, text: str = "") -> None:
        screen.button("correct", box, text, self.correct, "wood", "undo", tr("Correct an answer"))

    def outdated(self) -> None:
        self.table.check_other_tabs()

    def key(self, key: str) -> bool:
        if key == "?" and self.view.guessing:
            self.give_hint()
        elif key in ("u", "U") and self.view.correctable and not self.view.progress.correction:
            self.correct()
        else:
            return key == "?"
        return True

    def give_hint(self) -> None:
        self.job = self._tell_hint(self.view.match.known)
        self.table.send(TakeHint())

    def message(self, screen: Screen, box: Box, prompt: str, otherwise: str = "") -> None:
        screen.intro = prompt
        if self.table.mode.guided and not self.context.refused and self.hint:
            widgets.message(screen, box, *self.lesson_lines(self.hint))
        else:
            latest = self.context.news or otherwise or self._offer_of_guide()
            widgets.message(screen, box, prompt, latest, self.context.refused)

    def go_on_button(self, screen: Screen, box: Box, to_next_stage: str) -> None:
        text = tr("Result") if self.view.match.over else to_next_stage
        screen.button("go-on", box, text, self.table.go_on, "primary")
        screen.start = "go-on"

    def _is_for_now(self, known: Any) -> bool:
        return self.view.guessing and bool(known == self.view.match.known)

    def _prepare_hint(self) -> Thinking[None]:
        match = self.view.match
        self._hint = match.known, self.hint or (yield from match.game.hint(match.rules, match.known))
        if self.table.mode.guided and self.hint:
            what, why = self.lesson_lines(self.hint)
            self.context.say(f"{why} {what}", shown=False)

    def _tell_hint(self, known: Any) -> Thinking[None]:
        if self._is_for_now(known):
            yield from self._prepare_hint()
        if hint := self.hint:
            self._hints_given = known, min(self.hints_given + 1, 2)
            self.context.say(self.worded(hint.nudge if self.hints_given == 1 else hint.reason))

    def _offer_of_guide(self) -> str:
        if self._first_match and self.view.guessing and not self.view.match.stages[0].steps:
            return tr("New here? The light bulb has the rules and a guided game.")
        return ""
