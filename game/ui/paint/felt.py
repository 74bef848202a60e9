"""The table."""

import pygame
from pygame import Surface

from game.ui.theme import DARK, LIGHT, Theme

_LIGHT_GRID = 20
_NAP_TILE = 96
_MOST_FIBRES = 700_000
# The bytes of a large power are as good as random. Worked out on import, they come with the snapshot.
_POWER = (7 ** (3 * _NAP_TILE**2)).to_bytes(2 * _NAP_TILE**2, "little")
_NOISE = _POWER[: _NAP_TILE**2].translate(bytes(range(6)) * 42 + bytes(4))
del _POWER


def felt(size: tuple[int, int], density: float, theme: Theme) -> Surface:
    # Fibres are a whole number of pixels wide, and never finer than the eye can tell.
    fibre = max(round(density), 1, int((size[0] * size[1] / _MOST_FIBRES) ** 0.5))
    width, height = size[0] // fibre + 1, size[1] // fibre + 1
    light = pygame.image.frombytes(_LIGHTS[theme.name], (_LIGHT_GRID, _LIGHT_GRID), "RGB").convert()
    cloth, nap = pygame.transform.smoothscale(light, (width, height)), _nap()
    for x in range(0, width, _NAP_TILE):
        for y in range(0, height, _NAP_TILE):
            cloth.blit(nap, (x, y), special_flags=pygame.BLEND_RGB_SUB)
    return pygame.transform.scale(cloth, (width * fibre, height * fibre)) if fibre > 1 else cloth


def _light(theme: Theme) -> bytes:
    light, centre = bytearray(), pygame.Color(theme.felt_centre)
    for y in range(_LIGHT_GRID):
        for x in range(_LIGHT_GRID):
            away = (x / (_LIGHT_GRID - 1) - 0.44) ** 2 + (y / (_LIGHT_GRID - 1) - 0.4) ** 2
            light.extend(tuple(centre.lerp(theme.felt_edge, min(away * 1.7, 1)))[:3])
    return bytes(light)


_LIGHTS = {theme.name: _light(theme) for theme in (DARK, LIGHT)}


def _nap() -> Surface:
    grey = bytearray(3 * len(_NOISE))
    grey[0::3] = grey[1::3] = grey[2::3] = _NOISE
    return pygame.image.frombytes(bytes(grey), (_NAP_TILE, _NAP_TILE), "RGB").convert()
