"""The pictures that were drawn lately, kept for when they are wanted again."""

from game.ui.nodes import Look
from game.ui.pictures import Picture
from game.ui.text import Text

# In screens. The sentences of a match come and go, and must not push out the title and the boards.
_ROOM_FOR_LASTING, _ROOM_FOR_PASSING = 1.6, 0.2
_SMALLEST_SCREEN = 1_000_000  # A small one shows as many things as a large one.
_OVERHEAD = 50  # Of a piece, in pixels.


class SpriteCache:
    def __init__(self, screen_pixels: int, scale: float) -> None:
        self._scale, screen = scale, max(screen_pixels, _SMALLEST_SCREEN)
        self._lasting = _Pool(_ROOM_FOR_LASTING * screen)
        self._passing = _Pool(_ROOM_FOR_PASSING * screen)

    def picture(self, look: Look, width: float, height: float, opens_scene: bool) -> Picture:
        """The size is in layout units."""
        size = max(round(width * self._scale), 1), max(round(height * self._scale), 1)
        key = type(look), look, size
        if kept := self._lasting.get(key) or self._passing.get(key):
            return kept
        drawn = look.render(*size, self._scale)
        (self._passing if isinstance(look, Text) and not opens_scene else self._lasting).put(key, drawn)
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
        self._room -= _pixels(picture)
        while self._pictures and self._room < 0:
            self._room += _pixels(self._pictures.pop(next(iter(self._pictures))))
        self._pictures[key] = picture


def _pixels(picture: Picture) -> int:
    """Those of its own. A part of another surface is shared."""
    own = {piece for piece, _, _ in picture.pieces if piece.get_parent() is None}
    return sum(piece.get_width() * piece.get_height() for piece in own) + _OVERHEAD * (
        len(picture.pieces) + 4
    )
