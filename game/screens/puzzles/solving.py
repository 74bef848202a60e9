"""Solving one puzzle, and what can be done once it is over."""

from collections.abc import Callable
from functools import partial

from game.core.jobs import Thinking
from game.core.reasoning import hint_sequences
from game.core.reasoning.explainer import Page, joined
from game.core.reasoning.hint_sequences import Line
from game.core.reasoning.marks import Marks
from game.core.reasoning.puzzle import Chapter
from game.core.reasoning.solver import reason
from game.core.text.phrases import Refusal
from game.core.text.translation import tr
from game.puzzles.session import Sitting, State
from game.puzzles.sources import Fresh, InBook, Source
from game.screens.backup import storage_warnings
from game.screens.common import widgets
from game.screens.common.base_scene import BaseScene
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


class Solving(BaseScene):
    def __init__(self, services: Services, sitting: Sitting, turn: Turn) -> None:
        super().__init__(services.context)
        self.services, self.sitting, self._turn = services, sitting, turn
        self._screens = services.screens_of(sitting.source.game)
        self.pencil = Pencil(self.context, lambda: sitting.marks, self._write, sitting.blemish)
        self.sheet = self._screens.sheet(sitting.puzzle, self.pencil)
        self._teaches = self._cheers = False
        if (chapter := sitting.source.lesson()) and sitting.state is State.OPEN and not sitting.marks.spots:
            self._teaches, self.job = True, self._teach(chapter)

    @property
    def _in_lesson(self) -> bool:
        return self._teaches and (self.pencil.has_more or self.job is not None)

    def key(self, key: str) -> bool:
        if self.sitting.state is not State.OPEN:
            return False
        if key == "Enter" and self.context.controls.enter_sends and not self._in_lesson:
            self._check()
            return True
        return self.sheet.key(key)

    def build(self, screen: Screen) -> None:
        sitting, context = self.sitting, self.context
        share = Button("share", "", self._share, "chip", "challenge", tr("Send this puzzle"))
        box, message, dock = layout.arrange(
            screen, self, sitting.title, sitting.attempt.grade, self.sheet.shape(), share
        )
        self.sheet.locked = sitting.state is not State.OPEN or self._in_lesson
        text = self._text()
        if sitting.state is State.SOLVED and not context.news:
            self._draw_praise(screen, message)
        else:
            widgets.telling(screen, message, context.news or text, context.refused)
        self.sheet.draw(screen, box)
        if sitting.state is not State.OPEN:
            self._dock_when_over(screen, dock)
        elif self._in_lesson:
            self._dock_in_lesson(screen, dock)
        else:
            self._dock(screen, dock)
        if self._cheers:
            widgets.throw(screen, "confetti", box, self.sheet.confetti())
        screen.topic = sitting.state, self._in_lesson, self.pencil.question
        screen.intro = f"{sitting.title}. {text}"

    def _text(self) -> str:
        sitting = self.sitting
        if sitting.state is State.FAILED:
            return joined(self.pencil.page.text, self._end_of_run())
        if sitting.state is State.SOLVED:
            return joined(tr("Solved!"), self._praise())
        teller = self.sheet.teller()
        advice = "" if sitting.marks.spots else teller.how_to_mark()
        advice = tr("One wrong try ends the run.") if sitting.source.is_run else advice
        return self.pencil.page.text or joined(teller.task(), advice)

    def _end_of_run(self) -> str:
        count, best = self.sitting.attempt.run, self.sitting.best_run
        return tr("The run ends at {count}. Your best: {best}.", count=count, best=best)

    def _praise(self) -> str:
        sitting = self.sitting
        if sitting.source.is_run:
            return (
                tr("That is your best run.")
                if sitting.is_new_best
                else tr("Your best: {best}.", best=sitting.best_run)
            )
        if sitting.attempt.blemished:
            return tr("Press Reasoning to see every step.")
        return tr("No hint and no wrong try") + "."

    def _draw_praise(self, screen: Screen, box: Box) -> None:
        screen.draw("message:card", box, Patch(screen.theme.chip, 12))
        praise = Text(self._praise(), SMALL, screen.theme.soft_text, rise=0)
        medal, words = box.inset(8, 2).at_most(max(praise.width, 120) + 64, 84).cut_left(52, 4)
        layout.seal(screen, "seal", medal.square(0.9), SOLVED if self.sitting.attempt.blemished else CLEAN)
        first, second = words.cut_top(words.h * 0.45, 0)
        screen.text("prompt", first, Text(tr("Solved!"), TITLE, screen.theme.text, bold=True, rise=1))
        screen.text("news", second, praise)

    def _dock(self, screen: Screen, box: Box) -> None:
        source = self.sitting.source
        skips = bool(source.following()) and not source.is_run
        undo, *middle, main = layout.places(box, 1 + skips, 2 - source.is_run)
        self.pencil.undo_button(screen, undo)
        if skips:
            screen.button("skip", middle[0], "", self._skip, "wood", "skip", tr("Skip this puzzle"))
        if not source.is_run:
            text = self.pencil.way_on if self.pencil.has_more else tr("Hint")
            screen.button("hint", middle[-1], text, self._hint, keys="?")
        screen.button("check", main, tr("Check"), self._check, "primary")
        screen.start = "check"

    def _dock_in_lesson(self, screen: Screen, box: Box) -> None:
        skip, main = layout.places(box, 1, 1)
        screen.button("skip", skip, "", self._skip, "wood", "skip", tr("Skip this puzzle"))
        self.pencil.go_on_button(screen, main, self._go_on_in_lesson)

    def _dock_when_over(self, screen: Screen, box: Box) -> None:
        source = self.sitting.source
        following, repeats = source.following(), isinstance(source, InBook)
        *tools, replay, main = layout.places(box, repeats, 2)
        for place in tools:
            screen.button(
                "again", place, "", partial(self._turn, source, True), "wood", "turn", tr("Solve it again")
            )
        screen.button("replay", replay, tr("Reasoning"), self._replay)
        if following:
            text = tr("New run") if self.sitting.state is State.FAILED else tr("Next")
            screen.button("next", main, text, partial(self._turn, following, False), "primary")
        else:
            screen.button("next", main, tr("Share"), self._share, "primary")
        screen.start = "next"

    def _write(self, marks: Marks) -> None:
        """A lesson's marks are not stored, so one that is left midway starts over."""
        if self._in_lesson:
            self.sitting.marks = marks
        else:
            self.sitting.set_marks(marks)

    def _teach(self, chapter: Chapter) -> Thinking[None]:
        puzzle, teller = self.sitting.puzzle, self.sheet.teller()
        steps = (yield from reason(puzzle.logic())).steps
        self.pencil.tell(hint_sequences.lesson(puzzle, teller, chapter, steps), teller)

    def _go_on_in_lesson(self) -> None:
        self.pencil.go_on()
        if not self._in_lesson:
            self.sitting.set_marks(self.sitting.marks)

    def _hint(self) -> None:
        self._teaches = self.context.controls.enter_sends = False
        if self.pencil.has_more:
            self.pencil.go_on()
        else:
            self.job = self._work_out_hint(self.sitting.marks)

    def _work_out_hint(self, marks: Marks) -> Thinking[None]:
        sitting, teller = self.sitting, self.sheet.teller()
        script = yield from hint_sequences.hint(sitting.puzzle, teller, marks)
        if sitting.marks == marks and sitting.state is State.OPEN:
            sitting.blemish()
            self.pencil.tell(script, teller)

    def _check(self) -> None:
        sitting, teller = self.sitting, self.sheet.teller()
        self.context.controls.enter_sends = False
        try:
            objection = teller.objection(sitting.marks)
        except Refusal as reason:
            self.context.refuse(reason)
            return
        if objection:
            self._miss(objection)
            return
        self.pencil.hush()
        sitting.solve()
        storage_warnings.ask_to_persist(self.services)
        storage_warnings.remind_of_export(self.services)
        self._cheers = True
        self.context.sound("win")
        self.context.say(self._text(), shown=False)
        self.context.controls.release_focus()

    def _miss(self, objection: Page) -> None:
        self.sitting.miss()
        self.pencil.tell([Line(objection)], self.sheet.teller())
        if self.sitting.state is State.FAILED:
            self.context.say(self._end_of_run(), shown=False)
            self.context.controls.release_focus()
        self.context.sound("lose" if self.sitting.state is State.FAILED else "miss")
        self.context.show(self._text(), refused=True)

    def _skip(self) -> None:
        """A new puzzle gives way to the next of its grade. Any other waits with its marks."""
        following, context = self.sitting.source.following(), self.context
        assert following
        if not (isinstance(following, Fresh) and self.sitting.marks.spots):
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
            Replay(self.context, self._screens, self.sitting.puzzle, self.sitting.attempt.grade)
        )

    def _share(self) -> None:
        self._cheers = False
        self.services.share(self.sitting.message())
