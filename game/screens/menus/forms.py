"""A scene that is rows of options with buttons under them, and the row for a code from a friend."""

from collections.abc import Callable

from game.core.text.translation import tr
from game.screens.common import widgets
from game.screens.common.widgets import Button, Paged
from game.screens.services import Services
from game.sharing.reading import MOST_LETTERS
from game.ui import form
from game.ui.box import GAP, TOUCH, Box
from game.ui.screen import Screen


class FormScene(Paged):
    def __init__(self, services: Services) -> None:
        super().__init__(services.context)
        self.services = services
        self.room = Box(0, 0, 0, 0)  # Below the title, for rows that adapt to it.

    def title(self) -> str:
        raise NotImplementedError

    def rows(self) -> list[form.Row]:
        raise NotImplementedError

    def buttons(self) -> list[Button]:
        return []

    def build(self, screen: Screen) -> None:
        body = self.room = widgets.title_bar(screen, self, self.title())
        rows = self.rows()
        room = body.cut_bottom(TOUCH + (GAP if body.h > 300 else 0))[1].at_most(
            860 if screen.wide else 480, body.h
        )
        pages = form.pages(rows, room)
        pager = self.pager(len(pages))
        width = room.w if len(pages[0]) > 1 else min(room.w, 480)
        panel, row = widgets.card_and_foot(body, width, min(max(map(form.height, pages)), room.h))
        first = len(screen.nodes)
        form.draw_page(screen, pages[self.page], panel)
        # A field that had the focus at once would raise a phone's keyboard.
        controls = [node for node in screen.nodes[first:] if node.role in ("button", "textbox")]
        screen.start = min(controls, key=lambda node: node.role != "button").id if controls else ""
        widgets.foot(screen, row, self.buttons(), pager)


class CodeEntry:
    def __init__(self, opened: Callable[[str], object]) -> None:
        self._opened, self._typed = opened, ""

    def row(self) -> form.Row:
        return form.Row("letters", tr("Or paste what a friend sent you"), self.draw)

    def draw(self, screen: Screen, box: Box) -> None:
        button, field = box.cut_right(92, 6)
        label = tr("A code from a friend")
        screen.field("letters", field, label, self._typed, self._edit, MOST_LETTERS, self._open)
        screen.button("open", button, tr("Open"), self._open, "dark")

    def _edit(self, text: str) -> None:
        self._typed = text

    def _open(self) -> None:
        self._opened(self._typed)
