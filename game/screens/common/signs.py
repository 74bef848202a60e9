"""Small pictures of progress, which the title, the Daily and the path share."""

from game.core.text.translation import tr
from game.storage.collections.puzzles import CLEAN
from game.ui.box import Box
from game.ui.looks import Outline, Patch, Slab, Sprite
from game.ui.screen import Screen
from game.ui.text import Text
from game.ui.theme import ALARM, CREAM, FADED_INK, GOLD, INK, Colour

_GREEN = (14, 104, 66)


def seal(screen: Screen, name: str, box: Box, result: int, ink: Colour = FADED_INK) -> None:
    """A star, a tick, or the ring where one will be."""
    if not result:
        screen.draw(name, box.square(0.8), Outline((*ink[:3], 170), 99, 1.5))
        return
    screen.draw(name, box, Patch(_GREEN, 99))
    sign = Sprite("icon-star", GOLD) if result == CLEAN else Sprite("icon-tick", CREAM)
    screen.draw(f"{name}:sign", box.square(0.84), sign)


def leaf(screen: Screen, name: str, box: Box, binding: float) -> tuple[Box, Box]:
    """A tear-off calendar. Returns its binding, and the paper below."""
    radius, (top, paper) = min(binding / 3, 14), box.cut_top(binding, 0)
    pad = min(binding / 8, 4)
    for under in (2, 1):
        sheet = box.inset(pad * under / 2, 0)._replace(h=box.h - pad * (2 - under))
        screen.draw(
            f"{name}:sheet{under}",
            sheet,
            Patch((232 - 18 * under, 220 - 20 * under, 192 - 24 * under), radius),
        )
    screen.draw(f"{name}:paper", box._replace(h=box.h - 2 * pad), Slab("paper", radius, 0))
    screen.draw(f"{name}:binding", top, Patch(ALARM, radius))
    screen.draw(f"{name}:edge", top.cut_bottom(binding / 2)[0], Patch(ALARM, 0))
    for side, place in enumerate(top.cut_top(0)[0].columns(2, box.w * 0.2)):
        screen.draw(
            f"{name}:ring{side}",
            place.middle(min(binding / 4, 8), min(binding * 0.6, 16)),
            Slab("brass", 99, 1),
        )
    return top, paper._replace(h=paper.h - 2 * pad)


def day_leaf(screen: Screen, name: str, box: Box, date: str) -> None:
    _, paper = leaf(screen, name, box.inset(box.w * 0.05, box.h * 0.03), box.h * 0.24)
    screen.draw(f"{name}:day", paper, Text(str(int(date[8:])), paper.h * 0.8, INK, bold=True))


def streak(screen: Screen, name: str, box: Box, days: int, ink: Colour) -> None:
    count = Text(str(days), box.h * 0.8, ink, bold=True, align=0)
    flame, number = box.at_most(box.h + count.width + 4, box.h).cut_left(box.h, 1)
    screen.draw(f"{name}:flame", flame.square(0.9), Sprite("flame"))
    screen.draw(f"{name}:count", number, count)


def streak_in_words(now: int, best: int) -> str:
    return tr("Streak: {now}. Best: {best}.", now=now, best=best)
