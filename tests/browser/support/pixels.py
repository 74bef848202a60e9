"""Telling pieces apart by the pixels of the canvas."""

import math
from statistics import median

from PIL import ImageChops


def ring_colour(picture, radius, across=0.5):
    """The usual colour on a ring round a piece's symbol. The radius is a share of the piece's size."""
    size = min(picture.size) if across == 0.5 else min(picture.width / 4, picture.height)
    x, y = picture.width * across, picture.height / 2
    angles = (math.tau * step / 24 for step in range(24))
    points = ((x + radius * size * math.cos(angle), y + radius * size * math.sin(angle)) for angle in angles)
    return tuple(map(median, zip(*(picture.getpixel((int(x), int(y))) for x, y in points), strict=True)))


def tray_colours(visitor):
    colours = {symbol: ring_colour(visitor.picture(symbol), 0.28) for symbol in "12345678"}
    assert hue(colours["1"]) == "red" and hue(colours["6"]) == "blue"
    return colours


def pegs_in(picture, tray, places=4):
    """The row that a picture shows, with "?" for a place that has the colour of no peg."""
    seen = (ring_colour(picture, 0.28, (place + 0.5) / places) for place in range(places))
    nearest = (min((math.dist(colour, known), symbol) for symbol, known in tray.items()) for colour in seen)
    return "".join(symbol if distance < 35 else "?" for distance, symbol in nearest)


def hue(colour):
    red, green, blue = colour
    return "red" if red > 2 * green else "blue" if blue > red + 40 else "plain"


def pin_in(picture):
    """Returns "red", "blue", "bare", or None for an open hole."""
    if sum(ring_colour(picture, 0.04)) < 250:
        return None
    return hue(ring_colour(picture, 0.2)).replace("plain", "bare")


def same(one, other):
    return one.size == other.size and ImageChops.difference(one, other).getbbox() is None


def grey_difference(one, other):
    """The share of pixels that differ clearly once the colour is gone."""
    counts = ImageChops.difference(one.convert("L"), other.convert("L").resize(one.size)).histogram()
    return sum(counts[48:]) / sum(counts)
