"""Mass's entry in the list of games."""

from typing import TYPE_CHECKING

from game.mass.game import MASS
from game.screens.entry import Cover, Entry

if TYPE_CHECKING:
    from game.screens.game_screens import GameScreens


def _cover() -> Cover:
    from game.mass.screens.cover import MassCover

    return MassCover()


def _screens() -> "type[GameScreens]":
    from game.mass.screens.game_screens import MassScreens

    return MassScreens


ENTRY = Entry(MASS, _cover, _screens)
