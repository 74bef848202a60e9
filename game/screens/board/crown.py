"""The winner's crown, which tells the outcome to somebody who cannot read."""

from game.ui.box import Box
from game.ui.looks import Sprite
from game.ui.screen import Screen


def draw(screen: Screen, name: str, wearer: Box) -> None:
    head = wearer.square()
    screen.draw(name, head.square(0.52).moved(0, -head.h * 0.34), Sprite("crown"))
