"""What things are made of: sprites, slabs of wood, brass or paper, and translucent patches."""

from functools import cache
from typing import NamedTuple

import pygame
from pygame import Surface

from game.core.host import asset
from game.ui.pictures import Picture, Piece, disc, frame, picture, rounded, sprite, tinted
from game.ui.theme import Colour

_STAINS = {"beech": (255, 255, 255), "walnut": (122, 92, 78)}
_GRADIENTS = {"brass": ((255, 224, 132), (232, 170, 52)), "paper": ((253, 248, 235), (244, 234, 211))}
_SHEEN = {"beech": (255, 255, 255), "brass": (255, 255, 255), "walnut": (214, 158, 112)}
_GRAIN_SPAN = (900, 620)  # The layout units that the texture covers.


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
        return picture((tinted(surface, self.tint) if self.tint else surface, 0, 0))


class Slab(NamedTuple):
    """A bevelled piece that casts a shadow."""

    material: str = "beech"
    radius: float = 16
    lift: float = 8

    def render(self, width: int, height: int, scale: float) -> Picture:
        width, height = max(width, 2), max(height, 2)
        radius = _radius(self.radius, width, height, scale)
        body = self._face(width, height, scale)
        if self.material in _SHEEN:
            bevel = tinted(disc("bevel", radius), _SHEEN[self.material])
            body.blits([(piece, (x, y)) for piece, x, y in frame(bevel, width, height)])
        return picture(*self._shadow(width, height, radius, scale), *rounded(body, radius))

    def _face(self, width: int, height: int, scale: float) -> Surface:
        if self.material in _GRADIENTS:
            ends = Surface((1, 3)).convert()
            top, bottom = _GRADIENTS[self.material]
            for row in range(3):
                ends.set_at((0, row), pygame.Color(top).lerp(bottom, row / 2))
            return pygame.transform.scale(pygame.transform.smoothscale(ends, (1, height)), (width, height))
        grain = _grain()
        cut = grain.get_rect()
        cut.w = min(max(round(cut.w * width / scale / _GRAIN_SPAN[0]), 2), cut.w)
        cut.h = min(max(round(cut.h * height / scale / _GRAIN_SPAN[1]), 2), cut.h)
        cut.center = grain.get_rect().center
        plank = grain.subsurface(cut)
        if self.material != "beech":
            plank = tinted(plank, _STAINS[self.material])
        # Across the grain every pixel counts. Along it, one for each layout unit is as good and much faster.
        narrow = pygame.transform.smoothscale(plank, (max(round(width / max(scale, 1)), 1), height))
        return pygame.transform.scale(narrow, (width, height))

    def _shadow(self, width: int, height: int, radius: int, scale: float) -> list[Piece]:
        spread = round(self.lift * scale)
        if not spread:
            return []
        size = width + 2 * spread, height + 2 * spread
        soft = disc("shadow", min(radius + 2 * spread, min(size) // 2))
        return [(piece, x - spread * 3 // 4, y - spread // 2) for piece, x, y in frame(soft, *size)]


class Patch(NamedTuple):
    """A flat, rounded wash of colour. A sunken one looks routed into the wood."""

    colour: Colour
    radius: float = 10
    sunken: bool = False

    def render(self, width: int, height: int, scale: float) -> Picture:
        width, height = max(width, 2), max(height, 2)
        radius = _radius(self.radius, width, height, scale)
        pieces = frame(tinted(disc("disc", radius), self.colour), width, height, filled=True)
        return picture(*pieces, *(frame(disc("recess", radius), width, height) if self.sunken else ()))


class Outline(NamedTuple):
    colour: Colour
    radius: float = 10
    thickness: float = 2

    def render(self, width: int, height: int, scale: float) -> Picture:
        width, height = max(width, 2), max(height, 2)
        radius = _radius(self.radius, width, height, scale)
        ring, thickness = tinted(disc("disc", radius), self.colour), max(round(self.thickness * scale), 1)
        if thickness < radius:
            hollow = tinted(disc("disc", radius - thickness), (0, 0, 0, 255))
            ring.blit(hollow, (thickness, thickness), special_flags=pygame.BLEND_RGBA_SUB)
        return picture(*frame(ring, width, height))._replace(rim=radius)


def _radius(wanted: float, width: int, height: int, scale: float) -> int:
    return max(min(round(wanted * scale), width // 2, height // 2), 1)


@cache
def _grain() -> Surface:
    return pygame.image.load(asset("textures", "beech.png")).convert()
