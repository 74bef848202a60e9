"""Solving one puzzle, and what can be done once it is over."""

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
from game.puzzles.session import PuzzleSession
from game.puzzles.sources import Endless, InBook, OfDay
from game.screens.backup import storage_warnings
from game.screens.common import signs, widgets
from game.screens.common.context import BaseScene
from game.screens.common.widgets import Button
from game.screens.game_screens import RulePage
from game.screens.menus import stop_buttons
from game.screens.pencil.pencil import Pencil
from game.screens.puzzles import layout
from game.screens.puzzles.replay import Replay
from game.screens.rules import RuleBook
from game.screens.services import Services
from game.storage.collections.puzzles import CLEAN, SOLVED
from game.ui.box import Box
from game.ui.looks import Patch
from game.ui.screen import Screen
from game.ui.text import SMALL, TITLE, Text


class PuzzleScene(BaseScene):
    room_for_host = 0

    def __init__(self, services: Services, session: PuzzleSession) -> None:
        super().__init__(services.context)
        self.services, self.session = services, session
        self._screens = services.screens_of(session.source.game)
        self.pencil = Pencil(self.context, lambda: session.marks, self._write, session.mark_assisted)
        self.board = self._screens.puzzle_board(session.puzzle, self.pencil)
        self._teaches = self._cheers = False
        if (chapter := session.source.lesson()) and not session.is_solved and not session.marks.spots:
            self._teaches, self.job = True, self._teach(chapter)

    @property
    def _in_lesson(self) -> bool:
        return self._teaches and (self.pencil.has_more or self.job is not None)

    @property
    def _ends_in_its_day(self) -> bool:
        """Then what is shared is the result of the whole day."""
        source = self.session.source
        return self.session.is_solved and isinstance(source, OfDay) and not source.is_practice

    def key(self, key: str) -> bool:
        if self.session.is_solved:
            return False
        if key == "Enter" and self.context.controls.enter_sends and not self._in_lesson:
            self._check()
            return True
        return self.board.key(key)

    def build(self, screen: Screen) -> None:
        session = self.session
        sharing = tr("Share") if self._ends_in_its_day else tr("Send this puzzle")
        tools = [
            Button("share", "", self._share, "chip", "challenge", sharing),
            Button("rules", "", self._open_rules, "chip", "learn", tr("Rules")),
        ]
        box, message, dock = layout.arrange(
            screen, self, session.title, session.attempt.grade, self.board.shape(), tools, self.room_for_host
        )
        self.board.locked = session.is_solved or self._in_lesson
        text = self._text()
        self.draw_message(screen, message, text)
        self.board.draw(screen, box)
        if session.is_solved:
            self._dock_when_over(screen, dock)
        elif self._in_lesson:
            self._dock_in_lesson(screen, dock)
        else:
            self.dock(screen, dock)
        if self._cheers:
            widgets.throw(screen, "confetti", box, self.board.confetti())
        screen.topic = session.is_solved, self._in_lesson, self.pencil.question
        screen.intro = f"{session.title}. {text}"

    def draw_message(self, screen: Screen, box: Box, text: str) -> None:
        if self.session.is_solved and not self.context.news:
            self._draw_praise(screen, box)
        else:
            self.pencil.draw_message(screen, box, text)

    def _text(self) -> str:
        session = self.session
        if session.is_solved:
            return joined(tr("Solved!"), self.praise())
        return self.pencil.page.text or self.standing_text()

    def standing_text(self) -> str:
        session, explainer = self.session, self.board.explainer()
        advice = "" if session.marks.spots else explainer.how_to_mark()
        return joined(explainer.task(), self.stake() or advice)

    def stake(self) -> str:
        return tr("A hint or a wrong try ends your run.") if self.session.run else ""

    def rule_pages(self) -> list[tuple[str, str]]:
        explainer = self.board.explainer()
        return [(tr("This puzzle"), joined(explainer.task(), explainer.how_to_mark()))]

    def praise(self) -> str:
        session = self.session
        if not isinstance(session.source, Endless):
            return self.verdict()
        best = tr("Your best: {best}.", best=session.best_run)
        if session.attempt.assisted:
            return joined(tr("A new run begins with the next one."), best)
        return tr("That is your best run.") if session.is_new_best else best

    def verdict(self) -> str:
        if self.session.attempt.assisted:
            return tr("Press Reasoning to see every step.")
        return tr("No hint and no wrong try") + "."

    def _draw_praise(self, screen: Screen, box: Box) -> None:
        screen.draw("message:card", box, Patch(screen.theme.chip, 12))
        praise = Text(self.praise(), SMALL, screen.theme.soft_text, rise=0)
        medal, words = box.inset(8, 2).at_most(max(praise.width, 120) + 64, 84).cut_left(52, 4)
        signs.seal(screen, "seal", medal.square(0.9), SOLVED if self.session.attempt.assisted else CLEAN)
        first, second = words.cut_top(words.h * 0.45, 0)
        screen.text("prompt", first, Text(tr("Solved!"), TITLE, screen.theme.text, bold=True, rise=1))
        screen.text("news", second, praise)

    def dock(self, screen: Screen, box: Box) -> None:
        hint, main = self.draw_tools(screen, box)
        text = self.pencil.way_on if self.pencil.has_more else tr("Hint")
        screen.button("hint", hint, text, self._hint, keys="?")
        screen.button("check", main, tr("Check"), self._check, "primary")
        screen.start = "check"

    def draw_tools(self, screen: Screen, dock: Box) -> tuple[Box, Box]:
        """Returns the places of the two buttons beside them."""
        undo, *skip, second, main = layout.places(dock, 1 + isinstance(self.session.source, InBook), 2)
        self.pencil.undo_button(screen, undo)
        for place in skip:
            self._skip_button(screen, place)
        return second, main

    def _skip_button(self, screen: Screen, box: Box) -> None:
        """The puzzle waits with its marks."""
        skip = partial(stop_buttons.go_on, self.services, self.session.source)
        screen.button("skip", box, "", skip, "wood", "skip", tr("Skip this puzzle"))

    def _dock_in_lesson(self, screen: Screen, box: Box) -> None:
        skip, main = layout.places(box, 1, 1)
        self._skip_button(screen, skip)
        self.pencil.go_on_button(screen, main, self._go_on_in_lesson)

    def _dock_when_over(self, screen: Screen, box: Box) -> None:
        source = self.session.source
        *tools, replay, main = layout.places(box, isinstance(source, InBook), 2)
        if main.y == replay.y:
            replay, main = replay.to(main).cut_left(max(replay.w * 0.62, 86), 4)
        for place in tools:
            again = partial(self.services.open_stop, source, True)
            screen.button("again", place, "", again, "wood", "turn", tr("Solve it again"))
        screen.button("replay", replay, tr("Reasoning"), self._replay)
        stop_buttons.onward(self.services, source).draw(screen, main)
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
            return session.marks == asked_with and not session.is_solved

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
        # The reminder comes first, since a browser answers the request only later.
        storage_warnings.remind_of_export(self.services)
        storage_warnings.ask_to_persist(self.services)
        self._cheers = True
        self.context.sound("win", delay=delay)
        self.context.say(self._text(), shown=False)
        self.context.controls.release_focus()

    def _miss(self, objection: Page) -> None:
        self.session.mark_assisted()
        self.pencil.tell([Line(objection)], self.board.explainer())
        self.context.sound("miss")
        self.context.show(self._text(), refused=True)

    def _open_rules(self) -> None:
        self._cheers, source = False, self.session.source
        picture = partial(stop_buttons.picture, source)
        own = [RulePage(title, text, picture, 0.6) for title, text in self.rule_pages()]
        self.context.open(RuleBook(self.services, source.game, first=own))

    def _replay(self) -> None:
        self._cheers = False
        self.context.open(
            Replay(self.context, self._screens, self.session.puzzle, self.session.attempt.grade)
        )

    def _share(self) -> None:
        self._cheers = False
        if self._ends_in_its_day:
            self.services.share_day(self.session.source.date)
        else:
            self.services.share(self.session.message())
