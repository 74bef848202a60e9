"""Where a puzzle's sheet, its message and its buttons go, and the signs for its grade and result."""

from typing import NamedTuple

from game.core.reasoning.solver import GRADES
from game.core.text.translation import tr
from game.screens.common import widgets
from game.screens.common.context import BaseScene
from game.screens.common.widgets import Button
from game.storage.collections.puzzles import CLEAN
from game.ui.box import GAP, TOUCH, Box
from game.ui.looks import Outline, Patch, Sprite
from game.ui.screen import Screen
from game.ui.text import HEADING, Text
from game.ui.theme import CREAM, FADED_INK, GOLD, Colour

_GREEN = (14, 104, 66)


class PuzzleLayout(NamedTuple):
    board: Box
    message: Box
    dock: Box


def arrange(
    screen: Screen, scene: BaseScene, title: str, grade: int, shape: float, tool: Button | None
) -> PuzzleLayout:
    area = screen.area
    if not screen.wide:
        area = area.at_most(560, 900)
        dock, rest = _bar(screen, scene, area, title, grade, tool).cut_bottom(TOUCH + 4 * (area.h > 600))
        message, board = rest.cut_top(min(max(rest.h - rest.w * shape - GAP, 72), 120), 6)
        return PuzzleLayout(board, message, dock.at_most(440, dock.h))
    panel_width, gap = min(max(area.w * 0.4, 236), 380), 24 if area.w > 880 else GAP
    width = min(area.w - panel_width - gap, max(area.h / shape, 320), 620)
    board, panel = area.middle(width + gap + panel_width, min(area.h, 720)).cut_left(width, gap)
    rest = _bar(screen, scene, panel.at_most(panel.w, 310), title, grade, tool)
    dock, message = rest.cut_bottom(TOUCH if rest.w > 330 else 2 * TOUCH + 4, 6)
    return PuzzleLayout(board, message, dock)


def places(box: Box, tools: int, buttons: int) -> list[Box]:
    """Places for some square tools, and then for the buttons with words. The last is the main one."""
    if box.h < 2 * TOUCH:
        return _line(box, tools, buttons)
    upper, lower = box.rows(2, 4)
    return [*_line(upper, tools, buttons - 1), lower] if buttons > 1 else [*upper.columns(tools, 4), lower]


def pips(screen: Screen, name: str, box: Box, grade: int, ink: Colour) -> None:
    for each, place in zip(GRADES, box.columns(len(GRADES), 0), strict=True):
        screen.draw(
            f"{name}{each}", place.square(0.72), Patch(ink, 99) if each <= grade else Outline(ink, 99, 1)
        )


def seal(screen: Screen, name: str, box: Box, result: int) -> None:
    if not result:
        screen.draw(name, box.square(0.7), Outline((*FADED_INK, 150), 99, 1.2))
        return
    screen.draw(name, box, Patch(_GREEN, 99))
    sign = Sprite("icon-star", GOLD) if result == CLEAN else Sprite("icon-tick", CREAM)
    screen.draw(f"{name}:sign", box.square(0.84), sign)


def _line(box: Box, tools: int, buttons: int) -> list[Box]:
    if not tools:
        return box.columns(buttons, 4)
    squares, rest = box.cut_left(tools * (TOUCH + 4) - 4, 4)
    return [*squares.columns(tools, 4), *rest.columns(buttons, 4)]


def _bar(screen: Screen, scene: BaseScene, area: Box, title: str, grade: int, tool: Button | None) -> Box:
    bar, body = area.cut_top(TOUCH, 6)
    back, bar = bar.cut_left(TOUCH, 2)
    mute, bar = bar.cut_right(TOUCH, 4)
    place, bar = bar.cut_right(TOUCH, 2) if tool else (bar, bar)
    screen.button("back", back, "", scene.back, "chip", "back", tr("Back"))
    below, words = bar.cut_bottom(12, 0)
    screen.text("heading", words, Text(title, HEADING, screen.theme.text, bold=True), "heading")
    screen.element("grade", below, "img", tr("Grade {grade} of 5.", grade=grade))
    pips(screen, "grade:pip", below.middle(60, 12), grade, screen.theme.soft_text)
    if tool:
        tool.draw(screen, place)
    widgets.mute_button(screen, scene.context, mute)
    screen.off_topic = "back", "mute"
    return body
