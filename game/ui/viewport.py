"""The window, and how layout units map onto it."""

from typing import NamedTuple

from game.ui.box import GAP, Box

# Long and short side. Layouts are made for the sizes between these two, and zoomed beyond them.
_SMALLEST = (568, 320)
_LARGEST_TALL = (780, 420)
_LARGEST_WIDE = (1000, 620)
# A browser's own zoom makes the window smaller in CSS pixels, so a layout that grew with it would undo that.
IN_A_PAGE = 1 / 3
_MOST_PIXELS = 7680 * 4320


class Viewport(NamedTuple):
    width: float  # In CSS pixels.
    height: float
    ratio: float = 1
    insets: tuple[float, ...] = (0, 0, 0, 0)  # Notches: top, right, bottom, left.
    dark: bool = True
    reduced_motion: bool = False
    growth: float = IN_A_PAGE  # The zoom of a large window is its size to this power.

    @property
    def density(self) -> float:
        """Canvas pixels to a CSS pixel."""
        return float(min(self.ratio, (_MOST_PIXELS / max(self.width * self.height, 1)) ** 0.5))

    @property
    def pixels(self) -> tuple[int, int]:
        return max(int(self.width * self.density + 0.5), 1), max(int(self.height * self.density + 0.5), 1)

    def room(self, banner: float = 0) -> tuple[Box, float, bool]:
        """The area to lay out, the zoom, and whether it is wide. A banner adds its height to the least."""
        top, right, bottom, left = self.insets
        w, h = max(self.width - left - right, 1), max(self.height - top - bottom, 1)
        wide = w >= 1.2 * h
        least_w, least_h = _SMALLEST if wide else _SMALLEST[::-1]
        most_w, most_h = _LARGEST_WIDE if wide else _LARGEST_TALL[::-1]
        zoom = min(w / least_w, h / (least_h + banner), max(1, min(w / most_w, h / most_h)) ** self.growth)
        area = Box(left / zoom, top / zoom, w / zoom, h / zoom)
        margin = 2 * GAP if min(area.w, area.h) >= 500 else GAP
        return area.inset(margin).at_most(*((1120, 760) if wide else (560, 900))), zoom, wide
