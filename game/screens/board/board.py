"""What the boards of all games share: hints, the message, the opponent's part, and going on."""

from typing import Any

from game.core.jobs import Job
from game.core.moves import Knowledge, Step
from game.core.reasoning.explainer import StepExplainer
from game.core.text.phrases import Phrase
from game.core.text.translation import tr, translated
from game.core.verdict import Hint
from game.play import names
from game.play.events import Correct, Correction, TakeHint
from game.play.view import View
from game.screens.board import speech
from game.screens.board.coaching import Coaching
from game.screens.board.controller import MatchController
from game.screens.board.score_bar import Moment, ScoreBar
from game.screens.common import opponents, widgets
from game.screens.common.context import BaseScene
from game.screens.pencil.pencil import Pencil, PencilMode
from game.ui.box import Box
from game.ui.nodes import Beat
from game.ui.screen import Screen

_BUBBLE = 44


class BoardScene(BaseScene):
    def __init__(self, controller: MatchController) -> None:
        super().__init__(controller.context)
        self.controller = controller
        self._bar = ScoreBar(controller, self.back)
        self._hint: tuple[Knowledge, Hint] | None = None  # With the knowledge that it is for.
        self._hints_given: tuple[Knowledge | None, int] = None, 0
        self._hints_asked: tuple[Knowledge | None, int] = (
            None,
            0,
        )  # A second press may come before the first hint.
        self._coaching = Coaching(controller, self.explainer_of)
        self.pencil_mode = PencilMode(self.context, self.may_use_pencil)
        self._is_advised = False  # The guide has said what to guess next.
        self.is_skipped = False  # The player does not want to watch, so nothing waits for the pieces.
        self._first_match = controller.first_match
        # How many steps were told, and the serial of the status that told them.
        self._told: tuple[int, int | None] = len(self.view.stage.steps), None

    @property
    def view(self) -> View:
        return self.controller.view

    @property
    def marker(self) -> int:
        """The player whose pencil marks are shown."""
        return self.view.stage.guesser

    @property
    def pencil(self) -> Pencil:
        return self._coaching.pencil(self.marker)

    @property
    def pencils(self) -> list[Pencil]:
        """By player."""
        return [self._coaching.pencil(player) for player in (0, 1)]

    @property
    def depth(self) -> int:
        return 2 if self.view.progress.correction or self.pencil_mode.is_on else 1

    @property
    def question(self) -> object:
        """What the buttons would answer now."""
        view, progress = self.view, self.view.progress
        correcting = progress.correction and progress.correction.answer
        return (
            len(view.answers_given),
            progress.asked,
            correcting,
            self.pencil.has_more,
            self.pencil_mode.is_on,
        )

    @property
    def hint(self) -> Hint | None:
        return self._hint[1] if self._hint and self._is_for_now(self._hint[0]) else None

    @property
    def hints_given(self) -> int:
        """For this move: none, the nudge, or the move as well."""
        return self._hints_given[1] if self._is_for_now(self._hints_given[0]) else 0

    @property
    def awaited(self) -> str:
        """The prompt while the next move is somebody else's."""
        if remote_opponent := self.controller.remote_opponent:
            return remote_opponent.awaited
        return tr("{name} is guessing.", name=names.player(self.view, self.view.match.turn))

    @property
    def introduces(self) -> bool:
        """Whether to tell somebody who may never have seen the game what to do."""
        return self.controller.introduces and not self.view.stage.steps

    @property
    def for_children(self) -> bool:
        """Whether the player may not read yet."""
        return False

    def sign(self, icon: str) -> str:
        """What a main button shows beside its word."""
        return icon if self.for_children else ""

    @property
    def shows_points(self) -> bool:
        return self.view.match.traits.by_points

    @property
    def beat(self) -> Beat:
        """Words wait for the latest move, until something else has been said."""
        steps, serial = self.view.stage.steps, self.context.status_serial
        if len(steps) != self._told[0]:
            self._told = len(steps), serial
        waits = steps and self._told[1] == serial and not self.is_skipped
        return Beat(len(steps), self.time_to_land(steps[-1]) if waits else 0)

    def may_use_pencil(self) -> bool:
        return self.view.guessing and not self.pencil.has_more

    def time_to_land(self, step: Step) -> float:
        return 0

    def went_well(self, step: Step) -> bool:
        """For its player."""
        return False

    def remark_on_play(self) -> str:
        """The computer's, on what has happened in this game or level."""
        return ""

    def lesson_lines(self, hint: Hint) -> tuple[str, str]:
        """What to do next in a guided game, and why."""
        return self.worded(hint.nudge), self.worded(hint.reason)

    def lesson_news(self) -> str:
        """What the latest answer means, in a guided game."""
        return ""

    def explainer_of(self, puzzle: Any) -> StepExplainer:
        explainer: StepExplainer = puzzle.explainer()
        return explainer

    def worded(self, phrase: Phrase) -> str:
        return translated(phrase)

    def tick(self, elapsed: float) -> bool:
        if self.controller.mode.guided and self.view.guessing and not self.hint and not self.job:
            self.job = self._guide()
        elif self.controller.mode.guided and self.hint and not self.pencil.has_more and not self._is_advised:
            self._is_advised = True
            what, why = self.lesson_lines(self.hint)
            self.context.say(f"{why} {what}", shown=False)
        playing = self.controller.tick(elapsed)
        return super().tick(elapsed) or playing

    def back(self) -> None:
        if self.view.progress.correction:
            self.cancel_correction()
        elif self.pencil_mode.is_on:
            self.pencil_mode.toggle()
        else:
            self.context.over_hub()

    def correct(self, answer: int = -1) -> None:
        """Opens an answer that was given by hand. Nothing changes until the new one is confirmed."""
        if self.controller.send(Correct(Correction(answer))) and self.context.scene is self:
            self.context.say(" ".join(self.correction_lines()), shown=False)

    def cancel_correction(self) -> None:
        self.controller.send(Correct(None))
        self.context.say(tr("Nothing was changed."))
        self.context.controls.release_focus()

    def correction_lines(self) -> tuple[str, str]:
        """What is being corrected, and the old answer."""
        raise NotImplementedError

    def correct_button(self, screen: Screen, box: Box, text: str = "") -> None:
        screen.button("correct", box, text, self.correct, "wood", "undo", tr("Correct an answer"))

    def key(self, key: str) -> bool:
        if key == "?" and self.pencil.has_more:
            self.pencil.go_on()
        elif key == "?" and self.view.guessing:
            self.give_hint()
        elif key in ("u", "U") and self.view.correctable and not self.view.progress.correction:
            self.correct()
        else:
            return key == "?"
        return True

    def give_hint(self) -> None:
        known, (asked_at, presses) = self.view.match.known, self._hints_asked
        self._hints_asked = known, min(presses + 1, 2) if asked_at == known else 1
        self.job = self._tell_hint(known)
        self.controller.send(TakeHint())

    def draw_bar(self, screen: Screen, area: Box, two_lines: bool = False) -> Box:
        """Returns the room below it."""
        return self._bar.draw(
            screen, area, Moment(self.shows_points, self.mood, self.remark, self.beat), two_lines
        )

    @property
    def mood(self) -> str:
        view, steps = self.view, self.view.stage.steps
        if view.match.over:
            return speech.parting_mood(view)
        if steps and self.went_well(steps[-1]):
            return opponents.WINCING if steps[-1].player == view.viewer else opponents.BEAMING
        return opponents.THINKING if view.waiting or view.answering else opponents.CALM

    @property
    def remark(self) -> str:
        view, computer = self.view, names.computer(self.view)
        if not computer or not self.controller.mode.has_opponent(view.match) or view.progress.disputed:
            return ""
        if view.match.over:
            return speech.parting(view, computer)
        return self.remark_on_play() if view.match.stages[0].steps else speech.greeting(computer)

    def message(
        self, screen: Screen, box: Box, prompt: str, otherwise: str = "", speaks: bool = True
    ) -> None:
        """Unless the board shows the opponent's remark itself, it goes here if there is room."""
        view, beat, screen.intro = self.view, self.beat, prompt
        if told := self.pencil.page.text:
            self.pencil.draw_message(screen, box, told)
            return
        if self.controller.mode.guided and not self.context.refused and self.hint:
            widgets.message(screen, box, *self.lesson_lines(self.hint))
            return
        friend = self.controller.remote_opponent
        trouble = friend.trouble if friend and not self.context.refused else ""
        if trouble and view.waiting:
            prompt, trouble = trouble, ""
        latest = trouble or self.context.news or otherwise or self._offer_of_guide()
        if (
            speaks
            and not self._bar.speaks
            and names.computer(view)
            and self.controller.mode.has_opponent(view.match)
        ):
            if box.h >= (140 if box.w > 240 else 176):
                place, box = box.cut_top(_BUBBLE, 6)
                speech.bubble(screen, place, view, self.remark, beat, "up")
            else:
                latest = latest or speech.attributed(view, self.remark)
        top = widgets.message(
            screen, box, prompt, latest, self.context.refused or bool(trouble), beat, prompt_waits=view.ended
        )
        stakes = self.controller.stakes
        has_guessed = any(step.player in view.people for step in view.match.steps)
        if (stakes.stays or not has_guessed) and not view.ended:
            widgets.tag(screen, "stakes", box, top, stakes.tag, stakes.words)
            screen.intro = f"{prompt} {stakes.words}"

    def waiting_button(self, screen: Screen, name: str, box: Box, style: str = "wood") -> None:
        """For a player who can only watch."""
        if remote_opponent := self.controller.remote_opponent:
            screen.button(name, box, tr("React"), remote_opponent.open_reactions, "wood", "talk")
        else:
            screen.button(name, box, tr("Skip to the end"), self.skip, style, "skip")
        screen.start = name

    def skip(self) -> None:
        self.is_skipped = True
        self.controller.skip()

    def go_on_button(self, screen: Screen, box: Box, to_next_stage: str) -> None:
        text = tr("Result") if self.view.match.over else to_next_stage
        screen.button("go-on", box, text, self.controller.go_on, "primary", self.sign("next"))
        screen.start = "go-on"

    def _is_for_now(self, known: Knowledge | None) -> bool:
        return self.view.guessing and bool(known == self.view.match.known)

    def _prepare_hint(self) -> Job[None]:
        match = self.view.match
        self._hint = match.known, self.hint or (yield from match.game.hint(match.rules, match.known))

    def _guide(self) -> Job[None]:
        known = self.view.match.known
        yield from self._coaching.guide(self.lesson_news())
        if self._is_for_now(known):
            self._is_advised = False
            yield from self._prepare_hint()

    def _tell_hint(self, known: Knowledge | None) -> Job[None]:
        if self._is_for_now(known):
            yield from self._prepare_hint()
        if hint := self.hint:
            self._hints_given = self._hints_asked
            self.pencil.drop_script()
            if self.hints_given > 1 or not (yield from self._coaching.hint()) and self.hint:
                self.context.say(self.worded(hint.nudge if self.hints_given == 1 else hint.reason))

    def _offer_of_guide(self) -> str:
        if self._first_match and self.view.guessing and not self.view.match.stages[0].steps:
            return tr("New here? The book has the rules, the light bulb a guided game.")
        return ""
