"""All that is stored. A new collection is one file here, and one line in this list."""

from typing import Any

from game.storage.collection import SET_ASIDE, Collection
from game.storage.collections import challenges, days, matches, puzzles, reminders, results, settings

ALL: tuple[Collection[Any], ...] = (
    settings.SETTINGS,
    results.RESULTS,
    results.BEST_RUNS,
    results.MILESTONES,
    days.DAYS,
    challenges.CHALLENGES,
    puzzles.SOLVED_PUZZLES,
    puzzles.RUNS,
    puzzles.ATTEMPTS,
    matches.UNFINISHED,
    matches.PAST,
    matches.WITHDRAWN,
    matches.UNSEEN,
    matches.TABLES,
    reminders.REMINDERS,
    reminders.UNDO,
    SET_ASIDE,
)
_BY_KEY = {collection.key: collection for collection in ALL}


def of_key(key: str) -> Collection[Any]:
    """The one that a group belongs to."""
    return _BY_KEY[key.partition(":")[0]]
