"""Measures and draws one line of text. A line that the game's font cannot write is left to the host."""

from collections.abc import Sequence
from functools import lru_cache

import pygame

from game.core.host import SystemFonts, Writing
from game.core.text.translation import LETTERS
from game.core.text.unicode import without_marks
from game.ui.pictures import Picture, picture
from game.ui.theme import Colour

_MEASURED_AT = 100
_HINTING_ALLOWANCE = 1.02
_ABOVE, _BELOW = 1.15, 0.4  # The room for any script on each side of the baseline, in ems.

_font_paths: list[str] = []
_system: SystemFonts | None = None


def use_fonts(regular: str, bold: str, system: SystemFonts | None = None) -> None:
    global _system
    if system and system is _system:  # A second copy of the game, on the same host.
        return
    pygame.font.init()
    _font_paths[:], _system = (regular, bold), system
    _font.cache_clear()


@lru_cache(maxsize=2048)
def ems(word: str, bold: bool) -> float:
    if _system and not LETTERS.issuperset(word):
        width = _system.width(word, bold, _MEASURED_AT)
    else:
        width = _font(bold, _MEASURED_AT).size(without_marks(word))[0]
    return width / _MEASURED_AT * _HINTING_ALLOWANCE


def draw_line(line: str, bold: bool, pixels: int, colour: Colour) -> Picture:
    """It is placed from the left end of its baseline."""
    if _system and not LETTERS.issuperset(line):
        above = round(_ABOVE * pixels)
        box = 0, -above, int(_system.width(line, bold, pixels)) + 1, above + round(_BELOW * pixels)
        return picture(writings=(Writing(line, bold, pixels, colour, box, above),))
    font, line = _font(bold, pixels), without_marks(line)
    if not font.size(line)[0]:
        return picture()
    return picture((font.render(line, True, colour).convert_alpha(), 0, -font.get_ascent()))


def write(writings: Sequence[Writing]) -> None:
    if _system and writings:
        _system.write(writings)


@lru_cache(maxsize=32)
def _font(bold: bool, pixels: int) -> pygame.font.Font:
    return pygame.font.Font(_font_paths[bold], pixels)
