"""The field for a code from a friend."""

from collections.abc import Callable

from game.core.words import tr
from game.modes.code_letters import MOST_LETTERS
from game.ui import form
from game.ui.box import Box
from game.ui.screen import Screen


class CodeEntry:
    def __init__(self, opened: Callable[[str], object]) -> None:
        self._opened, self._typed = opened, ""

    def row(self) -> form.Row:
        return form.Row("letters", tr("Or paste what a friend sent you"), self.draw)

    def draw(self, screen: Screen, box: Box, text: str = "") -> None:
        button, field = box.cut_right(92, 6)
        label = tr("A code from a friend")
        screen.field("letters", field, label, self._typed, self._edit, MOST_LETTERS, self._open)
        screen.button("open", button, text or tr("Open"), self._open, "dark")

    def _edit(self, text: str) -> None:
        self._typed = text

    def _open(self) -> None:
        self._opened(self._typed)
