"""Where the grids, the message and the buttons of Mass go."""

from collections.abc import Callable
from typing import NamedTuple

from game.ui.box import GAP, TOUCH, Box
from game.ui.screen import Screen

CAPTION, SMALL_CAPTION = 26, 18


class Plan(NamedTuple):
    large: Box
    other: Box | None
    message: Box
    dock: Box
    twin: Box | None = None  # One board that holds both grids at full size, as in the box.


def arrange(
    screen: Screen,
    bar: Callable[[Box, bool], Box],
    two_grids: bool,
    dock_height: float = 48,
    caption: float = 0,
) -> Plan:
    """`bar` draws the top of a box, on two lines if it may, and returns the rest.

    So much room is left above each grid for its caption.
    """
    area = screen.area
    if not screen.wide:
        dock, rest = bar(area, False).cut_bottom(dock_height if area.h > 600 else dock_height - 4)
        side = min(rest.w, rest.h - caption - (max(rest.h * 0.27, 128) if two_grids else 84))
        rest = rest.at_most(max(side, min(rest.w, 400)), side + caption + GAP + (200 if two_grids else 110))
        large, top = rest.cut_bottom(side, GAP + caption)
        return Plan(large.square(), *_share(top, two_grids), dock.at_most(rest.w, dock.h))
    if two_grids and area.h >= 460 and area.w >= 760:
        below = 64
        side = min((area.w - 3 * GAP) / 2, area.h - TOUCH - below - CAPTION - 4 * GAP)
        whole = area.middle(max(2 * side + 3 * GAP, 760), side + TOUCH + below + CAPTION + 4 * GAP)
        line, board = bar(whole, False).cut_bottom(below, 12)
        board = board.middle(2 * side + 3 * GAP, board.h)
        dock, message = line.cut_right(line.w * 0.48, 12)
        left, right = (
            half.cut_bottom(side)[0].moved(0, -4) for half in board.inset(4, 0).columns(2, 2 * GAP)
        )
        return Plan(left, right, message, dock.inset(0, 4), board)
    side, gap = min(area.h - caption, area.w - 240, 600), 24 if area.w > 880 else GAP
    whole = area.at_most(side + gap + (460 if two_grids else 340), max(side + caption, 304))
    large, panel = whole.cut_left(side, gap)
    panel = panel if two_grids else panel.at_most(panel.w, 374)
    dock, top = bar(panel, whole.h > 420).cut_bottom(dock_height if area.h > 330 else dock_height - 4)
    return Plan(large.square().moved(0, caption / 2), *_share(top, two_grids), dock)


def _share(box: Box, two_grids: bool) -> tuple[Box | None, Box]:
    if not two_grids:
        return None, box
    side = min(box.h - SMALL_CAPTION, box.w * 0.5, box.w - 132)
    small, message = box.cut_left(side)
    return small.square().moved(0, SMALL_CAPTION / 2), message.at_most(
        message.w, max(side + SMALL_CAPTION, 160)
    )
