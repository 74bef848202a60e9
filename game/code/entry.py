"""Code's entry in the list of games."""

from typing import TYPE_CHECKING

from game.code.game import CODE
from game.screens.entry import Cover, Entry

if TYPE_CHECKING:
    from game.screens.game_screens import GameScreens


def _cover() -> Cover:
    from game.code.screens.cover import CodeCover

    return CodeCover()


def _screens() -> "type[GameScreens]":
    from game.code.screens.game_screens import CodeScreens

    return CodeScreens


ENTRY = Entry(CODE, _cover, _screens)
