"""Pictures in pieces, so that only their soft edges need blending, and the tools that cut them."""

from functools import cached_property, lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.core.host import Writing, asset
from game.ui.theme import Colour

Piece = tuple[Surface, int, int]

STRIP = 256  # What is the same all along is drawn so many pixels long, and repeated.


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
    return drawn.subsurface(drawn.get_rect().clip(0, 0, width, height))  # The renderer may round a side up.


def tinted(surface: Surface, colour: Colour) -> Surface:
    copy = surface.copy()
    copy.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return copy


def trimmed(surface: Surface) -> Piece:
    """Without its clear rows above and below. `get_bounding_rect` would take longer than it saves."""
    pixels, pitch = surface.get_buffer().raw, surface.get_pitch()
    clear = bytes(4 * surface.get_width())
    seen = [row for row in range(surface.get_height()) if not pixels.startswith(clear, row * pitch)] or [0]
    part = surface.subsurface(0, seen[0], surface.get_width(), seen[-1] + 1 - seen[0])
    return (
        part.convert_alpha(),
        0,
        seen[0],
    )  # In the screen's order of colours, it blends several times faster.


def repeated(strip: Surface, area: Rect) -> list[Piece]:
    width, height = strip.get_size()
    return [
        (strip.subsurface(0, 0, min(width, area.right - x), min(height, area.bottom - y)), x, y)
        for y in range(area.top, area.bottom, height)
        for x in range(area.left, area.right, width)
    ]


class Frame:
    """A disc cut in four, to be pulled apart into a rounded rectangle of any size.

    Its sides reach no further in than `depth`, beyond which they would be clear or hidden.
    """

    def __init__(self, disc: Surface, depth: int | None = None) -> None:
        self.disc, radius = disc, disc.get_width() // 2
        self._radius, self._depth = radius, min(depth or radius, radius)
        starts = 0, radius + 1
        self._quarters = [disc.subsurface(x, y, radius, radius) for x in starts for y in starts]

    @cached_property
    def _strips(self) -> list[Surface]:
        """The top, the bottom, the left and the right."""
        radius, depth, cut = self._radius, self._depth, self.disc.subsurface
        ends = 0, 2 * radius + 1 - depth
        lying = [pygame.transform.scale(cut(radius, y, 1, depth), (STRIP, depth)) for y in ends]
        return lying + [pygame.transform.scale(cut(x, radius, depth, 1), (depth, STRIP)) for x in ends]

    def quarters(self, box: Rect) -> list[Piece]:
        places = (
            (x, y) for x in (box.x, box.right - self._radius) for y in (box.y, box.bottom - self._radius)
        )
        return [(quarter, x, y) for quarter, (x, y) in zip(self._quarters, places, strict=True)]

    def around(self, box: Rect) -> list[Piece]:
        inside, depth = box.inflate(-2 * self._radius, -2 * self._radius), self._depth
        sides = [Rect(inside.x, y, inside.w, depth) for y in (box.y, box.bottom - depth)]
        sides += [Rect(x, inside.y, depth, inside.h) for x in (box.x, box.right - depth)]
        pieces = self.quarters(box)
        for strip, side in zip(self._strips, sides, strict=True):
            pieces += repeated(strip, side)
        return pieces


@lru_cache(maxsize=32)
def frame(name: str, radius: int, tint: Colour | None = None, depth: int | None = None) -> Frame:
    disc = _disc(name, radius)
    return Frame(tinted(disc, tint) if tint else disc, depth)


@lru_cache(maxsize=48)
def _disc(name: str, radius: int) -> Surface:
    return sprite(f"frame-{name}", 2 * radius + 1, 2 * radius + 1).convert_alpha()
