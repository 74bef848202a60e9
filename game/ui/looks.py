"""What things are made of: sprites, slabs of wood, brass or paper, and translucent patches."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.ui import wood
from game.ui.pictures import STRIP, Frame, Picture, Piece, frame, picture, repeated, sprite, tinted, trimmed
from game.ui.theme import Colour

_GRADIENTS = {"brass": ((255, 224, 132), (232, 170, 52)), "paper": ((253, 248, 235), (244, 234, 211))}
_SHEEN = {"beech": (255, 255, 255), "brass": (255, 255, 255), "walnut": (214, 158, 112)}
_SMALL_PATCH = 60_000  # In pixels. Up to here, one piece is worth its memory.


class Sprite(NamedTuple):
    name: str
    tint: Colour | None = None
    upright: bool = False  # Mirrored in the diagonal, which keeps the light at the upper left.

    def render(self, width: int, height: int, scale: float) -> Picture:
        if self.upright:
            surface = pygame.transform.flip(
                pygame.transform.rotate(sprite(self.name, height, width), 90), False, True
            )
        else:
            surface = sprite(self.name, width, height)
        part, x, y = trimmed(surface)
        return picture((tinted(part, self.tint) if self.tint else part, x, y))


class Slab(NamedTuple):
    """A bevelled piece that casts a shadow."""

    material: str = "beech"
    radius: float = 16
    lift: float = 8

    def render(self, width: int, height: int, scale: float) -> Picture:
        width, height = max(width, 2), max(height, 2)
        radius = _radius(self.radius, width, height, scale)
        box, sheen = Rect(0, 0, width, height), _SHEEN.get(self.material)
        solid, inner = box.inflate(0, -2 * radius), width - 2 * radius
        pieces = self._shadow(box, radius, scale)
        for band in (solid, Rect(radius, 0, inner, radius), Rect(radius, height - radius, inner, radius)):
            pieces += self._face(band, height, scale)
        for mask, x, y in frame("disc", radius).quarters(box):
            corner, parts = mask.copy(), self._face(Rect(x, y, radius, radius), height, scale)
            corner.fblits([(part, (left - x, top - y)) for part, left, top in parts], pygame.BLEND_RGB_MULT)
            pieces.append((corner, x, y))
        if sheen:
            pieces += _edge("bevel", radius, sheen).around(box)
        return picture(*pieces)._replace(solid=solid)

    def _face(self, part: Rect, height: int, scale: float) -> list[Piece]:
        if self.material not in _GRADIENTS:
            return wood.plank(self.material, scale, part)
        strip = _gradient(self.material, height)
        return repeated(strip.subsurface(0, part.y, STRIP, part.h), part) if part else []

    def _shadow(self, box: Rect, radius: int, scale: float) -> list[Piece]:
        spread = round(self.lift * scale)
        if not spread:
            return []
        cast = Rect(-(spread * 3 // 4), -(spread // 2), box.w + 2 * spread, box.h + 2 * spread)
        soft = frame("shadow", min(radius + 2 * spread, min(cast.size) // 2), depth=cast.bottom - box.bottom)
        return soft.around(cast)


class Patch(NamedTuple):
    """A flat, rounded wash of colour. A sunken one looks routed into the wood."""

    colour: Colour
    radius: float = 10
    sunken: bool = False

    def render(self, width: int, height: int, scale: float) -> Picture:
        width, height = max(width, 2), max(height, 2)
        radius = _radius(self.radius, width, height, scale)
        box = Rect(0, 0, width, height)
        rim = frame("disc", radius, self.colour)
        if width * height <= _SMALL_PATCH:
            whole = Surface(box.size, pygame.SRCALPHA, rim.disc)
            whole.fill(self.colour)
            for quarter, x, y in rim.quarters(box):
                whole.blit(quarter, (x, y), special_flags=pygame.BLEND_RGBA_MIN)
            pieces = [(whole, 0, 0)]
        else:
            pieces = rim.around(box) + repeated(_wash(self.colour), box.inflate(-2 * radius, -2 * radius))
        return picture(*pieces, *(_edge("recess", radius).around(box) if self.sunken else ()))


class Outline(NamedTuple):
    colour: Colour
    radius: float = 10
    thickness: float = 2

    def render(self, width: int, height: int, scale: float) -> Picture:
        width, height = max(width, 2), max(height, 2)
        radius = _radius(self.radius, width, height, scale)
        ring = _ring(radius, max(round(self.thickness * scale), 1), self.colour)
        return picture(*ring.around(Rect(0, 0, width, height)))._replace(rim=radius)


def _edge(name: str, radius: int, tint: Colour | None = None) -> Frame:
    """These are rings, a third of their radius thick."""
    return frame(name, radius, tint, radius // 3 + 1)


def _radius(wanted: float, width: int, height: int, scale: float) -> int:
    return max(min(round(wanted * scale), width // 2, height // 2), 1)


@lru_cache(maxsize=2)  # That of a tall card is large, and the cache of pictures counts only what it holds.
def _gradient(material: str, height: int) -> Surface:
    ends, (top, bottom) = Surface((1, 3)).convert(), _GRADIENTS[material]
    for row in range(3):
        ends.set_at((0, row), pygame.Color(top).lerp(bottom, row / 2))
    return pygame.transform.scale(pygame.transform.smoothscale(ends, (1, height)), (STRIP, height))


@lru_cache(maxsize=16)
def _wash(colour: Colour) -> Surface:
    wash = Surface((STRIP, STRIP // 3)).convert_alpha()
    wash.fill(colour)
    return wash


@lru_cache(maxsize=16)
def _ring(radius: int, thickness: int, colour: Colour) -> Frame:
    ring = tinted(frame("disc", radius).disc, colour)
    if thickness < radius:
        hollow = tinted(frame("disc", radius - thickness).disc, (0, 0, 0, 255))
        ring.blit(hollow, (thickness, thickness), special_flags=pygame.BLEND_RGBA_SUB)
    return Frame(ring, thickness + 1)
