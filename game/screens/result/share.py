"""Text to pass on, always shown to select since a browser may refuse to copy, and a Daily's picture."""

import re
from functools import partial

import pygame

from game.core.game import ShareGrid
from game.core.host import Host
from game.core.text.translation import tr
from game.modes.daily import SHAPES
from game.modes.ending import Card, Message
from game.screens.common import widgets
from game.screens.common.context import BaseScene, Context
from game.screens.common.widgets import Button
from game.screens.result.header import draw_figures
from game.ui.box import Box
from game.ui.looks import Patch, Slab, Sprite
from game.ui.nodes import Look
from game.ui.paint import painter
from game.ui.screen import Screen
from game.ui.text import BODY, Text
from game.ui.theme import ALARM, DARK, GOLD, INK

_AREA, _ZOOM = Box(0, 0, 360, 360), 2
# A square, a diamond and a disc, as in the text.
_MARKS: tuple[Look, ...] = (
    Patch((250, 244, 228), 3, sunken=True),
    Sprite("shape-6", (204, 92, 4)),
    Patch((22, 112, 58), 99),
)


def buttons(host: Host, text: str) -> list[Button]:
    copy, share = Button("copy", tr("Copy"), partial(host.copy, text), "primary"), host.share
    if not share:
        return [copy]
    return [Button("send", tr("Share"), partial(share, text), "primary"), copy._replace(style="wood")]


def report_copy(context: Context, done: bool, field: str) -> None:
    if done:
        context.say(tr("Copied."))
    else:
        context.refuse(tr("Copying is not allowed here. Select the text and copy it yourself."))
        context.controls.move_focus(field)


class Sharing(BaseScene):
    def __init__(self, context: Context, host: Host, message: Message) -> None:
        super().__init__(context)
        self.title, self.advice, self.text = message.title, message.advice, message.text
        self.host, self.card = host, message.card

    def copied(self, done: bool) -> None:
        report_copy(self.context, done, "shared")

    def build(self, screen: Screen) -> None:
        context = self.context
        height = max(280, 190 + 22 * self.text.count("\n"))
        card, row = widgets.card_and_foot(widgets.title_bar(screen, self, self.title), 540, height)
        screen.draw("card", card, Slab())
        advice, field = card.inset(14).cut_top(46 if screen.wide else 62, 6)
        screen.text(
            "advice",
            advice,
            Text(context.news or self.advice, BODY, ALARM if context.refused else INK, bold=True),
        )
        shown = self.text if screen.real_fields else _for_a_window(self.text)
        screen.field("shared", field, tr("Text to share"), shown, None)
        ways = [*buttons(self.host, self.text), Button("done", tr("Done"), self.back)]
        if self.card and self.host.share_picture:
            ways[-1] = Button("picture", tr("Share a picture"), partial(self._share_picture, self.card))
        widgets.foot(screen, row, ways)
        screen.intro = self.advice

    def _share_picture(self, card: Card) -> None:
        assert self.host.share_picture
        self.host.share_picture(self.text, *picture(card))


def _for_a_window(text: str) -> str:
    """It draws its fields in the game's own font, and cannot scroll them."""
    return re.sub(f"\n(?=[{SHAPES}])", " ", text).translate(str.maketrans(SHAPES, "·o•"))


def picture(card: Card) -> tuple[tuple[int, int], bytes]:
    """Its size, and its pixels in RGBA."""
    screen, size = Screen(_AREA, False, DARK), (int(_AREA.w) * _ZOOM, int(_AREA.h) * _ZOOM)
    logo, rest = _AREA.inset(16, 10).cut_top(52, 0)
    title, rest = rest.cut_top(26, 6)
    figures, boards = rest.cut_bottom(34, 8)
    widgets.logo(screen, logo)
    screen.draw("title", title, Text(card.title, 19, GOLD, bold=True))
    for (caption, grid), place in zip(card.grids.items(), boards.columns(len(card.grids)), strict=True):
        _draw_grid(screen, place, caption, grid)
    draw_figures(screen, figures, card.figures, DARK.text)
    return size, pygame.image.tobytes(painter.painted(screen.nodes, size, _ZOOM, DARK), "RGBA")


def _draw_grid(screen: Screen, box: Box, caption: str, grid: ShareGrid) -> None:
    words, box = box.cut_top(22, 4)
    screen.draw(caption, words, Text(caption, BODY - 1, DARK.text))
    screen.draw(f"{caption}:board", box, Slab(radius=12, lift=6))
    across, down = max(map(len, grid)), len(grid)
    side = min((box.w - 14) / across, (box.h - 14) / down, 44)
    for row, (marks, line) in enumerate(
        zip(grid, box.middle(side * across, side * down).rows(down, 0), strict=True)
    ):
        for column, (mark, cell) in enumerate(zip(marks, line.columns(across, 0), strict=False)):
            screen.draw(f"{caption}:{row}-{column}", cell.square(0.86), _MARKS[mark])
