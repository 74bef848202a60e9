"""Giving and correcting the clues for a code that is kept in the head."""

from collections.abc import Sequence
from functools import partial

from game.code.clues import FULL_DOT, NO_DOT, OPEN_DOT, Turn, as_clue
from game.code.drafts import ClueDraft
from game.code.rules import Rules
from game.code.screens import art, wording
from game.code.screens.code_choosing import Reveal, answers
from game.code.screens.row_entry import dock_parts
from game.core.words import tr
from game.play.events import SetDraft
from game.screens.table_side import TableSide
from game.ui.box import Box
from game.ui.looks import Slab
from game.ui.screen import Screen
from game.ui.theme import CREAM

_KEYS = {"*": FULL_DOT, "x": FULL_DOT, "o": OPEN_DOT, "0": OPEN_DOT, ".": NO_DOT, "-": NO_DOT}


class ClueGiving:
    def __init__(self, table: TableSide, rules: Rules) -> None:
        self.table, self.rules = table, rules
        self._chosen: int | None = None
        self._typed = False

    @property
    def row(self) -> int:
        """The row whose clue is being entered."""
        return len(self._rows()) - 1 if self._chosen is None else self._chosen

    @property
    def _marks(self) -> str:
        draft = self.table.view.progress.draft
        return draft.marks if isinstance(draft, ClueDraft) else ""

    def _rows(self) -> list[Turn]:
        view = self.table.view
        rows = [Turn(*turn) for turn in view.answers_given]
        return [*rows, Turn(view.progress.asked, "")] if view.progress.asked else rows

    @property
    def _entering(self) -> bool:
        return bool(self.table.view.progress.asked or self._marks) or self._chosen is not None

    def turns(self) -> tuple[Turn, ...]:
        rows = self._rows()
        if self._entering:
            rows[self.row] = Turn(rows[self.row].guess, self._marks)
        return tuple(rows)

    def lines(self) -> tuple[str, str]:
        if not self._entering:
            return tr("No code fits all of these clues."), tr(
                "Press a row to correct its clue, or reveal your code."
            )
        return tr("Give the clue for guess {number}.", number=self.row + 1), tr(
            "Keep your code in your head."
        )

    def choose(self, row: int) -> None:
        self._chosen = row
        self.table.context.say(tr("Give the clue for guess {number}.", number=row + 1), shown=False)
        self._set("")

    def key(self, key: str) -> bool:
        if key == "Enter" and self._typed and self._marks:
            self._submit()
        elif key == "Backspace":
            self._erase()
        elif key.lower() in _KEYS:
            self._add(_KEYS[key.lower()])
            self._typed = True
        else:
            return False
        return True

    def draw_dock(self, screen: Screen, dock: Box) -> None:
        tray, first, second, main = dock_parts(dock)
        screen.draw("tray", tray, Slab("walnut", 14, 5))
        places = art.legend(screen, tray.inset(4), CREAM, "mark")
        for index, ((mark, text), place) in enumerate(zip(wording.marks().items(), places, strict=True)):
            screen.element(f"mark-{index}", place, "button", text, partial(self._tap, mark))
        screen.button("erase", first, "", self._erase, "wood", "erase", tr("Take the last dot out"))
        answered = [row for row in self._rows() if row.clue]
        screen.button(
            "reveal", second, "", partial(self.reveal, answered), "wood", "reveal", tr("Reveal my code")
        )
        screen.button("submit", main, tr("Answer"), self._submit, "primary")
        screen.start = "submit"

    def reveal(self, turns: Sequence[Turn]) -> None:
        self._chosen = None
        self.table.context.open(Reveal(self.table, self.rules, tuple(turns)))

    def _tap(self, mark: str) -> None:
        self._typed = False
        self._add(mark)

    def _add(self, mark: str) -> None:
        if len(self._marks) == self.rules.size.places:
            self.table.context.refuse(tr("All four boxes are filled."))
            return
        self.table.context.sound("place")
        self._set(self._marks + mark)
        self.table.context.say(", ".join(wording.marks()[each] for each in self._marks))

    def _erase(self) -> None:
        self._set(self._marks[:-1])

    def _set(self, marks: str) -> None:
        self.table.context.clear_refusal()
        self.table.send(SetDraft(ClueDraft(marks)))

    def _submit(self) -> None:
        if not self._entering:
            self.table.context.refuse(tr("Press a row to correct its clue, or reveal your code."))
            return
        rows, marks = self._rows(), self._marks.ljust(self.rules.size.places, NO_DOT)
        rows[self.row] = Turn(rows[self.row].guess, as_clue(marks, self.rules.clues))
        self._chosen, self._typed = None, False
        self.table.send(answers(rows))
