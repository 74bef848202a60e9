"""Rectangles for layout, in layout units: CSS pixels divided by the zoom."""

from typing import NamedTuple

GAP = 8
TOUCH = 44  # The least size of a button.

# Long and short side. Layouts are made for the sizes between these two, and zoomed beyond them.
_SMALLEST = (568, 320)
_LARGEST_TALL = (780, 420)
_LARGEST_WIDE = (1000, 620)
# A browser's own zoom makes the window smaller in CSS pixels, so a layout that grew with it would undo that.
IN_A_PAGE = 1 / 3
_MOST_PIXELS = 7680 * 4320


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.w / 2, self.y + self.h / 2

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def moved(self, across: float, down: float) -> "Box":
        return Box(self.x + across, self.y + down, self.w, self.h)

    def middle(self, w: float, h: float) -> "Box":
        return Box(self.x + (self.w - w) / 2, self.y + (self.h - h) / 2, w, h)

    def at_most(self, w: float, h: float) -> "Box":
        return self.middle(min(w, self.w), min(h, self.h))

    def square(self, share: float = 1) -> "Box":
        side = min(self.w, self.h) * share
        return self.middle(side, side)

    def to(self, last: "Box") -> "Box":
        """From this box's top left to the other's bottom right."""
        return Box(self.x, self.y, last.right - self.x, last.bottom - self.y)

    # Each cut returns the piece and then the rest.
    def cut_top(self, h: float, gap: float = GAP) -> tuple["Box", "Box"]:
        return Box(self.x, self.y, self.w, h), Box(self.x, self.y + h + gap, self.w, self.h - h - gap)

    def cut_bottom(self, h: float, gap: float = GAP) -> tuple["Box", "Box"]:
        return Box(self.x, self.bottom - h, self.w, h), Box(self.x, self.y, self.w, self.h - h - gap)

    def cut_left(self, w: float, gap: float = GAP) -> tuple["Box", "Box"]:
        return Box(self.x, self.y, w, self.h), Box(self.x + w + gap, self.y, self.w - w - gap, self.h)

    def cut_right(self, w: float, gap: float = GAP) -> tuple["Box", "Box"]:
        return Box(self.right - w, self.y, w, self.h), Box(self.x, self.y, self.w - w - gap, self.h)

    def columns(self, count: int, gap: float = GAP) -> list["Box"]:
        w = (self.w - gap * (count - 1)) / count
        return [Box(self.x + index * (w + gap), self.y, w, self.h) for index in range(count)]

    def two_lines(self, count: int) -> list["Box"]:
        """Equal cells. With an odd number the lower line is the shorter, and is centred."""
        across, (upper, lower) = -(-count // 2), self.rows(2, 0)
        lower = lower.middle(self.w / across * (count // 2), lower.h)
        return upper.columns(across, 0) + lower.columns(count // 2, 0)

    def room_for(self, height: float, gap: float = GAP) -> int:
        """How many rows of that height fit. A list shows one even if none does."""
        return max(int((self.h + gap) / (height + gap)), 1)

    def rows(self, count: int, gap: float = GAP) -> list["Box"]:
        h = (self.h - gap * (count - 1)) / count
        return [Box(self.x, self.y + index * (h + gap), self.w, h) for index in range(count)]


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
