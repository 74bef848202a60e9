"""Picking a hole by keys or presses, and sending it now or as soon as the turn comes back."""

from game.core.moves import Guess
from game.core.text.parsing import normalize
from game.core.text.phrases import Refusal
from game.core.text.translation import tr
from game.games.mass.drafts import Aim, aim_at, typed_aim
from game.games.mass.hunt import HunterView
from game.games.mass.notation import Notation
from game.games.mass.size import Hole, Size
from game.play.events import SetDraft
from game.screens.board.controller import MatchController
from game.ui.input.controls import ARROWS

_LONGEST_TYPED = 3


class Aiming:
    def __init__(self, controller: MatchController, size: Size) -> None:
        self._controller, self._context, self._size = controller, controller.context, size
        controller.context.controls.enter_sends = bool(self.aim.text)
        self.queued: list[Aim] = []  # Sent while the computer was still guessing or asking.
        self._swapped_at: object = None

    @property
    def looking_away(self) -> bool:
        """Whether the player has made the other grid the large one. That ends with their next move."""
        return self._swapped_at == self._moment

    @property
    def _moment(self) -> object:
        view = self._controller.view
        own_guesses = sum(step.player in view.people for step in view.stage.steps)
        return own_guesses, view.answers_given, view.progress.asked, view.progress.correction, view.covered

    @property
    def _typed(self) -> bool:
        return self._context.controls.enter_sends

    def swap(self) -> None:
        self._swapped_at = None if self.looking_away else self._moment

    @property
    def aim(self) -> Aim:
        draft = self._controller.view.progress.draft
        return draft if isinstance(draft, Aim) else Aim()

    @property
    def _other_keys(self) -> str:
        """A key that answers must not begin a guess when it is pressed once too often."""
        return "MP" if self._controller.view.asker is None else "MPUOX"

    def key(self, key: str) -> bool:
        aim, letter, controls = self.aim, normalize(key), self._context.controls
        typed = aim.text if self._typed else ""
        if key == "Enter" and typed:
            self.send(aim)
        elif key in ("Backspace", "Delete"):
            self._type(aim.text[:-1])
        elif key == "Escape" and typed:
            self._type("")
        elif len(letter) == 1 and letter.isascii() and letter.isalnum() and letter not in self._other_keys:
            self._swapped_at = None
            self._type(letter if letter.isalpha() else (typed + letter)[:_LONGEST_TYPED])
            controls.move_in_grid(f"hole-{self.aim.text}")
        elif key in ARROWS and controls.focus == "submit" and not self.looking_away:
            middle = self._size.side // 2 * (self._size.side + 1)
            self._set(aim_at(self._size, middle) if aim.hole is None else aim, typed=False)
            controls.move_focus(f"hole-{self.aim.text}")
        else:
            return key == " " and len(typed) == 1
        return True

    def take_typed(self) -> Hole | None:
        """The hole that has just been typed, for another use than a guess."""
        hole = self.aim.hole if self._typed else None
        if hole is not None:
            self._set(Aim(), typed=False)
        return hole

    def focused(self, hole_name: str) -> None:
        self._set(typed_aim(self._size, hole_name), typed=False)

    def press(self, hole: Hole, hunt: HunterView, may_guess: bool) -> None:
        """On touch the first tap only aims."""
        aim, controls = aim_at(self._size, hole), self._context.controls
        if controls.source == "touch" and self.aim != aim and not hunt.has_tried(hole):
            self._set(aim, typed=False)
            self._context.end_action()  # What the computer just did stays to be read.
            self._context.say(tr("Tap {hole} again to guess.", hole=aim.text), shown=False)
        elif not may_guess:
            self._set(Aim(), typed=False)
        else:
            self.send(aim)

    def send(self, aim: Aim) -> None:
        self._context.controls.enter_sends, self._swapped_at = False, None
        if self.queued or not self._controller.view.guessing:
            is_asked = self._controller.view.waiting and aim.hole == self._controller.view.progress.asked
            if aim not in self.queued and not (is_asked and aim.hole is not None):
                self.queued.append(aim)
            self._context.end_action()  # What the computer just did stays to be read.
            if self._controller.view.asker is not None:
                next_guess = tr("Your next guess: {hole}.", hole=aim.text)
                self._context.say(next_guess, shown=False)
                self._context.show(next_guess)
            self._controller.hurry()
        elif self._guess(aim):
            return
        self._controller.send(SetDraft(None))

    def tick(self) -> None:
        view = self._controller.view
        if not self.queued or view.waiting or view.answering:
            return
        if view.guessing:
            typed_since = self.aim
            self._guess(self.queued.pop(0))
            if typed_since != self.aim and not self._controller.view.match.over:
                self._controller.send(SetDraft(typed_since))
        else:
            self.queued.clear()
        self._controller.hurry(bool(self.queued))
        self._context.changed = True

    def _guess(self, aim: Aim) -> bool:
        try:
            # An aim that names no hole gets the notation's own reason.
            hole = Notation(self._size).parse_guess(aim.text) if aim.hole is None else aim.hole
        except Refusal as reason:
            self._context.refuse(reason)
            return False
        return self._controller.send(Guess(hole))

    def _type(self, text: str) -> None:
        self._set(typed_aim(self._size, text), typed=True)
        if self._controller.view.answering:  # The button that would show it has made way for the answers.
            self._context.show(tr("Guess {hole}", hole=text) + "…" if text else "")

    def _set(self, aim: Aim, typed: bool) -> None:
        self._context.controls.enter_sends = typed
        self._context.clear_refusal()
        self._controller.send(SetDraft(aim))
