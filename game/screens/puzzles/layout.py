"""Where a puzzle's sheet, its message and its buttons go."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from game.core.reasoning.solver import GRADES
from game.core.text.translation import tr
from game.screens.common import widgets
from game.screens.common.context import BaseScene
from game.screens.common.widgets import Button
from game.ui.box import GAP, TOUCH, Box
from game.ui.looks import Outline, Patch
from game.ui.screen import Screen
from game.ui.text import HEADING, Text
from game.ui.theme import Colour

_ALL_TOOLS_FROM = 350  # On a narrower bar Mute gives way. The rules have it too.


class PuzzleLayout(NamedTuple):
    board: Box
    message: Box
    dock: Box


def arrange(
    screen: Screen,
    scene: BaseScene,
    title: str,
    grade: int,
    shape: float,
    tools: Sequence[Button] = (),
    host: float = 0,
) -> PuzzleLayout:
    """`host` is the room that an animal would like above the message."""
    area = screen.area
    if not screen.wide:
        area = area.at_most(560, 900)
        dock, rest = _bar(screen, scene, area, title, grade, tools).cut_bottom(TOUCH + 4 * (area.h > 600))
        message, board = rest.cut_top(min(max(rest.h - rest.w * shape - GAP, 72), 120), 6)
        return PuzzleLayout(board, message, dock.at_most(440, dock.h))
    panel_width, gap = min(max(area.w * 0.4, 236), 380), 24 if area.w > 880 else GAP
    width = min(area.w - panel_width - gap, max(area.h / shape, 320), 620)
    board, panel = area.middle(width + gap + panel_width, min(area.h, 720)).cut_left(width, gap)
    rest = _bar(screen, scene, panel.at_most(panel.w, 310 + host), title, grade, tools)
    dock, message = rest.cut_bottom(TOUCH if rest.w > 330 else 2 * TOUCH + 4, 6)
    return PuzzleLayout(board, message, dock)


def places(box: Box, tools: int, buttons: int) -> list[Box]:
    """Places for some square tools, and then for the buttons with words. The last is the main one."""
    if box.h < 2 * TOUCH:
        return _line(box, tools, buttons)
    upper, lower = box.rows(2, 4)
    return [*_line(upper, tools, buttons - 1), lower] if buttons > 1 else [*upper.columns(tools, 4), lower]


def _pips(screen: Screen, name: str, box: Box, grade: int, ink: Colour) -> None:
    for each, place in zip(GRADES, box.columns(len(GRADES), 0), strict=True):
        screen.draw(
            f"{name}{each}", place.square(0.72), Patch(ink, 99) if each <= grade else Outline(ink, 99, 1)
        )


def _line(box: Box, tools: int, buttons: int) -> list[Box]:
    if not tools:
        return box.columns(buttons, 4)
    squares, rest = box.cut_left(tools * (TOUCH + 4) - 4, 4)
    return [*squares.columns(tools, 4), *rest.columns(buttons, 4)]


def _bar(screen: Screen, scene: BaseScene, area: Box, title: str, grade: int, tools: Sequence[Button]) -> Box:
    bar, body = area.cut_top(TOUCH, 6)
    back, bar = bar.cut_left(TOUCH, 2)
    count = len(tools) + (not tools or area.w >= _ALL_TOOLS_FROM)
    squares, bar = bar.cut_right(count * (TOUCH + 3) - 3, 2)
    screen.button("back", back, "", scene.back, "chip", "back", tr("Back"))
    below, words = bar.cut_bottom(12, 0)
    screen.text("heading", words, Text(title, HEADING, screen.theme.text, bold=True), "heading")
    screen.element("grade", below, "img", tr("Grade {grade} of 5.", grade=grade))
    _pips(screen, "grade:pip", below.middle(60, 12), grade, screen.theme.soft_text)
    for tool, place in zip_longest(tools, squares.columns(count, 3)):
        if tool:
            tool.draw(screen, place)
        else:
            widgets.mute_button(screen, scene.context, place)
    screen.off_topic = "back", "rules", "mute"
    return body
