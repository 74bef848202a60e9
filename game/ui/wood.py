"""One endless plank of each wood, in tiles that all slabs share. So a board costs little time or memory."""

from functools import cache
from weakref import WeakValueDictionary

import pygame
from pygame import Rect, Surface

from game.core.host import asset
from game.ui.pictures import Piece, tinted

_WALNUT_STAIN = (122, 92, 78)
_TILE_UNITS = (180, 155)
_TILE_TEXELS = (63, 191)
_TILES = (5, 4)  # In the texture. Beyond them it goes on in its mirror image.

# A tile lives for as long as a picture shows part of it.
_tiles: WeakValueDictionary[object, Surface] = WeakValueDictionary()


def plank(wood: str, scale: float, area: Rect) -> list[Piece]:
    """The parts of the tiles that lie in the area."""
    width, height = size = max(round(_TILE_UNITS[0] * scale), 1), max(round(_TILE_UNITS[1] * scale), 1)
    pieces = []
    for row in range(area.top // height, (area.bottom - 1) // height + 1) if area else ():
        for column in range(area.left // width, (area.right - 1) // width + 1):
            left, top = column * width, row * height
            part = area.clip(left, top, width, height)
            pieces.append((_tile(wood, size, column, row).subsurface(part.move(-left, -top)), part.x, part.y))
    return pieces


def _tile(wood: str, size: tuple[int, int], column: int, row: int) -> Surface:
    key = wood, size, column, row
    if (kept := _tiles.get(key)) is None:
        cut = _cut(column, row) if wood == "beech" else tinted(_cut(column, row), _WALNUT_STAIN)
        # Across the grain every pixel counts. Along it, one for each layout unit is as good and much faster.
        narrow = pygame.transform.smoothscale(cut, (min(size[0], _TILE_UNITS[0]), size[1]))
        kept = _tiles[key] = pygame.transform.scale(narrow, size)
    return kept


def _cut(column: int, row: int) -> Surface:
    """With one more texel each way, which the next tile begins with, so that no joint shows."""
    (left, flip_x), (top, flip_y) = _folded(column, _TILES[0]), _folded(row, _TILES[1])
    width, height = _TILE_TEXELS
    return pygame.transform.flip(
        _grain().subsurface(left * width, top * height, width + 1, height + 1), flip_x, flip_y
    )


def _folded(index: int, count: int) -> tuple[int, bool]:
    turns, rest = divmod(index, count)
    return (count - 1 - rest, True) if turns % 2 else (rest, False)


@cache
def _grain() -> Surface:
    return pygame.image.load(asset("textures", "beech.png")).convert()
