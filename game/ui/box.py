"""Rectangles for layout, in layout units: CSS pixels divided by the zoom."""

from typing import NamedTuple

GAP = 8
TOUCH = 44  # The least size of a button.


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

    def rows(self, count: int, gap: float = GAP) -> list["Box"]:
        h = (self.h - gap * (count - 1)) / count
        return [Box(self.x, self.y + index * (h + gap), self.w, h) for index in range(count)]
