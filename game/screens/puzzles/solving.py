"""Solving one puzzle, and what can be done once it is over."""

from collections.abc import Callable
from functools import partial

from game.core.jobs import Job
from game.core.reasoning import hint_sequences
from game.core.reasoning.explainer import Page, joined
from game.core.reasoning.hint_sequences import Line
from game.core.reasoning.marks import Marks
from game.core.reasoning.puzzle import Chapter
from game.core.reasoning.solver import reason
from game.core.text.phrases import Refusal
from game.core.text.translation import tr
from game.puzzles.session import PuzzleSession, State
from game.puzzles.sources import Fresh, InBook, Source
from game.screens.backup import storage_warnings
from game.screens.common import widgets
from game.screens.common.context import BaseScene
from game.screens.common.dialog import Dialog
from game.screens.common.widgets import Button
from game.screens.pencil.pencil import Pencil
from game.screens.puzzles import layout
from game.screens.puzzles.replay import Replay
from game.screens.services import Services
from game.storage.collections.puzzles import CLEAN, SOLVED
from game.ui.box import Box
from game.ui.looks import Patch
from game.ui.screen import Screen
from game.ui.text import SMALL, TITLE, Text

Turn = Callable[[Source, bool], None]  # Opens a puzzle in place of this one, perhaps from the start.


class PuzzleScene(BaseScene):
    def __init__(self, services: Services, session: PuzzleSession, turn: Turn) -> None:
        super().__init__(services.context)
        self.services, self.session, self._turn = services, session, turn
        self._screens = services.screens_of(session.source.game)
        self.pencil = Pencil(self.context, lambda: session.marks, self._write, session.mark_assisted)
        self.board = self._screens.puzzle_board(session.puzzle, self.pencil)
        self._teaches = self._cheers = False
        if (chapter := session.source.lesson()) and session.state is State.OPEN and not session.marks.spots:
            self._teaches, self.job = True, self._teach(chapter)

    @property
    def _in_lesson(self) -> bool:
        return self._teaches and (self.pencil.has_more or self.job is not None)

    def key(self, key: str) -> bool:
        if self.session.state is not State.OPEN:
            return False
        if key == "Enter" and self.context.controls.enter_sends and not self._in_lesson:
            self._check()
            return True
        return self.board.key(key)

    def build(self, screen: Screen) -> None:
        session = self.session
        share = Button("share", "", self._share, "chip", "challenge", tr("Send this puzzle"))
        box, message, dock = layout.arrange(
            screen, self, session.title, session.attempt.grade, self.board.shape(), share
        )
        self.board.locked = session.state is not State.OPEN or self._in_lesson
        text = self._text()
        self.draw_message(screen, message, text)
        self.board.draw(screen, box)
        if session.state is not State.OPEN:
            self._dock_when_over(screen, dock)
        elif self._in_lesson:
            self._dock_in_lesson(screen, dock)
        else:
            self.dock(screen, dock)
        if self._cheers:
            widgets.throw(screen, "confetti", box, self.board.confetti())
        screen.topic = session.state, self._in_lesson, self.pencil.question
        screen.intro = f"{session.title}. {text}"

    def draw_message(self, screen: Screen, box: Box, text: str) -> None:
        if self.session.state is State.SOLVED and not self.context.news:
            self._draw_praise(screen, box)
        else:
            self.pencil.draw_message(screen, box, text)

    def _text(self) -> str:
        session = self.session
        if session.state is State.FAILED:
            return joined(self.pencil.page.text, self._end_of_run())
        if session.state is State.SOLVED:
            return joined(tr("Solved!"), self.praise())
        return self.pencil.page.text or self.standing_text()

    def standing_text(self) -> str:
        session, explainer = self.session, self.board.explainer()
        advice = "" if session.marks.spots else explainer.how_to_mark()
        advice = tr("One wrong try ends the run.") if session.source.is_run else advice
        return joined(explainer.task(), advice)

    def _end_of_run(self) -> str:
        count, best = self.session.attempt.run, self.session.best_run
        return tr("The run ends at {count}. Your best: {best}.", count=count, best=best)

    def praise(self) -> str:
        session = self.session
        if session.source.is_run:
            return (
                tr("That is your best run.")
                if session.is_new_best
                else tr("Your best: {best}.", best=session.best_run)
            )
        if session.attempt.assisted:
            return tr("Press Reasoning to see every step.")
        return tr("No hint and no wrong try") + "."

    def _draw_praise(self, screen: Screen, box: Box) -> None:
        screen.draw("message:card", box, Patch(screen.theme.chip, 12))
        praise = Text(self.praise(), SMALL, screen.theme.soft_text, rise=0)
        medal, words = box.inset(8, 2).at_most(max(praise.width, 120) + 64, 84).cut_left(52, 4)
        layout.seal(screen, "seal", medal.square(0.9), SOLVED if self.session.attempt.assisted else CLEAN)
        first, second = words.cut_top(words.h * 0.45, 0)
        screen.text("prompt", first, Text(tr("Solved!"), TITLE, screen.theme.text, bold=True, rise=1))
        screen.text("news", second, praise)

    def dock(self, screen: Screen, box: Box) -> None:
        source = self.session.source
        skips = bool(source.following()) and not source.is_run
        undo, *middle, main = layout.places(box, 1 + skips, 2 - source.is_run)
        self.pencil.undo_button(screen, undo)
        if skips:
            self.skip_button(screen, middle[0])
        if not source.is_run:
            text = self.pencil.way_on if self.pencil.has_more else tr("Hint")
            screen.button("hint", middle[-1], text, self._hint, keys="?")
        screen.button("check", main, tr("Check"), self._check, "primary")
        screen.start = "check"

    def skip_button(self, screen: Screen, box: Box) -> None:
        screen.button("skip", box, "", self._skip, "wood", "skip", tr("Skip this puzzle"))

    def _dock_in_lesson(self, screen: Screen, box: Box) -> None:
        skip, main = layout.places(box, 1, 1)
        self.skip_button(screen, skip)
        self.pencil.go_on_button(screen, main, self._go_on_in_lesson)

    def _dock_when_over(self, screen: Screen, box: Box) -> None:
        source = self.session.source
        following, repeats = source.following(), isinstance(source, InBook)
        *tools, replay, main = layout.places(box, repeats, 2)
        for place in tools:
            screen.button(
                "again", place, "", partial(self._turn, source, True), "wood", "turn", tr("Solve it again")
            )
        screen.button("replay", replay, tr("Reasoning"), self._replay)
        if following:
            text = tr("New run") if self.session.state is State.FAILED else tr("Next")
            screen.button("next", main, text, partial(self._turn, following, False), "primary")
        else:
            screen.button("next", main, tr("Share"), self._share, "primary")
        screen.start = "next"

    def _write(self, marks: Marks) -> None:
        """A lesson's marks are not stored, so one that is left midway starts over."""
        if self._in_lesson:
            self.session.marks = marks
        else:
            self.session.set_marks(marks)

    def _teach(self, chapter: Chapter) -> Job[None]:
        puzzle, explainer = self.session.puzzle, self.board.explainer()
        steps = (yield from reason(puzzle.logic())).steps
        self.pencil.tell(hint_sequences.lesson(puzzle, explainer, chapter, steps), explainer)

    def _go_on_in_lesson(self) -> None:
        self.pencil.go_on()
        if not self._in_lesson:
            self.session.set_marks(self.session.marks)

    def _hint(self) -> None:
        self._teaches = self.context.controls.enter_sends = False
        if self.pencil.has_more:
            self.pencil.go_on()
        else:
            self.job = self._work_out_hint(self.session.marks)

    def _work_out_hint(self, asked_with: Marks) -> Job[None]:
        session, explainer = self.session, self.board.explainer()
        write = partial(hint_sequences.hint, session.puzzle, explainer)

        def is_wanted() -> bool:
            return session.marks == asked_with and session.state is State.OPEN

        if (yield from self.pencil.work_out(write, explainer, is_wanted)):
            session.mark_assisted()

    def _check(self) -> None:
        session, explainer = self.session, self.board.explainer()
        self.context.controls.enter_sends = False
        try:
            objection = explainer.objection(session.marks)
        except Refusal as reason:
            self.context.refuse(reason)
            return
        if objection:
            self._miss(objection)
            return
        session.solve()
        self.celebrate()

    def celebrate(self, delay: float = 0) -> None:
        self.pencil.hush()
        storage_warnings.ask_to_persist(self.services)
        storage_warnings.remind_of_export(self.services)
        self._cheers = True
        self.context.sound("win", delay=delay)
        self.context.say(self._text(), shown=False)
        self.context.controls.release_focus()

    def _miss(self, objection: Page) -> None:
        self.session.miss()
        self.pencil.tell([Line(objection)], self.board.explainer())
        if self.session.state is State.FAILED:
            self.context.say(self._end_of_run(), shown=False)
            self.context.controls.release_focus()
        self.context.sound("lose" if self.session.state is State.FAILED else "miss")
        self.context.show(self._text(), refused=True)

    def _skip(self) -> None:
        """A new puzzle gives way to the next of its grade. Any other waits with its marks."""
        following, context = self.session.source.following(), self.context
        assert following
        if not (isinstance(following, Fresh) and (self.session.marks.spots or self.session.attempt.proved)):
            self._turn(following, isinstance(following, Fresh))
            return

        def replace() -> None:
            context.close()
            self._turn(following, True)

        buttons = [
            Button("keep", tr("Keep it"), context.close, "primary"),
            Button("replace", tr("Skip this puzzle"), replace),
        ]
        text = tr("Another puzzle would take its place, and your marks would be lost.")
        context.open(Dialog(context, tr("Skip it?"), text, buttons))

    def _replay(self) -> None:
        self._cheers = False
        self.context.open(
            Replay(self.context, self._screens, self.session.puzzle, self.session.attempt.grade)
        )

    def _share(self) -> None:
        self._cheers = False
        self.services.share(self.session.message())
