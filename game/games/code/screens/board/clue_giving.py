"""Giving and correcting the clues for a code that is kept in the head."""

from functools import partial

from game.core.text.phrases import spelled
from game.core.text.translation import tr
from game.games.code.clues import FULL_DOT, NO_DOT, OPEN_DOT, Turn, as_clue
from game.games.code.drafts import ClueDraft
from game.games.code.rules import Rules
from game.games.code.screens import art, wording
from game.games.code.screens.board.code_choosing import Reveal, told
from game.games.code.screens.board.row_entry import dock_parts
from game.play.events import Correct, Correction, SetDraft
from game.screens.board.board import BoardScene
from game.screens.match import answers
from game.ui.box import Box
from game.ui.looks import Slab
from game.ui.screen import Screen
from game.ui.theme import CREAM

_KEYS = {"*": FULL_DOT, "x": FULL_DOT, "o": OPEN_DOT, "0": OPEN_DOT, ".": NO_DOT, "-": NO_DOT}


class ClueGiving:
    def __init__(self, board: BoardScene, rules: Rules) -> None:
        self._board, self.controller, self.rules = board, board.controller, rules
        self._controls = board.context.controls
        self._typed = ""  # The marks of the latest run of keys.

    @property
    def row(self) -> int | None:
        """The one whose clue is being entered."""
        view = self.controller.view
        if self._correction:
            return self._correction.answer
        return len(view.answers_given) if view.progress.asked else None

    @property
    def marks(self) -> str:
        """Those that are entered so far. A correction starts from the old ones."""
        if self._correction:
            answer, entered = self._correction
            return self._given[answer].clue.rstrip(NO_DOT) if entered is None else entered
        draft = self.controller.view.progress.draft
        return draft.marks if isinstance(draft, ClueDraft) else ""

    @property
    def _correction(self) -> Correction | None:
        return self.controller.view.progress.correction

    @property
    def _given(self) -> list[Turn]:
        return [Turn(*turn) for turn in self.controller.view.answers_given]

    def turns(self) -> list[Turn]:
        """An old clue stays in its row until it is changed."""
        rows, asked = self._given, self.controller.view.progress.asked
        rows += [Turn(asked, "")] if asked else []
        if self.row is not None and not (self._correction and self._correction.entered is None):
            rows[self.row] = Turn(rows[self.row].guess, self.marks)
        return rows

    def lines(self) -> tuple[str, str]:
        if self.row is None and answers.suspected(self.controller.view):
            return tr("No code fits all of these clues."), tr("Press a marked row to correct its clue.")
        if self.row is None:
            return tr("No code fits all of these clues."), _how_to_correct()
        if self._correction:
            old = wording.clue(self._given[self.row].clue, self.rules.clues)
            return tr("New clue for guess {number}:", number=self.row + 1), tr("It was: {clue}", clue=old)
        advice = tr("Press an earlier row to correct it.") if self.row else tr("Keep your code in your head.")
        return tr("Give the clue for guess {number}.", number=self.row + 1), advice

    def key(self, key: str) -> bool:
        if key == "Enter" and self._controls.enter_sends and (self.marks or self._correction):
            self._submit()
        elif key == "Backspace":
            self._erase()
            self._controls.enter_sends = True
        elif key.lower() in _KEYS:
            self._type(_KEYS[key.lower()])
            self._controls.enter_sends = True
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
        if self._correction:
            screen.button("cancel", second, "", self._board.cancel_correction, "wood", "close", tr("Cancel"))
        else:
            screen.button("reveal", second, "", self.reveal, "wood", "reveal", tr("Reveal my code"))
        asking = self.row is not None and not self._correction
        text = tr("Answer") if asking else tr("Change")
        screen.button("submit", main, text, self._submit, "primary", self._board.sign("tick"))
        screen.start = "submit"

    def reveal(self) -> None:
        self.controller.context.open(Reveal(self.controller, self.rules, tuple(self._given)))

    def _type(self, mark: str) -> None:
        """Keys that do not fit behind the old clue are the whole new one."""
        places, correction = self.rules.size.places, self._correction
        goes_on = self._controls.enter_sends and correction and correction.entered is not None
        self._typed = self._typed + mark if goes_on else mark
        if correction and len(self._typed) <= len(self.marks) == places:
            self._set(self._typed[:-1])
        self._add(mark)

    def _tap(self, mark: str) -> None:
        self._controls.enter_sends = False
        self._add(mark)

    def _add(self, mark: str) -> None:
        context = self.controller.context
        if self.row is None:
            context.refuse(_how_to_correct())
        elif len(self.marks) == self.rules.size.places:
            context.refuse(
                tr(
                    "All {places} boxes are filled. Take a dot out first.",
                    places=spelled(self.rules.size.places),
                )
            )
        else:
            context.sound("place")
            self._set(self.marks + mark)
            context.say(", ".join(wording.marks()[each] for each in self.marks), shown=False)

    def _erase(self) -> None:
        if self.row is not None:
            self._typed = self._typed[:-1]
            self._set(self.marks[:-1])

    def _set(self, marks: str) -> None:
        self.controller.context.clear_refusal()
        correction = self._correction
        self.controller.send(
            Correct(correction._replace(entered=marks)) if correction else SetDraft(ClueDraft(marks))
        )

    def _submit(self) -> None:
        if self.row is None:
            self._board.correct()
            return
        rows, self._controls.enter_sends = self.turns(), False
        guess, marks = rows[self.row]
        rows[self.row] = Turn(guess, as_clue(marks.ljust(self.rules.size.places, NO_DOT), self.rules.clues))
        if self._correction and rows[self.row] == self._given[self.row]:
            self._board.cancel_correction()
        else:
            self.controller.send(told(self.controller.view, self.rules, rows))


def _how_to_correct() -> str:
    return tr("Press a row to correct its clue, or reveal your code.")
