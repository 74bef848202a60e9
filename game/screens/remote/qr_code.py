"""A QR code, as something to draw."""

from typing import NamedTuple

from pygame import Surface

from game.ui.pictures import Picture, picture

_MARGINS = 6  # In squares, both together.


class QrCode(NamedTuple):
    rows: tuple[str, ...]

    def render(self, width: int, height: int, scale: float) -> Picture:
        count = len(self.rows)
        # Whole pixels keep the edges sharp.
        step = max(min(width, height) // (count + _MARGINS), 1)
        left, top = (width - count * step) // 2, (height - count * step) // 2
        surface = Surface((width, height)).convert()
        surface.fill((255, 255, 255))
        for y, row in enumerate(self.rows):
            for x in (x for x, square in enumerate(row) if square == "1"):
                surface.fill((0, 0, 0), (left + x * step, top + y * step, step, step))
        return picture((surface, 0, 0))
