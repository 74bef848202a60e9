"""Where the grids, the message and the buttons of Mass go, and the caption above each grid."""

from collections.abc import Callable
from typing import NamedTuple

from game.core.text.translation import tr
from game.games.mass.game import masses
from game.games.mass.hunt import HunterView
from game.games.mass.screens import art
from game.ui.box import GAP, TOUCH, Box
from game.ui.looks import Outline, Patch
from game.ui.screen import Screen
from game.ui.text import BODY, SMALL, Text
from game.ui.theme import INK, WHITE

CAPTION, SMALL_CAPTION = 26, 18

_LIT = ((164, 32, 28), (22, 76, 150))  # By player.
_EDGES = ((255, 96, 76), (72, 156, 255))
_UNLIT = Patch((110, 66, 22, 30), 8)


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


def light(screen: Screen, name: str, box: Box, player: int, radius: float) -> None:
    screen.draw(f"{name}:live", box, Outline(_EDGES[player], radius, 3.5))


def draw(
    screen: Screen, name: str, strip: Box, title: str, hunter: int, hunt: HunterView, live: bool
) -> None:
    ink = WHITE if live else INK
    screen.draw(f"{name}:strip", strip, Patch(_LIT[hunter], 8) if live else _UNLIT)
    words, level, left = strip.inset(6, 0), masses(hunt.level), hunt.level - len(hunt.out)
    if strip.w < 220:
        screen.draw(f"{name}:caption", strip.inset(2, 0), Text(title, SMALL - 2, ink, bold=True))
        return
    across = min(hunt.level, 2)
    tray, words = words.cut_right(across * 36 + 4, 4)
    if strip.h > 20:  # Else it is the small grid's, and the large one tells the level.
        place, words = words.cut_right(60, 0)
        screen.draw(f"{name}:level", place, Text(level, SMALL - 1, ink, align=1))
    screen.draw(f"{name}:caption", words, Text(title, BODY - 1, ink, bold=True, align=0))
    screen.element(f"{name}:left", tray, "img", f"{level}. {tr('Masses left to find: {count}', count=left)}")
    screen.draw(f"{name}:tray", tray.inset(0, 1.5), Patch((250, 232, 196), 5))
    lines = tray.middle(tray.w - 4, 9.5 * -(-hunt.level // 2)).rows(-(-hunt.level // 2), 0)
    places = [each.middle(8.5 * hunt.size.bar, 8.5) for line in lines for each in line.columns(across, 0)]
    for index, bar in enumerate(places[: hunt.level]):
        look = art.mass_look(hunt.size.bar, 1 - hunter) if index < left else Outline((110, 66, 22, 130), 4, 1)
        screen.draw(f"{name}:mass{index}", bar, look)
