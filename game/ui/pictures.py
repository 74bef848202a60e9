"""Pictures in pieces, so that only their soft edges need blending, and the tools that cut them."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.core.host import Writing, asset
from game.ui.theme import Colour

Piece = tuple[Surface, int, int]


class Picture(NamedTuple):
    pieces: tuple[Piece, ...]
    bounds: Rect  # From the node's top left. A shadow reaches outside the node.
    rim: int = 0  # If it is hollow: how far in from its bounds it reaches.
    writings: tuple[Writing, ...] = ()


def picture(*pieces: Piece, writings: tuple[Writing, ...] = ()) -> Picture:
    rects = [surface.get_rect(x=x, y=y) for surface, x, y in pieces] + [Rect(each.box) for each in writings]
    return Picture(pieces, rects[0].unionall(rects[1:]) if rects else Rect(0, 0, 0, 0), writings=writings)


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


@lru_cache(maxsize=48)
def disc(name: str, radius: int) -> Surface:
    return sprite(f"frame-{name}", 2 * radius + 1, 2 * radius + 1)


def corners(width: int, height: int, radius: int) -> list[tuple[Rect, int, int]]:
    """Each quarter of a disc, and where it goes in a rectangle."""
    across, down = ((0, 0), (radius + 1, width - radius)), ((0, 0), (radius + 1, height - radius))
    return [(Rect(left, top, radius, radius), x, y) for left, x in across for top, y in down]


def frame(source: Surface, width: int, height: int, filled: bool = False) -> list[Piece]:
    """A disc cut in four and pulled apart into a rounded rectangle."""
    radius = source.get_width() // 2
    inner_w, inner_h = width - 2 * radius, height - 2 * radius
    pieces = [(source.subsurface(quarter), x, y) for quarter, x, y in corners(width, height, radius)]
    seams = [
        ((radius, 0, 1, radius), (inner_w, radius), radius, 0),
        ((radius, radius + 1, 1, radius), (inner_w, radius), radius, height - radius),
        ((0, radius, radius, 1), (radius, inner_h), 0, radius),
        ((radius + 1, radius, radius, 1), (radius, inner_h), width - radius, radius),
    ]
    if filled:
        seams.append(((radius, radius, 1, 1), (inner_w, inner_h), radius, radius))
    for seam, size, x, y in seams:
        if min(size) > 0:
            pieces.append((pygame.transform.scale(source.subsurface(seam), size), x, y))
    return pieces


def rounded(body: Surface, radius: int) -> list[Piece]:
    """An opaque surface with its corners taken off."""
    width, height = body.get_size()
    inner_w = width - 2 * radius
    bands = [(0, radius, width, height - 2 * radius), (radius, 0, inner_w, radius)]
    bands.append((radius, height - radius, inner_w, radius))
    pieces = [(body.subsurface(band), band[0], band[1]) for band in bands if min(band[2:]) > 0]
    for quarter, x, y in corners(width, height, radius):
        corner = body.subsurface(x, y, radius, radius).convert_alpha()
        corner.blit(disc("disc", radius), (0, 0), quarter, pygame.BLEND_RGBA_MULT)
        pieces.append((corner, x, y))
    return pieces
