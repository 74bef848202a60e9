"""A handful of a game's own pieces, thrown in the air. At rest nothing of it is left."""

from collections.abc import Sequence
from itertools import cycle

from game.ui.box import Box
from game.ui.looks import Sprite
from game.ui.motion import Motion
from game.ui.screen import Screen

_PIECES = 14  # Each is repainted in every frame.
_SIDE = 30


def throw(screen: Screen, name: str, source: Box, pieces: Sequence[Sprite]) -> None:
    reach = min(screen.area.w / 2, 300)
    for index, piece in zip(range(_PIECES), cycle(pieces)):
        # Steps that share no factor with the count scatter the pieces, and in the same way every time.
        across, height = index * 5 % _PIECES / (_PIECES - 1) - 0.5, index * 3 % _PIECES / _PIECES
        flight = Motion(
            2 * reach * across, 150, True, 80 + 35 * index, 1000, leaves=True, hop=80 + 70 * height
        )
        screen.draw(f"{name}{index}:leaving", source.middle(_SIDE, _SIDE), piece, flight)
