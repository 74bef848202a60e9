"""The list of games. It is the only shared file that names one."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from game.code.game import CODE
from game.core.game import Game
from game.mass.game import MASS

if TYPE_CHECKING:
    from game.screens.game_screens import GameScreens


class Entry(NamedTuple):
    game: Game
    screens: Callable[[], "type[GameScreens]"]  # A function, so that the commands never import pygame.


def _code_screens() -> "type[GameScreens]":
    from game.code.screens.game_screens import CodeScreens

    return CodeScreens


def _mass_screens() -> "type[GameScreens]":
    from game.mass.screens.game_screens import MassScreens

    return MassScreens


ENTRIES = (Entry(CODE, _code_screens), Entry(MASS, _mass_screens))
GAMES = tuple(entry.game for entry in ENTRIES)
