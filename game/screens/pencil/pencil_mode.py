"""Taking up the pencil on a board, and putting it down."""

from collections.abc import Callable

from game.core.text.translation import tr
from game.screens.common.context import Context
from game.screens.common.widgets import Button
from game.screens.pencil.pencil import Pencil
from game.ui.box import TOUCH, Box
from game.ui.screen import Screen


class PencilMode:
    def __init__(self, context: Context, is_possible: Callable[[], bool]) -> None:
        self._context, self._is_possible, self._is_wanted = context, is_possible, False

    @property
    def is_on(self) -> bool:
        return self._is_wanted and self._is_possible()

    def toggle(self) -> None:
        self._is_wanted = not self.is_on
        self._context.say(tr("Pencil marks") if self._is_wanted else tr("Back to guessing"), shown=False)
        self._context.controls.release_focus()

    def key(self, key: str, keys: str = "P") -> bool:
        if used := key.upper() in list(keys) and self._is_possible():
            self.toggle()
        return used

    def button(self) -> Button:
        return Button("notes", "", self.toggle, "wood", "note", tr("Pencil marks"))

    def draw_dock(self, screen: Screen, dock: Box, pencil: Pencil) -> None:
        undo, done = dock.cut_left(TOUCH, 4)
        pencil.undo_button(screen, undo)
        screen.button("notes", done, tr("Back to guessing"), self.toggle, "primary")
        screen.start = "notes"
