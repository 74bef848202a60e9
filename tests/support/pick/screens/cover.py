"""The picture of Pick on the title screen."""

from game.core.game import Choices
from game.ui.box import Box
from game.ui.looks import Slab
from game.ui.screen import Screen


def draw_cover(screen: Screen, name: str, box: Box, choices: Choices) -> None:
    screen.draw(f"{name}:board", box, Slab())
