"""The icons and the store's cover, painted by the game's own painter from its own pieces."""

from collections.abc import Sequence
from pathlib import Path

import pygame
from PIL import Image, ImageDraw, ImageFilter

from game.games.code.clues import Turn, clue
from game.games.code.screens import art as code_art
from game.games.mass.screens import cover as mass_preview
from game.host.desktop.host import font_paths
from game.screens.common import opponents
from game.ui.box import Box
from game.ui.letters import use_fonts
from game.ui.looks import Slab, Sprite
from game.ui.nodes import Look, Node
from game.ui.paint import painter
from game.ui.screen import Screen
from game.ui.theme import DARK

COVER = Box(0, 0, 630, 500)

_ICON = Box(0, 0, 200, 200)
_ICON_PIECES = ("peg-1", "peg-3", "peg-4", "pin-blue")
_ZOOM = 2
_RADIUS = 16
_GUESSES = ("1234", "5613", "3816")  # The last one cracks the code.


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
    """A close-up, so that it still reads as a thumbnail."""
    use_fonts(*font_paths())
    cover = _painted(COVER, [], _ZOOM)
    _lay(cover, _board_of_mass(), (470, 320), -11)
    _lay(cover, _board_of_code(), (205, 356), 6)
    _lay(cover, _sprites(Box(0, 0, 580, 149), [Sprite("logo")]), (315, 88), 0)
    face = Screen(Box(0, 0, 235, 235), True, DARK)
    opponents.draw(face, "fox", face.area, "normal", opponents.THINKING)
    _lay(cover, _sprites(face.area, [node.look for node in face.nodes]), (512, 392), -6)
    cover.reduce(_ZOOM).save(path, optimize=True)


def _board_of_code() -> Image.Image:
    screen = Screen(Box(0, 0, 400, 250), True, DARK)
    screen.draw("board", screen.area, Slab(radius=_RADIUS, lift=0))
    for guess, row in zip(_GUESSES, screen.area.inset(12).rows(len(_GUESSES), 0), strict=True):
        lane = code_art.lane_in(row, len(guess), "counts", numbered=False)
        if guess == _GUESSES[-1]:
            code_art.light(screen, guess, lane)
        screen.nodes += code_art.empty_lane(guess, lane)
        code_art.turn(screen, guess, lane, Turn(guess, clue(_GUESSES[-1], guess, "counts")), "pegs")
    return _cut_out(screen)


def _board_of_mass() -> Image.Image:
    screen = Screen(Box(0, 0, 360, 360), True, DARK)
    mass_preview.draw_preview(screen, "mass", screen.area, "A6 A9 B2 B3 B4 B5 B8 C9 D5 D7 C7")
    return _cut_out(screen)


def _cut_out(screen: Screen) -> Image.Image:
    picture = _painted(screen.area, screen.nodes, _ZOOM)
    shape = Image.new("L", picture.size)
    ImageDraw.Draw(shape).rounded_rectangle((0, 0, *picture.size), _RADIUS * _ZOOM, 255)
    picture.putalpha(shape)
    return picture


def _sprites(box: Box, looks: Sequence[Look | None]) -> Image.Image:
    size = int(box.w) * _ZOOM, int(box.h) * _ZOOM
    layers = pygame.Surface(size, pygame.SRCALPHA)
    for look in filter(None, looks):
        layers.blits([(piece, (x, y)) for piece, x, y in look.render(*size, _ZOOM).pieces])
    return Image.frombytes("RGBA", size, pygame.image.tobytes(layers, "RGBA"))


def _lay(table: Image.Image, piece: Image.Image, centre: tuple[int, int], degrees: float) -> None:
    """With its shadow, in light from the upper left."""
    turned = piece.rotate(degrees, Image.Resampling.BICUBIC, expand=True)
    x, y = centre[0] * _ZOOM - turned.width // 2, centre[1] * _ZOOM - turned.height // 2
    shadow = Image.new("L", table.size)
    shadow.paste(150, (x + 8, y + 14), turned)
    table.paste("black", mask=shadow.filter(ImageFilter.GaussianBlur(14)))
    table.paste(turned, (x, y), turned)


def _icon(share: float) -> Image.Image:
    board = _ICON.square(share)
    places = [place for row in board.square(0.9).rows(2, 0) for place in row.columns(2, 0)]
    pieces = (
        Node(name, place.square(1.06), Sprite(name)) for name, place in zip(_ICON_PIECES, places, strict=True)
    )
    return _painted(_ICON, [Node("board", board, Slab(radius=board.w / 6)), *pieces], 5)


def _painted(area: Box, nodes: Sequence[Node], zoom: int) -> Image.Image:
    pygame.display.init()
    pygame.display.set_mode((1, 1))  # Surfaces take its format.
    size = int(area.w) * zoom, int(area.h) * zoom
    return Image.frombytes("RGB", size, pygame.image.tobytes(painter.painted(nodes, size, zoom, DARK), "RGB"))
