"""Giving and correcting the clues for a code that is kept in the head."""

from collections.abc import Sequence
from functools import partial

from game.code import rules as code
from game.code.rules import FULL_DOT, LENGTH, NO_DOT, OPEN_DOT, Turn
from game.code.screens import art as code_art
from game.code.screens import wording as code_words
from game.code.screens.row_entry import dock_parts
from game.core.words import tr
from game.profile import answers
from game.screens.director import Table
from game.ui.box import Box
from game.ui.looks import Slab
from game.ui.screen import Screen
from game.ui.theme import CREAM

_KEYS = {"*": FULL_DOT, "x": FULL_DOT, "o": OPEN_DOT, "0": OPEN_DOT, ".": NO_DOT, "-": NO_DOT}


class ClueGiving:
    def __init__(self, table: Table, kind: str) -> None:
        self.table, self.kind = table, kind
        self._chosen: int | None = None
        self._typed = False

    @property
    def row(self) -> int:
        """The row whose clue is being entered."""
        return len(self._rows()) - 1 if self._chosen is None else self._chosen

    @property
    def _marks(self) -> str:
        return "".join(mark for mark in self.table.sitting.draft if mark in _KEYS.values())[:LENGTH]

    def _rows(self) -> list[Turn]:
        rows = [Turn(*told.split()) for told in answers.given(self.table.sitting)]
        return [*rows, Turn(self.table.sitting.asked, "")] if self.table.sitting.asked else rows

    @property
    def _entering(self) -> bool:
        return bool(self.table.sitting.asked or self._marks) or self._chosen is not None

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
        places = code_art.legend(screen, tray.inset(4), CREAM, "mark")
        for index, ((mark, text), place) in enumerate(zip(code_words.marks().items(), places, strict=True)):
            screen.element(f"mark-{index}", place, "button", text, partial(self._tap, mark))
        screen.button("erase", first, "", self._erase, "wood", "erase", tr("Take the last dot out"))
        told = [row for row in self._rows() if row.clue]
        screen.button(
            "reveal", second, "", partial(self.reveal, told), "wood", "reveal", tr("Reveal my code")
        )
        screen.button("submit", main, tr("Answer"), self._submit, "primary")
        screen.start = "submit"

    def reveal(self, turns: Sequence[Turn]) -> None:
        from game.code.screens.code_choosing import Reveal

        self._chosen = None
        self.table.context.open(Reveal(self.table, tuple(turns)))

    def _tap(self, mark: str) -> None:
        self._typed = False
        self._add(mark)

    def _add(self, mark: str) -> None:
        if len(self._marks) == LENGTH:
            self.table.context.refuse(tr("All four boxes are filled."))
            return
        self.table.context.sound("place")
        self._set(self._marks + mark)
        self.table.context.say(", ".join(code_words.marks()[each] for each in self._marks))

    def _erase(self) -> None:
        self._set(self._marks[:-1])

    def _set(self, marks: str) -> None:
        self.table.sitting.draft = marks
        self.table.context.clear_refusal()
        self.table.save()

    def _submit(self) -> None:
        if not self._entering:
            self.table.context.refuse(tr("Press a row to correct its clue, or reveal your code."))
            return
        rows = self._rows()
        rows[self.row] = Turn(
            rows[self.row].guess, code.parse_clue(self._marks.ljust(LENGTH, NO_DOT), self.kind)
        )
        self._chosen, self._typed = None, False
        self.table.tell(as_told(rows))


def as_told(turns: Sequence[Turn]) -> list[str]:
    """The answered rows, as far as the one that cracks the code."""
    clues = [turn.clue for turn in turns]
    end = clues.index(code.CRACKED) + 1 if code.CRACKED in clues else len(turns)
    return [" ".join(turn) for turn in turns[:end] if turn.clue]
