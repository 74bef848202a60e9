"""Pictures in pieces, so that only their soft edges need blending, and the tools that cut them."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.core.host import Writing, asset
from game.ui.theme import Colour

Piece = tuple[Surface, int, int]

STRIP = 384  # What is the same all along is drawn so many pixels long, and repeated.


class Picture(NamedTuple):
    pieces: tuple[Piece, ...]
    areas: list[Rect]  # Of each piece.
    bounds: Rect  # From the node's top left. A shadow reaches outside the node.
    rim: int = 0  # If it is hollow: how far in from its bounds it reaches.
    writings: tuple[Writing, ...] = ()
    solid: Rect | None = None  # Nothing shows through this part.


def picture(*pieces: Piece, writings: tuple[Writing, ...] = ()) -> Picture:
    areas = [surface.get_rect(x=x, y=y) for surface, x, y in pieces]
    rects = areas + [Rect(each.box) for each in writings]
    return Picture(
        pieces, areas, rects[0].unionall(rects[1:]) if rects else Rect(0, 0, 0, 0), writings=writings
    )


def moved(writing: Writing, across: int, down: int) -> Writing:
    x, y, w, h = writing.box
    return writing._replace(box=(x + across, y + down, w, h))


def sprite(name: str, width: int, height: int) -> Surface:
    drawn = pygame.image.load_sized_svg(asset("sprites", f"{name}.svg"), (width, height))
    # The renderer may round a side up. In the screen's order of colours, it blends several times faster.
    return drawn.subsurface(drawn.get_rect().clip(0, 0, width, height)).convert_alpha()


def tinted(surface: Surface, colour: Colour) -> Surface:
    copy = surface.copy()
    copy.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return copy


def trimmed(surface: Surface) -> Piece:
    """Without its clear rows above and below. `get_bounding_rect` would take longer than it saves."""
    pixels, pitch = surface.get_buffer().raw, surface.get_pitch()
    clear, rows = bytes(pitch), range(surface.get_height())
    seen = [row for row in rows if not pixels.startswith(clear, row * pitch)] or [0]
    return surface.subsurface(0, seen[0], surface.get_width(), seen[-1] + 1 - seen[0]).copy(), 0, seen[0]


def tiled(area: Rect, size: tuple[int, int], tile: Callable[[int, int], Surface]) -> list[Piece]:
    """The parts of a grid of tiles that lie in the area. `tile` takes a column and a row."""
    (width, height), pieces = size, []
    for row in range(area.top // height, (area.bottom - 1) // height + 1) if area else ():
        for column in range(area.left // width, (area.right - 1) // width + 1):
            left, top = column * width, row * height
            part = area.clip(left, top, width, height)
            pieces.append((tile(column, row).subsurface(part.move(-left, -top)), part.x, part.y))
    return pieces


def repeated(strip: Surface, area: Rect, hidden: Rect | None = None) -> list[Piece]:
    """One tile, laid from the area's top left, but for what is hidden."""
    size, shown = strip.get_size(), outside(area, [hidden] if hidden else [])
    parts = (tiled(part.move(-area.x, -area.y), size, lambda column, row: strip) for part in shown)
    return [(piece, area.x + x, area.y + y) for part in parts for piece, x, y in part]


def outside(area: Rect, solids: list[Rect]) -> list[Rect]:
    """The parts of the area that none of them covers."""
    if not solids:
        return [area]
    if not (cut := area.clip(solids[0])):
        return outside(area, solids[1:])
    around = (
        Rect(area.x, area.y, area.w, cut.y - area.y),
        Rect(area.x, cut.bottom, area.w, area.bottom - cut.bottom),
        Rect(area.x, cut.y, cut.x - area.x, cut.h),
        Rect(cut.right, cut.y, area.right - cut.right, cut.h),
    )
    return [bare for part in around if part for bare in outside(part, solids[1:])]


class Frame:
    """A disc cut in four, to be pulled apart into a rounded rectangle of any size."""

    def __init__(self, disc: Surface) -> None:
        self.disc = disc
        radius = self._radius = disc.get_width() // 2
        self._top, self._bottom = (
            _strip(disc.subsurface(radius, y, 1, radius), True) for y in (0, radius + 1)
        )
        self._left, self._right = (
            _strip(disc.subsurface(x, radius, radius, 1), False) for x in (0, radius + 1)
        )

    def quarters(self, box: Rect) -> list[Piece]:
        radius = self._radius
        across = (0, box.x), (radius + 1, box.right - radius)
        down = (0, box.y), (radius + 1, box.bottom - radius)
        return [
            (self.disc.subsurface(left, top, radius, radius), x, y) for left, x in across for top, y in down
        ]

    def sides(self, box: Rect, hidden: Rect | None = None) -> list[Piece]:
        radius, pieces = self._radius, []
        inside = box.inflate(-2 * radius, -2 * radius)
        for (strip, margin), y in ((self._top, box.y), (self._bottom, inside.bottom)):
            pieces += repeated(strip, Rect(inside.x, y + margin, inside.w, strip.get_height()), hidden)
        for (strip, margin), x in ((self._left, box.x), (self._right, inside.right)):
            pieces += repeated(strip, Rect(x + margin, inside.y, strip.get_width(), inside.h), hidden)
        return pieces

    def around(self, box: Rect, hidden: Rect | None = None) -> list[Piece]:
        return self.quarters(box) + self.sides(box, hidden)


def _strip(seam: Surface, lies: bool) -> tuple[Surface, int]:
    """The part of a seam that is not clear, drawn out to a strip, and how far in it begins."""
    seen = seam.get_bounding_rect()
    size, margin = ((STRIP, seen.h), seen.y) if lies else ((seen.w, STRIP), seen.x)
    return pygame.transform.scale(seam.subsurface(seen), size), margin


@lru_cache(maxsize=64)
def frame(name: str, radius: int, tint: Colour | None = None) -> Frame:
    if tint:
        return Frame(tinted(frame(name, radius).disc, tint))
    return Frame(sprite(f"frame-{name}", 2 * radius + 1, 2 * radius + 1))
