"""The icons and the store's cover, painted by the game's own painter from its own pieces."""

from collections.abc import Sequence
from pathlib import Path
from types import SimpleNamespace
from typing import cast

import pygame
from PIL import Image, ImageDraw, ImageFilter

from game.core.jobs import finish
from game.core.reasoning import proofs
from game.core.reasoning.marks import NO_MARKS
from game.games.code.clues import Turn, clue
from game.games.code.screens import art as code_art
from game.games.mass.game import GAME as MASS
from game.games.mass.puzzles.puzzle import MassPuzzle
from game.games.mass.screens.puzzle.trail_board import MassTrailBoard
from game.host.desktop.host import font_paths
from game.puzzles import lists
from game.screens.common import opponents, signs
from game.screens.common.context import Context
from game.screens.pencil.pencil import Pencil
from game.storage.collections.puzzles import CLEAN, SOLVED
from game.ui.box import Box
from game.ui.input.controls import Controls
from game.ui.letters import use_fonts
from game.ui.looks import Slab, Sprite
from game.ui.nodes import Node
from game.ui.paint import painter
from game.ui.screen import Screen
from game.ui.text import Text
from game.ui.theme import CREAM, DARK, INK
from packager.art.staging import TODAY

COVER = Box(0, 0, 630, 500)

_ICON = Box(0, 0, 200, 200)
_ICON_PIECES = ("peg-1", "peg-3", "peg-4", "pin-blue")
_ZOOM = 2
_RADIUS = 16
_GUESSES = ("5613", "3816")  # The last one cracks the code.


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
    _lay(cover, _trail_of_mass(), (400, 345), -7)
    _lay(cover, _board_of_code(), (118, 448), 5)
    _lay(cover, _pieces(_leaf()), (122, 262), 7)
    logo = Screen(Box(0, 0, 580, 149), True, DARK)
    logo.draw("logo", logo.area, Sprite("logo"))
    _lay(cover, _pieces(logo), (315, 84), 0)
    face = Screen(Box(0, 0, 190, 190), True, DARK)
    opponents.draw(face, "fox", face.area, "normal", opponents.THINKING)
    _lay(cover, _pieces(face), (552, 420), -6)
    cover.reduce(_ZOOM).save(path, optimize=True)


def _board_of_code() -> Image.Image:
    screen = Screen(Box(0, 0, 280, 130), True, DARK)
    screen.draw("board", screen.area, Slab(radius=_RADIUS, lift=0))
    for guess, row in zip(_GUESSES, screen.area.inset(12).rows(len(_GUESSES), 0), strict=True):
        lane = code_art.lane_in(row, len(guess), "counts", numbered=False)
        if guess == _GUESSES[-1]:
            code_art.light(screen, guess, lane)
        screen.nodes += code_art.empty_lane(guess, lane)
        code_art.turn(screen, guess, lane, Turn(guess, clue(_GUESSES[-1], guess, "counts")), "pegs")
    return _cut_out(screen)


def _trail_of_mass() -> Image.Image:
    """A day's trail, half way."""
    puzzle = lists.puzzle_in(MASS, lists.of_day(MASS, TODAY).code)
    assert isinstance(puzzle, MassPuzzle)
    context = cast(Context, SimpleNamespace(controls=Controls()))
    board = MassTrailBoard(context, Pencil(context, lambda: NO_MARKS, lambda _: None), puzzle)
    _, board.proved = (way := finish(proofs.walk(puzzle)))[len(way) * 3 // 5]
    screen = Screen(Box(0, 0, 380, round(380 * board.shape())), True, DARK)
    board.draw(screen, screen.area)
    return _cut_out(screen)


def _leaf() -> Screen:
    screen = Screen(Box(0, 0, 196, 190), True, DARK)
    binding, paper = signs.leaf(screen, "leaf", screen.area.inset(4, 10), 52)
    screen.draw("name", binding.moved(0, 3), Text("Daily", 34, CREAM, bold=True))
    seals, streak = paper.inset(14, 8).cut_bottom(32, 0)
    signs.streak(screen, "streak", streak.at_most(streak.w, 66), 7, INK)
    for at, place in enumerate(seals.inset(18, 0).columns(3)):
        signs.seal(screen, f"seal{at}", place.square(), (CLEAN, SOLVED, 0)[at])
    return screen


def _cut_out(screen: Screen) -> Image.Image:
    picture = _painted(screen.area, screen.nodes, _ZOOM)
    shape = Image.new("L", picture.size)
    ImageDraw.Draw(shape).rounded_rectangle((0, 0, *picture.size), _RADIUS * _ZOOM, 255)
    picture.putalpha(shape)
    return picture


def _pieces(screen: Screen) -> Image.Image:
    """Its nodes, with nothing behind them."""
    size = int(screen.area.w) * _ZOOM, int(screen.area.h) * _ZOOM
    layers = pygame.Surface(size, pygame.SRCALPHA)
    for node in screen.nodes:
        left, top, width, height = (round(side * _ZOOM) for side in node.box)
        pieces = node.look.render(width, height, _ZOOM).pieces if node.look else ()
        layers.blits([(piece, (left + x, top + y)) for piece, x, y in pieces])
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
