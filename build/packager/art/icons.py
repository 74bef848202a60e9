"""The app's icons, painted with the game's own pieces."""

from pathlib import Path

import pygame
from PIL import Image

from game.ui.box import Box
from game.ui.looks import Slab, Sprite
from game.ui.nodes import Node
from game.ui.painter import MainDisplay, Painter
from game.ui.theme import DARK

_SIDE = 1024
_PIECES = ("peg-1", "peg-3", "peg-4", "pin-blue")


def write_icons(folder: Path) -> None:
    whole = _painted(0.84)
    for size in (32, 192, 512):
        _save(whole, size, folder / f"icon-{size}.png")
    # A launcher may cut away all but the middle circle.
    _save(_painted(0.6), 512, folder / "icon-maskable-512.png")


def _painted(share: float) -> Image.Image:
    pygame.display.init()
    painter, board = Painter(MainDisplay()), Box(0, 0, 200, 200).square(share)
    painter.prepare((_SIDE, _SIDE), 1, _SIDE / 200, DARK)
    places = [place for row in board.square(0.9).rows(2, 0) for place in row.columns(2, 0)]
    pieces = (
        Node(name, place.square(1.06), Sprite(name)) for name, place in zip(_PIECES, places, strict=True)
    )
    painter.show([Node("board", board, Slab(radius=board.w / 6)), *pieces], 0, animate=False)
    painter.paint(0)
    surface = pygame.display.get_surface()
    assert surface
    return Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))


def _save(picture: Image.Image, size: int, path: Path) -> None:
    small = picture.resize((size, size), Image.Resampling.LANCZOS)
    small.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3).save(path, optimize=True)
