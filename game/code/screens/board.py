"""The board of Code: hiding, guessing, watching the computer, and the end of a game."""

from functools import partial

from game.code import rules as code
from game.code.coach import hints as code_coach
from game.code.rules import LENGTH, SYMBOLS, Board, BreakerView, Turn
from game.code.screens import art as code_art
from game.code.screens import layout as code_layout
from game.code.screens import wording as code_words
from game.code.screens.art import BoardPlan, Lane
from game.code.screens.clue_giving import ClueGiving
from game.code.screens.row_entry import RowEntry
from game.core.thinking import Thinking
from game.core.verdict import Hint
from game.core.words import tr
from game.screens import commentary, names
from game.screens.board import AtTable
from game.screens.director import Table
from game.screens.widgets import Button
from game.ui.box import Box
from game.ui.looks import Slab
from game.ui.screen import Screen
from game.ui.text import SMALL, Text
from game.ui.theme import FADED_INK


class CodeBoard(AtTable):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        assert isinstance(self.sitting.match.rules, code.Rules)
        self.rules = self.sitting.match.rules
        self.hiding = self.sitting.match.hiding and not self.sitting.ended
        self.entry = RowEntry(self.context, self.sitting.draft, self._drafted, secret=self.hiding)
        self.clues = ClueGiving(table, self.rules.clues)
        self.crossing = False

    @property
    def board(self) -> Board:
        if self.hiding:
            return Board(self.sitting.match.turn, (), False, 0, None, False)
        return self.sitting.match.code_view(self.sitting.viewer).boards[self.sitting.stage]

    @property
    def view(self) -> BreakerView:
        return BreakerView(self.rules.clues, self.board.turns)

    def find_hint(self) -> Thinking[Hint]:
        return code_coach.hint(self.view, last=len(self.view.turns) == self.rules.guesses - 1)

    def lesson_lines(self, hint: Hint) -> tuple[str, str]:
        style, turns = self.context.settings.symbols, self.view.turns
        prompt = tr("Try {row}, then press Guess.", row=code_words.row(hint.move, style))
        if turns:
            return prompt, code_words.explanation(turns[-1], self.rules.clues, style)
        return prompt, tr("Four different symbols lie under the shield. Press pegs to fill the first row.")

    def key(self, key: str) -> bool:
        if self.table.answering:
            return self.clues.key(key)
        if self.hiding or self.guessing:
            if key == "Enter" and self.entry.enter_submits:
                self._submit()
                return True
            if key in ("x", "X") and self.guessing:
                self._toggle_crossing()
                return True
            if self.crossing and key in SYMBOLS and len(key) == 1:
                self._cross(key)
                return True
            if self.entry.key(key):
                return True
        return super().key(key)

    def build(self, screen: Screen) -> None:
        plan, message, dock = code_layout.arrange(screen, self.rules.guesses, partial(self.bar, screen))
        if message.h > 190 and not self.table.answering:  # The tray of dots is a legend itself.
            legend, message = message.cut_bottom(64)
            code_art.legend(screen, legend, screen.theme.soft_text, "legend")
        self.message(screen, message, *self._lines())
        self._draw_board(screen, plan)
        if self.table.answering:
            self.clues.draw_dock(screen, dock)
        elif self.hiding or self.guessing:
            self._draw_dock(screen, dock)
        else:
            self._draw_waiting_dock(screen, dock)
        self.entry.draw_carried(screen)

    def _lines(self) -> tuple[str, str]:
        sitting = self.sitting
        if sitting.ended:
            return commentary.ending(sitting), commentary.standing(sitting)
        if self.hiding:
            name = names.player(sitting, sitting.match.turn)
            prompt = (
                tr("Hide a code.") if sitting.viewer is not None else tr("{name}: hide a code.", name=name)
            )
            return prompt, tr("Choose four different symbols.")
        if self.table.answering:
            return self.clues.lines()
        if self.crossing:
            return tr("Notes: press a peg to cross it off."), ""
        if self.guessing and "count" in sitting.aids:
            return tr("Your turn. Codes left: {count}", count=code_coach.codes_left(self.view)), ""
        return commentary.whose_guess(sitting), ""

    def _draw_board(self, screen: Screen, plan: BoardPlan) -> None:
        board, style, answering = self.board, self.context.settings.symbols, self.table.answering
        turns = self.clues.turns() if answering else board.turns
        current = None if self.hiding or board.over else self.clues.row if answering else len(turns)
        stagger = 0 if board.maker != self.sitting.viewer and self.sitting.people else 45
        screen.draw("board", plan.slab, Slab())
        for index, lane in enumerate(plan.lanes):
            if index == current:
                code_art.mark(screen, lane.box)
            screen.nodes += code_art.empty_lane(f"row{index}", lane, str(index + 1))
        self._draw_secret(screen, plan.secret, board)
        turns = turns[: len(plan.lanes)]
        if turns:
            screen.element("guesses", plan.slab, "grid", tr("Guesses"))
        for index, (turn, lane) in enumerate(zip(turns, plan.lanes, strict=False)):
            code_art.pegs(screen, f"row{index}", lane, turn.guess, style, stagger)
            code_art.dots(
                screen, f"row{index}", lane, turn.clue, *((0, 0) if board.unseen else (4 * stagger, 60))
            )
            self._name_row(screen, index, turn, lane)
        if self.guessing:
            self.entry.draw_row(screen, f"row{len(turns)}", plan.lanes[len(turns)])

    def _draw_secret(self, screen: Screen, lane: Lane, board: Board) -> None:
        style = self.context.settings.symbols
        caption = Text(names.stage(self.sitting, self.sitting.stage), SMALL, FADED_INK, bold=True)
        if self.sitting.match.stages > 1:
            screen.draw("caption", lane.clue.inset(2, 0).moved(3, 0), caption)
        if self.hiding:
            code_art.mark(screen, lane.row.inset(-4, 0))
        screen.nodes += code_art.empty_lane("secret", lane, boxes=False)
        if self.hiding:
            self.entry.draw_row(screen, "secret", lane)
        elif board.code:
            code_art.pegs(screen, "secret", lane, board.code, style)
            screen.element(
                "secret", lane.row, "img", tr("The code: {row}", row=code_words.row(board.code, style))
            )
            if board.over and board.maker != self.sitting.viewer:
                code_art.shield(screen, "shield", lane, leaving=True)
        else:
            code_art.shield(screen, "shield", lane)

    def _name_row(self, screen: Screen, index: int, turn: Turn, lane: Lane) -> None:
        name, number = f"guess-{index}", index + 1
        label = tr(
            "Guess {number}: {row}",
            number=number,
            row=code_words.row(turn.guess, self.context.settings.symbols),
        )
        if len(turn.clue) == LENGTH:
            label += f" – {code_words.clue(turn.clue, self.rules.clues)}"
        screen.element(name, lane.box, "row", "", parent="guesses")
        if self.table.answering:
            screen.element(
                f"{name}-row", lane.box, "gridcell", label, partial(self.clues.choose, index), name
            )
            return
        press = partial(self._copy, turn.guess) if self.guessing else partial(self._explain, turn)
        screen.element(f"{name}-row", lane.row, "gridcell", label, press, name)
        explain = tr("Explain clue {number}", number=number)
        screen.element(f"{name}-clue", lane.clue, "gridcell", explain, partial(self._explain, turn), name)

    def _draw_dock(self, screen: Screen, dock: Box) -> None:
        if self.hiding:
            self.entry.draw_dock(screen, dock, tr("Hide"), self._submit)
            return
        style = "dark" if self.crossing else "wood"
        notes = Button("notes", "", self._toggle_crossing, style, "note", tr("Cross off"), self.crossing)
        cross = self._cross if self.crossing else None
        self.entry.draw_dock(screen, dock, tr("Guess"), self._submit, notes, self.sitting.crossed, cross)

    def _draw_waiting_dock(self, screen: Screen, dock: Box) -> None:
        board = self.board
        if self.sitting.ended and board.unseen and not board.cracked:
            reveal, dock = dock.at_most(280, 100).rows(2)
            screen.button("reveal", reveal, tr("Reveal my code"), partial(self.clues.reveal, board.turns))
        main = dock.at_most(280, 56)
        if self.sitting.ended:
            self.go_on_button(screen, main)
        else:
            screen.button("hurry", main, tr("Skip the pauses"), self._hurry)
            screen.start = "hurry"

    def _submit(self) -> None:
        if self.hiding:
            self.table.hide(self.entry.symbols)
            return
        draft, self.sitting.draft = self.sitting.draft, ""
        if self.table.guess(self.entry.symbols):
            self.entry, self.crossing = RowEntry(self.context, "", self._drafted), False
        else:
            self.sitting.draft = draft

    def _drafted(self, row: str) -> None:
        if not (self.hiding or self.guessing):
            return
        self.sitting.draft, symbols = row, self.entry.symbols
        self.context.clear_refusal()
        if self.guessing and len(symbols) == LENGTH:
            objection = code_coach.objection(self.view, symbols) if "warn" in self.sitting.aids else None
            if objection:
                self.context.refuse(self.worded(objection))
            elif len(set(symbols)) < LENGTH:
                self.context.refuse(tr("A code has no repeats, but a guess may."))
        self.table.save()

    def _copy(self, row: str) -> None:
        self.context.sound("place")
        self.context.say(tr("Copied to the current row."))
        self.entry.set(row)

    def _explain(self, turn: Turn) -> None:
        self.context.say(code_words.explanation(turn, self.rules.clues, self.context.settings.symbols))

    def _toggle_crossing(self) -> None:
        self.crossing = not self.crossing

    def _cross(self, symbol: str) -> None:
        self.sitting.crossed = "".join(sorted(set(self.sitting.crossed) ^ {symbol}))
        self.table.save()

    def _hurry(self) -> None:
        self.table.hurried = True
