"""Where the board, the message and the dock of Code go."""

from collections.abc import Callable

from game.games.code.rules import Rules
from game.games.code.screens.art import BoardPlan, plan_board
from game.games.code.screens.board.row_entry import tray_width
from game.ui.box import GAP, TOUCH, Box
from game.ui.screen import Screen

_TALLEST_BOARD = 408  # Twelve rows and the shield, each 30 high.


def arrange(screen: Screen, rules: Rules, bar: Callable[[Box, bool], Box]) -> tuple[BoardPlan, Box, Box]:
    """`bar` draws the top of a box, on two lines if it may, and returns the rest."""
    area, shape = screen.area, (rules.guesses, rules.size.places, rules.clues)
    if not screen.wide:
        board, message, dock = _upright(bar(area, False), min(max(area.h * 0.15, 2 * TOUCH + 8), 124))
        return plan_board(board, *shape), message, dock
    width = min(max(area.w * 0.37, 216, tray_width(rules.size) + 4), 350)
    gap = 28 if area.w > 880 else GAP + 4 * (area.w > 600)
    slab = plan_board(area.cut_right(width, gap)[1], *shape).slab
    panel, board = area.middle(slab.w + gap + width, area.h).cut_right(width, gap)
    rest = bar(panel.at_most(width, max(slab.h, 420)), panel.h > 420)
    dock, message = rest.cut_bottom(min(max(rest.h * 0.55, 3 * TOUCH + 8), 226), GAP if rest.h > 240 else 4)
    return plan_board(board, *shape), message, dock


def for_notes(screen: Screen, bar: Callable[[Box, bool], Box]) -> tuple[Box, Box, Box]:
    """The notes, the message and one line of buttons."""
    if not screen.wide:
        return _upright(bar(screen.area, False), TOUCH)
    area = screen.area.at_most(900, 680)
    panel, notes = area.cut_right(min(max(area.w * 0.37, 216), 350))
    dock, message = bar(panel.at_most(panel.w, 420), panel.h > 420).cut_bottom(TOUCH, 4)
    return notes, message, dock


def _upright(room: Box, dock_height: float) -> tuple[Box, Box, Box]:
    dock, rest = room.cut_bottom(dock_height)
    message, board = rest.cut_top(min(max(rest.h - _TALLEST_BOARD - 4, 56), 72), 4)
    return board, message, dock.at_most(440, dock.h)
