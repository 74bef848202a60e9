"""Type. Text wraps and shrinks to fit its box, and is cut with an ellipsis only as a last resort."""

import re
from functools import lru_cache
from typing import NamedTuple

from game.core.text import unicode
from game.ui import letters
from game.ui.pictures import Picture, moved, picture
from game.ui.theme import INK, Colour

TITLE, HEADING, BODY, SMALL, SMALLEST = 24, 19, 16, 14, 11
LEADING = 1.2
_BASELINE = 0.93  # From the top of a line, in ems: this centres digits and capitals.
_WORD = re.compile(r"(?:[0-9A-Z] ){2,4}[0-9A-Z]\b[^ ]*|[^ ]+")  # A row such as "1 2 3 4" counts as one.


class Fit(NamedTuple):
    size: float
    lines: tuple[str, ...]
    whole: bool


class Text(NamedTuple):
    text: str
    size: float = BODY
    colour: Colour = INK
    bold: bool = False
    align: float = 0.5  # 0 is left and 1 is right.
    rise: float = 0.5  # 0 is top and 1 is bottom.

    def fit(self, width: float, height: float) -> Fit:
        return _fit(self.text, self.size, self.bold, self.align == 0.5, round(width), round(height))

    @property
    def width(self) -> float:
        """On one line."""
        return letters.ems(self.text, self.bold) * self.size

    def height(self, width: float) -> float:
        return len(_wrap(self.text, self.bold, width / self.size, True)) * self.size * LEADING + 1

    def render(self, width: int, height: int, scale: float) -> Picture:
        size, lines, _ = self.fit(width / scale, height / scale)
        em = size * scale
        top = (height - len(lines) * em * LEADING) * self.rise
        pieces, writings = [], []
        for index, line in enumerate(unicode.carried_over(lines)):
            drawn = letters.draw_line(line, self.bold, max(round(em), 1), self.colour)
            left = round((width - drawn.bounds.w) * self.align)
            baseline = round(top + em * (index * LEADING + _BASELINE))
            pieces += [(piece, left + x, baseline + y) for piece, x, y in drawn.pieces]
            writings += [moved(each, left, baseline) for each in drawn.writings]
        return picture(*pieces, writings=tuple(writings))


@lru_cache(maxsize=512)
def _fit(text: str, size: float, bold: bool, even: bool, width: int, height: int) -> Fit:
    while True:
        smallest = size - 1 < SMALLEST
        lines = _wrap(text, bold, width / size, smallest)
        room = max(int((height + 1) / (size * LEADING)), smallest)
        if lines and len(lines) <= room:
            if even and "\n" not in text:
                lines = _evened(text, bold, width / size, lines)
            return Fit(size, tuple(lines), " ".join(lines).split() == text.split())
        if smallest:
            return Fit(size, (*lines[: room - 1], _cut(text, lines[: room - 1], bold, width / size)), False)
        size -= max(1, size // 16)


def _cut(text: str, before: list[str], bold: bool, ems: float) -> str:
    """The line after those: as much as fits with an ellipsis."""
    for word in " ".join(before).split():
        text = text.partition(word)[2]
    rest = text.lstrip().partition("\n")[0]
    return _parts(rest, bold, ems - letters.ems("…", bold))[0].rstrip(" …") + "…"


def _evened(text: str, bold: bool, ems: float, lines: list[str]) -> list[str]:
    """As many lines, of about one length: centred text looks poor with a lone word under it."""
    while len(lines) > 1 and len(narrower := _wrap(text, bold, ems := ems * 0.93, False)) == len(lines):
        lines = narrower
    return lines


def _wrap(text: str, bold: bool, ems: float, break_words: bool) -> list[str]:
    """No lines at all if a word is too long and may not be broken."""
    lines, space = [], letters.ems(" ", bold)
    for paragraph in text.split("\n"):
        line, used = "", 0.0
        for word in _WORD.findall(paragraph):
            length = letters.ems(word, bold)
            if length > ems and not break_words:
                return []
            for part in _parts(word, bold, ems) if length > ems else (word,):
                length = letters.ems(part, bold)
                if line and used + space + length > ems:
                    lines.append(line)
                    line = ""
                line, used = (f"{line} {part}", used + space + length) if line else (part, length)
        lines.append(line)
    return lines


def _parts(word: str, bold: bool, ems: float) -> list[str]:
    parts, used = [""], 0.0
    for letter in unicode.split(word):
        used += letters.ems(letter, bold)
        if used > ems and parts[-1]:
            parts.append("")
            used = letters.ems(letter, bold)
        parts[-1] += letter
    return parts
