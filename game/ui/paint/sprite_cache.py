"""The pictures that were drawn lately, kept for when they are wanted again."""

from collections import Counter

from pygame import Surface

from game.ui.nodes import Look
from game.ui.pictures import Picture
from game.ui.text import Text

# In screens, of which the wood takes one. The sentences of a match come and go,
# and must not push out the title and the boards.
_ROOM_FOR_LASTING, _ROOM_FOR_PASSING = 3.6, 0.15
_SMALLEST_SCREEN = 1_000_000  # A small one shows as many things as a large one.
_OVERHEAD = 50  # Of a picture and of each piece, in pixels.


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
        self._users: Counter[Surface] = Counter()  # Pictures share surfaces, which count once.

    def get(self, key: object) -> Picture | None:
        if picture := self._pictures.pop(key, None):
            self._pictures[key] = picture
        return picture

    def put(self, key: object, picture: Picture) -> None:
        self._count(picture, 1)
        while self._pictures and self._room < 0:
            self._count(self._pictures.pop(next(iter(self._pictures))), -1)
        self._pictures[key] = picture

    def _count(self, picture: Picture, change: int) -> None:
        """It has come, or gone."""
        pixels = _OVERHEAD * (len(picture.pieces) + 1)
        for surface in {piece.get_abs_parent() for piece, _, _ in picture.pieces}:
            users = self._users.pop(surface, 0)
            if users + change:
                self._users[surface] = users + change
            if not users or not users + change:
                pixels += surface.get_width() * surface.get_height()
        self._room -= change * pixels
