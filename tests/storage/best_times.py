"""The fastest win in each game, in seconds."""

from collections.abc import Sequence

from game.core.game import Game
from game.core.text.parsing import expect_int
from game.storage.collection import Collection


def _read(name: str, seconds: object, games: Sequence[Game]) -> int:
    return expect_int(seconds, name)


BEST_TIMES = Collection("best-times", _read, merge=min, examples={"code": (95, 61, 120)})
