"""The full text of the licences. A page scrolls it as real text, and a window shows it in pages."""

import json
import re

from game.core.host import Host
from game.core.text.translation import tr
from game.screens.common import widgets
from game.screens.common.context import Context
from game.screens.common.widgets import Button, Paged
from game.ui.box import Box
from game.ui.screen import Screen
from game.ui.text import LEADING, SMALL, Text

_HEADING = re.compile(r"^={20,}\n(.+)\n={20,}$", re.MULTILINE)
_BOXED = re.compile(r"^\*(.{40,})\*$", re.MULTILINE)
_RULE = re.compile(r"[-=*]{3,}")
_ITEM = re.compile(r"[*-] |\(?[\w.]{1,4}[.)] ")
_FULL_LINE = 55
_ENDLESS = 1_000_000


def sections(text: str) -> list[tuple[str, str]]:
    """Each heading with its text, ready to wrap to a narrow screen."""
    parts = ["", *_HEADING.split(text)]
    return [
        (heading, _unwrapped(body))
        for heading, body in zip(parts[::2], parts[1::2], strict=True)
        if heading or body.strip()
    ]


def _unwrapped(text: str) -> str:
    """Without the rules, the boxes of asterisks and the line breaks that were made for a terminal."""
    pieces, runs_on = [], False
    for line in map(str.strip, _BOXED.sub(r"\1", text).splitlines()):
        if not _RULE.fullmatch(line):
            pieces += [" " if runs_on and line and not _ITEM.match(line) else "\n", line]
            runs_on = len(line) >= _FULL_LINE and line[-1] not in ".:" and "://" not in line.split()[-1]
    return re.sub(r"\n{3,}", "\n\n", "".join(pieces)).strip()


class Licences(Paged):
    def __init__(self, context: Context, host: Host) -> None:
        super().__init__(context)
        self._sections = sections(host.licences())

    def build(self, screen: Screen) -> None:
        body = widgets.title_bar(screen, self, tr("Licences"))
        card, row = widgets.card_and_foot(body, 720, body.h)
        screen.draw("card", card, widgets.PAPER)
        pager = None
        if screen.real_fields:
            state = (("sections", json.dumps(self._sections)),)
            screen.element("text", card.inset(4, 8), "document", tr("Licences"), state=state)
            screen.start = "text"
        else:
            pager = self._draw_page(screen, card.inset(16, 10))
        widgets.foot(screen, row, [Button("close", tr("Close"), self.back)], pager)

    def _draw_page(self, screen: Screen, box: Box) -> widgets.Pager:
        whole = "\n\n".join(f"{heading.upper()}\n\n{text}".strip() for heading, text in self._sections)
        size, lines, _ = Text(whole, SMALL, align=0).fit(box.w, _ENDLESS)
        shown, pager = self.page_of(list(lines), box.room_for(size * LEADING, 0))
        screen.text("text", box, Text("\n".join(shown).strip(), size, align=0, rise=0))
        return pager
