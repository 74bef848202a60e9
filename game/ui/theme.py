"""Colours. Wood, paper and brass are the same in both themes; the felt and what lies on it change."""

from typing import NamedTuple

Colour = tuple[int, ...]

INK: Colour = (54, 32, 14)
FADED_INK: Colour = (76, 46, 20)
CREAM: Colour = (251, 244, 228)
GOLD: Colour = (242, 193, 78)
ALARM: Colour = (150, 24, 20)
WHITE: Colour = (255, 255, 255)


class Theme(NamedTuple):
    name: str
    felt_centre: Colour
    felt_edge: Colour
    text: Colour
    soft_text: Colour
    warning: Colour
    chip: Colour  # A translucent patch on the felt.


DARK = Theme(
    "dark",
    (31, 92, 75),
    (11, 36, 31),
    (246, 239, 223),
    (207, 226, 211),
    (255, 214, 130),
    (2, 18, 14, 105),
)
LIGHT = Theme(
    "light",
    (140, 208, 176),
    (66, 156, 132),
    (10, 28, 22),
    (14, 40, 32),
    (104, 10, 8),
    (255, 252, 236, 150),
)
