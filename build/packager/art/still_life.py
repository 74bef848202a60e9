"""The icons and the store's cover, painted by the game's own painter from its own pieces."""

from collections.abc import Sequence
from pathlib import Path

import pygame
from PIL import Image

from game.code.screens import preview as code_preview
from game.host.desktop import font_paths
from game.mass.screens import preview as mass_preview
from game.ui.box import Box
from game.ui.letters import use_fonts
from game.ui.looks import Slab, Sprite
from game.ui.nodes import Node
from game.ui.painter import MainDisplay, Painter
from game.ui.screen import Screen
from game.ui.text import Text
from game.ui.theme import DARK

COVER = Box(0, 0, 630, 500)

_ICON = Box(0, 0, 200, 200)
_ICON_PIECES = ("peg-1", "peg-3", "peg-4", "pin-blue")


def write_icons(folder: Path) -> None:
    whole = _icon(0.84)
    # A launcher may cut away all but the middle circle of a maskable icon.
    icons = {"32": whole, "192": whole, "512": whole, "maskable-512": _icon(0.6)}
    for name, picture in icons.items():
        side = int(name.rpartition("-")[2])
        small = picture.resize((side, side), Image.Resampling.LANCZOS)
        small.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3).save(
            folder / f"icon-{name}.png", optimize=True
        )


def write_cover(path: Path) -> None:
    use_fonts(*font_paths())
    screen = Screen(COVER, True, DARK)
    name, boards = COVER.inset(20, 14).cut_top(108, 4)
    motto, boards = boards.cut_bottom(50, 4)
    logo = Text("Pegs & Pins", 92, DARK.logo, bold=True)
    screen.draw("shadow", name.moved(1.5, 3), logo._replace(colour=DARK.logo_shadow))
    screen.draw("logo", name, logo)
    screen.draw("motto", motto, Text("Two games of pure deduction", 28, DARK.text, bold=True))
    left, right = (half.square() for half in boards.columns(2, 18))
    code_preview.draw_preview(screen, "code", left, "numbers")
    mass_preview.draw_preview(screen, "mass", right)
    _painted(COVER, screen.nodes, 2).reduce(2).save(path, optimize=True)


def _icon(share: float) -> Image.Image:
    board = _ICON.square(share)
    places = [place for row in board.square(0.9).rows(2, 0) for place in row.columns(2, 0)]
    pieces = (
        Node(name, place.square(1.06), Sprite(name)) for name, place in zip(_ICON_PIECES, places, strict=True)
    )
    return _painted(_ICON, [Node("board", board, Slab(radius=board.w / 6)), *pieces], 5)


def _painted(area: Box, nodes: Sequence[Node], zoom: int) -> Image.Image:
    pygame.display.init()
    display, size = MainDisplay(), (int(area.w) * zoom, int(area.h) * zoom)
    painter = Painter(display)
    painter.prepare(size, 1, zoom, DARK)
    painter.show(nodes, 0, animate=False)
    painter.paint(0)
    return Image.frombytes("RGB", size, pygame.image.tobytes(display.surface(size), "RGB"))
