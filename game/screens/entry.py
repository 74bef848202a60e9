"""A game's entry in the list. Its screens are behind functions, so that each loads only when it is needed."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple, Protocol

from game.core.game import Choices, Game

if TYPE_CHECKING:
    from game.screens.game_screens import GameScreens
    from game.ui.box import Box
    from game.ui.screen import Screen


class Cover(Protocol):
    """All of a game that the title shows."""

    def pitch(self, choices: Choices) -> str: ...
    def draw(self, screen: "Screen", name: str, box: "Box", choices: Choices) -> None: ...


class Entry(NamedTuple):
    game: Game
    cover: Callable[[], Cover]
    screens: Callable[[], "type[GameScreens]"]
