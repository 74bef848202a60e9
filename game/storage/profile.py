"""All that one player has stored. Saves hold secrets, so no board is handed this."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.game import Game
from game.storage import days, results
from game.storage.saves import Saves
from game.storage.store import Store


class Profile(NamedTuple):
    store: Store
    games: Sequence[Game]
    saves: Saves

    def results(self) -> list[results.ResultLine]:
        return results.load(self.store, self.games)

    def days(self) -> days.Days:
        return days.load(self.store, self.games)
