"""Type. Text wraps and shrinks to fit its box, and is cut with an ellipsis only as a last resort."""

from functools import lru_cache
from typing import NamedTuple

import pygame

from game.ui.pictures import Picture, picture
from game.ui.theme import INK, Colour

TITLE, HEADING, BODY, SMALL, SMALLEST = 24, 19, 16, 14, 11
LEADING = 1.2
_MEASURED_AT = 100
_HINTING_ALLOWANCE = 1.02
_BASELINE = 0.93  # From the top of a line, in ems: this centres digits and capitals.

_font_paths: list[str] = []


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

    def height(self, width: float) -> float:
        return len(_wrap(self.text, self.bold, width / self.size, True)) * self.size * LEADING + 1

    def render(self, width: int, height: int, scale: float) -> Picture:
        size, lines, _ = self.fit(width / scale, height / scale)
        em = size * scale
        font = _font(self.bold, max(round(em), 1))
        top = (height - len(lines) * em * LEADING) * self.rise
        pieces = []
        for index, line in enumerate(lines):
            if line and font.size(line)[0]:
                drawn = font.render(line, True, self.colour).convert_alpha()
                y = top + em * (index * LEADING + _BASELINE) - font.get_ascent()
                pieces.append((drawn, round((width - drawn.get_width()) * self.align), round(y)))
        return picture(*pieces)


def use_fonts(regular: str, bold: str) -> None:
    pygame.font.init()
    _font_paths[:] = regular, bold
    _font.cache_clear()


def plain(text: str) -> str:
    """Someone's text without what a font cannot take: control characters and broken pairs."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


@lru_cache(maxsize=32)
def _font(bold: bool, pixels: int) -> pygame.font.Font:
    return pygame.font.Font(_font_paths[bold], pixels)


@lru_cache(maxsize=2048)
def _ems(word: str, bold: bool) -> float:
    return _font(bold, _MEASURED_AT).size(word)[0] / _MEASURED_AT * _HINTING_ALLOWANCE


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
            return Fit(size, (*lines[: room - 1], lines[room - 1][:-2] + "…"), False)
        size -= max(1, size // 16)


def _evened(text: str, bold: bool, ems: float, lines: list[str]) -> list[str]:
    """As many lines, of about one length: centred text looks poor with a lone word under it."""
    while len(lines) > 1 and len(narrower := _wrap(text, bold, ems := ems * 0.93, False)) == len(lines):
        lines = narrower
    return lines


def _wrap(text: str, bold: bool, ems: float, break_words: bool) -> list[str]:
    """No lines at all if a word is too long and may not be broken."""
    lines, space = [], _ems(" ", bold)
    for paragraph in text.split("\n"):
        line, used = "", 0.0
        for word in paragraph.split(" "):
            length = _ems(word, bold)
            if length > ems and not break_words:
                return []
            for part in _parts(word, bold, ems) if length > ems else (word,):
                length = _ems(part, bold)
                if line and used + space + length > ems:
                    lines.append(line)
                    line = ""
                line, used = (f"{line} {part}", used + space + length) if line else (part, length)
        lines.append(line)
    return lines


def _parts(word: str, bold: bool, ems: float) -> list[str]:
    parts, used = [""], 0.0
    for letter in word:
        used += _ems(letter, bold)
        if used > ems and parts[-1]:
            parts.append("")
            used = _ems(letter, bold)
        parts[-1] += letter
    return parts
