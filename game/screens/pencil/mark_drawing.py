"""How pencil marks look in any game, and how a hint points at them."""

from enum import Enum

from game.core.reasoning.explainer import Page
from game.core.reasoning.marks import Marks
from game.core.text.translation import tr
from game.ui.box import Box
from game.ui.looks import Outline, Patch, Sprite
from game.ui.screen import Screen
from game.ui.theme import GOLD, INK, WHITE

SUPPOSED_INK = (84, 52, 170)

YES = (14, 122, 70)


class Shade(Enum):
    OWN, IMPLIED, SUPPOSED = range(3)


def shade_of(spot: int, own: Marks, known: Marks, supposed: Marks) -> Shade:
    if known.at(spot) != supposed.at(spot):
        return Shade.SUPPOSED
    return Shade.IMPLIED if own.at(spot) is None else Shade.OWN


def sign(screen: Screen, name: str, box: Box, value: bool | None, shade: Shade) -> None:
    if value:
        screen.draw(f"{name}:disc", box, Patch(SUPPOSED_INK if shade is Shade.SUPPOSED else YES, 99))
        screen.draw(f"{name}:tick", box.square(0.8), Sprite("icon-tick", WHITE))
    elif value is False:
        ink = {Shade.OWN: INK, Shade.IMPLIED: (128, 92, 52), Shade.SUPPOSED: SUPPOSED_INK}[shade]
        screen.draw(
            f"{name}:cross", box.square(0.72 if shade is Shade.IMPLIED else 1), Sprite("icon-close", ink)
        )


def light(screen: Screen, name: str, box: Box) -> None:
    screen.draw(f"{name}:light", box, Patch((255, 250, 214, 215), 7))


def ring(screen: Screen, name: str, box: Box) -> None:
    screen.draw(f"{name}:ring", box.inset(-1), Outline(INK, 8, 3.6))
    screen.draw(f"{name}:ring:gold", box, Outline(GOLD, 7, 1.8))


def aim(screen: Screen, name: str, box: Box) -> None:
    """On a mark that is about to be pinned."""
    screen.draw(f"{name}:aim", box.inset(-1), Outline(INK, 8, 4))
    screen.draw(f"{name}:aim:light", box, Outline(WHITE, 7, 2))


def remarks(spot: int, page: Page) -> str:
    """What a screen reader adds to the name of a spot."""
    kinds = ((page.supposed.spots, tr("supposed")), (page.ringed, tr("ringed")), (page.focus, tr("lit")))
    return "".join(f", {word}" for spots, word in kinds if spots >> spot & 1)
