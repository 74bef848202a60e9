"""A question or a piece of news, with a button for each answer."""

from collections.abc import Sequence

from game.core.text.translation import tr
from game.screens.common import widgets
from game.screens.common.context import Context
from game.screens.common.widgets import Button, Paged
from game.ui.box import GAP, TOUCH
from game.ui.screen import Action, Screen
from game.ui.text import HEADING, Text

_LEAST_CARD = 56  # Buttons that would leave the words less room come in pages.


class Dialog(Paged):
    def __init__(
        self,
        context: Context,
        title: str,
        text: str,
        buttons: Sequence[Button] = (),
        back: Action | None = None,
    ) -> None:
        super().__init__(context)
        self.title, self.text, self._back = title, text, back or context.close
        self.buttons = buttons or [Button("okay", tr("OK"), context.close, "primary")]

    def back(self) -> None:
        self._back()

    def build(self, screen: Screen) -> None:
        body = widgets.title_bar(screen, self, self.title)
        words, width = Text(self.text, HEADING - 1), min(body.w, 520)
        across = 3 if screen.wide else 1
        lines = [self.buttons[start : start + across] for start in range(0, len(self.buttons), across)]
        if len(lines) * (48 + GAP) > body.h - _LEAST_CARD:
            turning, body = body.cut_bottom(TOUCH)
            fitting = max(int((body.h - _LEAST_CARD) / (48 + GAP)), 1)
            lines, pager = self.page_of(lines, fitting)
            widgets.foot(screen, turning, [], pager)
        below = max(0, len(lines) * (48 + GAP) - GAP)
        rows, card = body.at_most(width, words.height(width - 36) + 60 + below).cut_bottom(below, 12)
        screen.draw("card", card, widgets.PAPER)
        screen.text("text", card.inset(18, 8), words)
        for row, buttons in zip(rows.rows(len(lines)) if lines else (), lines, strict=True):
            widgets.foot(screen, row, buttons)
        screen.intro = f"{self.title} {self.text}"


def waiting(context: Context, title: str) -> Dialog:
    """It cannot be left, since the answer that it waits for takes the screen from whatever is there."""
    dialog = Dialog(context, title, tr("One moment…"), back=lambda: None)
    dialog.buttons = []
    return dialog
