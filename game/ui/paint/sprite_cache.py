"""The pictures that were drawn lately, kept for when they are wanted again."""

from game.ui.looks import Slab
from game.ui.nodes import Look
from game.ui.pictures import Picture

# In screens. Sprites and text are slow to draw and small, so slabs of wood must not push them out.
_ROOM_FOR_SMALL, _ROOM_FOR_LARGE = 1.25, 0.75
_LARGE = 1 / 20
_OVERHEAD = 200


class SpriteCache:
    def __init__(self, screen_pixels: int, scale: float) -> None:
        self._scale, self._large_from = scale, _LARGE * screen_pixels
        self._small = _Pool(_ROOM_FOR_SMALL * screen_pixels)
        self._large = _Pool(_ROOM_FOR_LARGE * screen_pixels)

    def picture(self, look: Look, width: float, height: float) -> Picture:
        """The size is in layout units."""
        size = max(round(width * self._scale), 1), max(round(height * self._scale), 1)
        key = type(look), look, size
        if kept := self._small.get(key) or self._large.get(key):
            return kept
        if isinstance(look, Slab) and size[0] * size[1] > self._large_from:
            self._large.make_room(size[0] * size[1])  # First, so that it can reuse the memory.
        drawn = look.render(*size, self._scale)
        (self._large if _pixels(drawn) > self._large_from else self._small).put(key, drawn)
        return drawn


class _Pool:
    def __init__(self, room: float) -> None:
        self._room = room
        self._pictures: dict[object, Picture] = {}  # The least lately used first.

    def get(self, key: object) -> Picture | None:
        if picture := self._pictures.pop(key, None):
            self._pictures[key] = picture
        return picture

    def put(self, key: object, picture: Picture) -> None:
        self.make_room(pixels := _pixels(picture))
        self._pictures[key], self._room = picture, self._room - pixels

    def make_room(self, pixels: int) -> None:
        while self._pictures and self._room < pixels:
            self._room += _pixels(self._pictures.pop(next(iter(self._pictures))))


def _pixels(picture: Picture) -> int:
    return sum(piece.get_width() * piece.get_height() for piece, _, _ in picture.pieces) + _OVERHEAD
