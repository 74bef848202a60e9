"""The strip above a grid: whose hunt it is, the level, and the masses that are left to find."""

from game.core.words import tr
from game.mass.hunt import HunterView
from game.mass.screens import art
from game.ui.box import Box
from game.ui.looks import Outline, Patch
from game.ui.screen import Screen
from game.ui.text import BODY, SMALL, Text
from game.ui.theme import INK, WHITE

_LIT = ((164, 32, 28), (22, 76, 150))  # By player.
_EDGES = ((255, 96, 76), (72, 156, 255))
_UNLIT = Patch((110, 66, 22, 30), 8)


def light(screen: Screen, name: str, box: Box, player: int, radius: float) -> None:
    screen.draw(f"{name}:live", box, Outline(_EDGES[player], radius, 3.5))


def draw(
    screen: Screen, name: str, strip: Box, title: str, hunter: int, hunt: HunterView, live: bool
) -> None:
    ink = WHITE if live else INK
    screen.draw(f"{name}:strip", strip, Patch(_LIT[hunter], 8) if live else _UNLIT)
    words, level, left = strip.inset(6, 0), tr("Level {level}", level=hunt.level), hunt.level - len(hunt.out)
    if strip.w < 220:
        screen.draw(f"{name}:caption", strip.inset(2, 0), Text(title, SMALL - 2, ink, bold=True))
        return
    across = min(hunt.level, 2)
    tray, words = words.cut_right(across * 36 + 4, 4)
    if strip.h > 20:  # Else it is the small grid's, and the large one tells the level.
        place, words = words.cut_right(54, 0)
        screen.draw(f"{name}:level", place, Text(level, SMALL - 1, ink, align=1))
    screen.draw(f"{name}:caption", words, Text(title, BODY - 1, ink, bold=True, align=0))
    screen.element(f"{name}:left", tray, "img", f"{level}. {tr('Masses left to find: {count}', count=left)}")
    screen.draw(f"{name}:tray", tray.inset(0, 1.5), Patch((250, 232, 196), 5))
    lines = tray.middle(tray.w - 4, 9.5 * -(-hunt.level // 2)).rows(-(-hunt.level // 2), 0)
    places = [each.middle(8.5 * hunt.size.bar, 8.5) for line in lines for each in line.columns(across, 0)]
    for index, bar in enumerate(places[: hunt.level]):
        look = art.mass_look(hunt.size.bar, 1 - hunter) if index < left else Outline((110, 66, 22, 130), 4, 1)
        screen.draw(f"{name}:mass{index}", bar, look)
