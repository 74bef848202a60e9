"""The beech texture. The grain runs across, so it needs few pixels in that direction."""

from pathlib import Path

import numpy
from numpy.typing import NDArray
from PIL import Image

WIDTH, HEIGHT = 320, 768
SHADES = 28
DARKEST, LIGHTEST = (196, 146, 88), (240, 208, 156)


def write_grain(path: Path) -> None:
    chance = numpy.random.default_rng(7)

    def noise(across: int, down: int) -> NDArray[numpy.float32]:
        coarse = Image.fromarray(chance.standard_normal((down, across), dtype=numpy.float32))
        return numpy.asarray(coarse.resize((WIDTH, HEIGHT), Image.Resampling.BICUBIC))

    years = numpy.linspace(0, 34, HEIGHT)[:, None] + 1.1 * noise(4, 7) + 0.16 * noise(9, 22)
    late_wood = (years % 1) ** 3 * (0.75 + 0.3 * noise(5, 30))
    rays = numpy.clip(noise(130, 560) - 1.55, 0, 1)
    tone = 0.72 - 0.3 * late_wood + 0.06 * noise(3, 12) + 0.055 * noise(12, 420) - 0.4 * rays
    picture = Image.fromarray((numpy.clip(tone, 0, 1) * (SHADES - 1)).round().astype(numpy.uint8))
    picture.putpalette(numpy.linspace(DARKEST, LIGHTEST, SHADES).round().astype(numpy.uint8).tobytes())
    picture.save(path, optimize=True)
