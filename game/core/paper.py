"""What a game puts on paper: drawings in black lines, and the words that go with them."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

THIN, THICK = 0.2, 0.5


def escaped(text: str) -> str:
    """For text between tags. Importing `html` would cost the page 23 KB."""
    return text.replace("&", "&amp;").replace("<", "&lt;")


class Drawing:
    """In millimetres. Its ink is strokes and fills, since a browser prints no backgrounds."""

    def __init__(self, width: float, height: float) -> None:
        self.width, self.height = width, height
        self._shapes: list[str] = []

    def _add(self, tag: str, text: str = "", **attributes: float | str) -> None:
        written = "".join(
            f' {name.replace("_", "-")}="{value if isinstance(value, str) else round(value, 2)}"'
            for name, value in attributes.items()
        )
        self._shapes.append(f"<{tag}{written}>{escaped(text)}</{tag}>")

    def line(self, x: float, y: float, across: float, down: float, weight: float = THIN) -> None:
        self._add("line", x1=x, y1=y, x2=x + across, y2=y + down, stroke_width=weight)

    def grid(self, x: float, y: float, columns: int, rows: int, width: float, height: float) -> None:
        """Of cells with that width and height."""
        for column in range(1, columns):
            self.line(x + column * width, y, 0, rows * height)
        for row in range(1, rows):
            self.line(x, y + row * height, columns * width, 0)
        self._add("rect", x=x, y=y, width=columns * width, height=rows * height, stroke_width=THICK)

    def bar(self, x: float, y: float, width: float, height: float) -> None:
        """Black, with round ends."""
        self._add("rect", x=x, y=y, width=width, height=height, rx=min(width, height) / 2, fill="#000")

    def dot(self, x: float, y: float, radius: float, is_full: bool) -> None:
        self._add("circle", cx=x, cy=y, r=radius, fill="#000" if is_full else "none")

    def cross(self, x: float, y: float, reach: float) -> None:
        for down in (reach, -reach):
            self.line(x - reach, y - down, 2 * reach, 2 * down, THICK)

    def text(self, x: float, y: float, text: str, size: float, anchor: str = "middle") -> None:
        """`y` is the middle of a digit."""
        self._add("text", text, x=x, y=y + size * 0.34, font_size=size, text_anchor=anchor)

    def svg(self) -> str:
        size = f'width="{self.width:g}mm" height="{self.height:g}mm"'
        view = f'viewBox="0 0 {self.width:g} {self.height:g}" preserveAspectRatio="xMinYMin"'
        return f"<svg {size} {view}>{''.join(self._shapes)}</svg>"


class Figure(NamedTuple):
    text: str
    drawing: Drawing | None = None


class Guide(NamedTuple):
    """What a newcomer needs at the top of a sheet."""

    text: str
    key: Sequence[Figure]


class Printer(Protocol):
    """For puzzles that show all their givens, so not for trails."""

    def guide(self, puzzle: Any) -> Guide:
        """The same for puzzles that can share a sheet."""

    def task(self, puzzle: Any) -> Figure: ...
    def answer(self, puzzle: Any) -> Figure: ...
    def blank(self, rules: Any) -> tuple[Guide, list[Drawing]]:
        """What one of two players needs for a match. It must fit on half a sheet."""
