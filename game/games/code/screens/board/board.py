"""The board of Code: hiding, guessing, watching the computer, and the end of a game."""

from functools import partial

from game.core.moves import Guess, Hide, Step
from game.core.reasoning.explainer import StepExplainer
from game.core.text.phrases import Phrase
from game.core.text.translation import tr
from game.core.verdict import Hint
from game.games.code import spots
from game.games.code.breaker import BreakerView
from game.games.code.clues import Turn, cracks
from game.games.code.coach import hints
from game.games.code.drafts import RowDraft
from game.games.code.game import COUNT, WARN
from game.games.code.puzzles.puzzle import CodePuzzle
from game.games.code.rules import Rules, breaking
from game.games.code.screens import art, wording
from game.games.code.screens.art import BoardPlan, Lane
from game.games.code.screens.board import commentary, guide, layout, notes, remarks
from game.games.code.screens.board.clue_giving import ClueGiving
from game.games.code.screens.board.commentary import Timing, timing
from game.games.code.screens.board.notes import Notes
from game.games.code.screens.board.row_entry import RowEntry, dock_parts, tray_width
from game.games.code.screens.puzzle import puzzle_art
from game.games.code.size import JUNIOR, STANDARD, Row
from game.play import names
from game.play.events import SetDraft
from game.screens.board import speech
from game.screens.board.board import BoardScene
from game.screens.board.controller import MatchController
from game.screens.common import opponents
from game.screens.match import answers
from game.screens.match.commentary import ending
from game.ui.box import TOUCH, Box
from game.ui.looks import Slab
from game.ui.nodes import AT_ONCE
from game.ui.screen import Screen
from game.ui.text import SMALL, Text
from game.ui.theme import FADED_INK


class CodeBoard(BoardScene):
    def __init__(self, controller: MatchController) -> None:
        super().__init__(controller)
        rules, draft = self.view.match.rules, self.view.progress.draft
        assert isinstance(rules, Rules)
        self.rules = rules
        self.entry = self._new_entry(draft if isinstance(draft, RowDraft) else None)
        self.clues = ClueGiving(self, rules)

    @property
    def known(self) -> BreakerView:
        return breaking(self.view.stage)

    @property
    def _sent(self) -> Row | None:
        """The player's guess, while a friend's device has not answered it."""
        return self.view.progress.asked if self.view.waiting else None

    @property
    def _may_enter(self) -> bool:
        return self.view.hiding or self.view.guessing or bool(self._sent)

    @property
    def _style(self) -> str:
        return wording.style_of(self.context, self.rules.size)

    @property
    def for_children(self) -> bool:
        return self.rules.size == JUNIOR

    @property
    def shows_points(self) -> bool:
        """Until the first game ends there is nothing to compare."""
        return super().shows_points and self.view.match.stage > 0

    def time_to_land(self, step: Step) -> float:
        return timing(self.view).end(step.answer)

    def went_well(self, step: Step) -> bool:
        return cracks(step.answer) or not self.view.ended and remarks.is_close(step.answer)

    def remark_on_play(self) -> str:
        return remarks.remark(self.view)

    def worded(self, phrase: Phrase) -> str:
        return wording.phrase(phrase, self._style)

    def explainer_of(self, puzzle: CodePuzzle) -> StepExplainer:
        return puzzle.explainer(partial(wording.row, style=self._style))

    def lesson_lines(self, hint: Hint) -> tuple[str, str]:
        return guide.advice(self.known, hint, self._style)

    def lesson_news(self) -> str:
        if not self.known.turns:
            return ""
        note = commentary.note_on_repeat(self.view, self.view.stage.steps[-1])
        return note or wording.explanation(self.known.turns[-1], self.rules.clues, self._style)

    def correction_lines(self) -> tuple[str, str]:
        return self.clues.lines()

    def key(self, key: str) -> bool:
        view = self.view
        if view.answering:
            return self.clues.key(key) or super().key(key)
        if self.pencil_mode.key(key, "PX"):
            return True
        if self.pencil_mode.is_on or self.pencil.has_more:
            return self._notes.key(key) or super().key(key)
        if self._may_enter:
            if key == "Enter" and self.context.controls.enter_sends:
                self._submit()
                return True
            if self.entry.key(key):
                return True
        return super().key(key)

    def build(self, screen: Screen) -> None:
        if self.pencil_mode.is_on or notes.are_spoken_of(self.pencil):
            notes.build(screen, self, self._notes)
            return
        view = self.view
        plan, message, dock = layout.arrange(screen, self.rules, partial(self.draw_bar, screen))
        screen.topic = self.question, len(self.known.turns)
        has_legend = message.h > 190 and not view.answering  # The tray of dots is a legend itself.
        if has_legend:
            legend, message = message.cut_bottom(64)
            art.legend(screen, legend, screen.theme.soft_text, "legend")
        self.message(screen, message, *self._lines(), speaks=not self._opponent_in_dock)
        self._draw_board(screen, plan)
        if not has_legend:
            art.small_legend(screen, plan.legend)
        if self.introduces:
            guide.draw(screen, plan, self.controller.caption, self.rules)
        if view.answering:
            self.clues.draw_dock(screen, dock)
        elif self._may_enter:
            self._draw_dock(screen, dock)
        else:
            self._draw_waiting_dock(screen, dock)
        self.entry.draw_carried(screen)

    @property
    def _notes(self) -> Notes:
        return Notes(self.context, self.pencil, self.known)

    @property
    def _opponent_in_dock(self) -> bool:
        view = self.view
        return bool(self.remark) and (view.waiting or view.ended and not view.correctable)

    def _lines(self) -> tuple[str, str]:
        view = self.view
        if view.answering:
            return self.clues.lines()
        if view.ended:
            return ending(commentary.how_it_ended(view), self.controller.mode, view), commentary.stakes(view)
        if view.hiding:
            name = names.player(view, view.match.turn)
            prompt = tr("Hide a code.") if view.viewer is not None else tr("{name}: hide a code.", name=name)
            return prompt, wording.how_to_hide(self.rules.size)
        if view.waiting:
            return self.awaited, commentary.while_watching(view)
        if COUNT in view.progress.aids:
            return tr("Your turn. Codes left: {count}", count=hints.codes_left(self.known)), ""
        is_news = self.rules.size != STANDARD and not self.known.turns
        return commentary.whose_guess(view), wording.what_is_hidden(self.rules.size) if is_news else ""

    def _draw_board(self, screen: Screen, plan: BoardPlan) -> None:
        view, maker = self.view, 1 - self.view.stage.guesser
        turns = self.clues.turns() if view.answering else self.known.turns
        current = self.clues.row if view.answering else None if view.hiding or view.ended else len(turns)
        suspects = answers.suspected(view)
        times = Timing(0, 0, 0) if self.is_skipped else timing(view)
        screen.draw("board", plan.slab, Slab())
        for index, lane in enumerate(plan.lanes):
            if index == current and not self.pencil.has_more:
                art.mark(screen, lane.box)
            elif index in self.pencil.page.givens:
                puzzle_art.light(screen, f"row{index}", lane)
            elif index in suspects:
                art.suspect(screen, index, lane)
            elif view.ended and self.known.solved and index == len(turns) - 1:
                with screen.held_back(self.beat.delay):
                    art.light(screen, "cracked", lane)
            screen.nodes += art.empty_lane(f"row{index}", lane, f"{index + 1}{'!' * (index in suspects)}")
        self._draw_secret(screen, plan.secret, maker)
        if turns:
            screen.element("guesses", plan.slab, "grid", tr("Guesses"))
        for index, (turn, lane) in enumerate(zip(turns, plan.lanes, strict=False)):
            art.pegs(screen, f"row{index}", lane, turn.guess, self._style, times.between_pegs)
            art.dots(screen, f"row{index}", lane, turn.clue, times.first_dot, times.between_dots)
            if self.for_children and self.rules.clues == "boxes":
                art.verdicts(screen, f"row{index}", lane, turn.clue, times.first_dot, times.between_dots)
            self._name_row(screen, index, turn, lane, index in suspects)
        if view.answering and current is not None and len(self.clues.marks) < self.rules.size.places:
            art.cursor(screen, plan.lanes[current], len(self.clues.marks), self.rules.clues == "boxes")
        if self._sent:
            art.pegs(screen, f"row{len(turns)}", plan.lanes[len(turns)], self._sent, self._style)
        row = len(turns) + bool(self._sent)
        if (view.guessing or self._sent) and not self.pencil.has_more and row < len(plan.lanes):
            self.entry.draw_row(screen, f"row{row}", plan.lanes[row])

    def _draw_secret(self, screen: Screen, lane: Lane, maker: int) -> None:
        view, code = self.view, commentary.visible_code(self.view)
        if self.rules.games > 1:
            caption = Text(f"{view.progress.stage + 1}/{self.rules.games}", SMALL - 1, FADED_INK, bold=True)
            screen.draw(
                "caption", Box(lane.row.x - 40, lane.box.y, 33, lane.box.h), caption._replace(align=1)
            )
        if view.hiding:
            art.mark(screen, lane.row.inset(-4, 0))
        screen.nodes += art.empty_lane("secret", lane, boxes=False)
        if view.hiding:
            self.entry.draw_row(screen, "secret", lane)
        elif code:
            art.pegs(screen, "secret", lane, code, self._style)
            screen.element(
                "secret", lane.row, "img", tr("The code: {row}", row=wording.row(code, self._style))
            )
            if view.ended and maker != view.viewer:
                with screen.held_back(self.beat.delay):
                    art.shield(screen, "shield", lane, leaving=True)
        else:
            art.shield(screen, "shield", lane)

    def _name_row(self, screen: Screen, index: int, turn: Turn, lane: Lane, suspect: bool) -> None:
        name, number = f"guess-{index}", index + 1
        label = tr("Guess {number}: {row}", number=number, row=wording.row(turn.guess, self._style))
        if len(turn.clue) == len(turn.guess):
            label += f" – {wording.clue(turn.clue, self.rules.clues)}"
        screen.element(name, lane.box, "row", "", parent="guesses")
        if self.view.asker is not None:
            label += f" {tr('This one may be wrong.')}" if suspect else ""
            screen.element(f"{name}-row", lane.box, "gridcell", label, partial(self._choose_row, index), name)
            return
        may_copy = self.view.guessing and not self.pencil.has_more
        press = partial(self._copy, turn.guess) if may_copy else partial(self._explain, turn)
        screen.element(f"{name}-row", lane.row, "gridcell", label, press, name)
        explain = tr("Explain clue {number}", number=number)
        screen.element(f"{name}-clue", lane.clue, "gridcell", explain, partial(self._explain, turn), name)

    def _draw_dock(self, screen: Screen, dock: Box) -> None:
        if self.view.hiding:
            self.entry.draw_dock(screen, dock, tr("Hide"), self._submit)
            return
        if self.pencil.has_more:
            tray, first, _, main = dock_parts(dock, tray_width(self.rules.size))
            self.entry.draw_tray(screen, tray, self.pencil.marks, self._notes.press_peg)
            self.pencil.go_on_button(screen, first.to(main) if first.y == main.y else main)
            return
        marks = spots.closed(self.pencil.marks, self.rules.size)
        self.entry.draw_dock(screen, dock, tr("Guess"), self._submit, self.pencil_mode.button(), marks)

    def _draw_waiting_dock(self, screen: Screen, dock: Box) -> None:
        view = self.view
        if view.ended and view.correctable:
            tools, dock = dock.at_most(280, 100).rows(2)
            if not self.known.solved:
                tools, reveal = tools.cut_left(TOUCH + 12)
                screen.button("reveal", reveal, tr("Reveal my code"), self.clues.reveal)
            self.correct_button(screen, tools, tr("Correct an answer") if self.known.solved else "")
        if self._opponent_in_dock:
            dock = self._draw_opponent(screen, dock)
        main = dock.at_most(280, 56)
        if view.ended:
            self.go_on_button(screen, main, tr("Next game"))
        else:
            self.waiting_button(screen, "hurry", main)

    def _draw_opponent(self, screen: Screen, dock: Box) -> Box:
        """The tray is away, so the computer comes forward. Returns the room that is left."""
        if dock.h > 3 * TOUCH:
            rest, above = dock.cut_bottom(TOUCH + 8 * (dock.h > 170))
            face, words = above.cut_left(min(above.h, above.w * 0.42))
        else:
            face, beside = dock.cut_left(dock.h)
            rest, words = beside.cut_bottom(TOUCH + 4 * (dock.h > 104), 6)
        beat = self.beat if self.view.ended else AT_ONCE  # Between quick guesses, waiting would be blinking.
        with screen.held_back(beat.delay):
            opponents.draw(
                screen, f"opponent@{beat.number}", face, names.computer(self.view) or "", self.mood
            )
        speech.bubble(screen, words.at_most(words.w, 64), self.view, self.remark, beat, "left")
        return rest

    def _new_entry(self, draft: RowDraft | None) -> RowEntry:
        return RowEntry(self.context, self.rules, draft, self._drafted, secret=self.view.hiding)

    def _submit(self) -> None:
        if self._sent:
            self.context.say(self.awaited, shown=False)
            return
        row = self.entry.whole_row()
        if row and self.view.hiding:
            self.controller.send(Hide(row))
        elif row and self.controller.send(Guess(row)):
            self.entry = self._new_entry(None)

    def _drafted(self, draft: RowDraft) -> None:
        view, symbols = self.view, self.entry.symbols
        if not self._may_enter:
            return
        self.context.clear_refusal()
        if view.guessing and len(symbols) == self.rules.size.places:
            objection = hints.objection(self.known, symbols) if WARN in view.progress.aids else None
            if objection:
                self.context.refuse(self.worded(objection))
        self.controller.send(SetDraft(draft))

    def _choose_row(self, index: int) -> None:
        if index == self.clues.row:
            self.context.say(" ".join(self.clues.lines()), shown=False)
        elif index < len(self.view.answers_given):
            self.correct(index)
        else:
            self.cancel_correction()

    def _copy(self, row: Row) -> None:
        self.context.sound("place")
        self.context.say(tr("Copied to the current row."))
        self.entry.set(row)

    def _explain(self, turn: Turn) -> None:
        self.context.say(wording.explanation(turn, self.rules.clues, self._style))
