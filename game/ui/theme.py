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
    logo: Colour
    logo_shadow: Colour


DARK = Theme(
    "dark",
    (31, 92, 75),
    (11, 36, 31),
    (246, 239, 223),
    (207, 226, 211),
    (255, 214, 130),
    (2, 18, 14, 105),
    (250, 214, 122),
    (6, 26, 21),
)
LIGHT = Theme(
    "light",
    (211, 228, 206),
    (157, 187, 163),
    (29, 43, 36),
    (40, 60, 50),
    (120, 16, 12),
    (255, 255, 250, 120),
    (84, 46, 16),
    (240, 248, 234),
)
