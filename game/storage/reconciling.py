"""What to keep when another tab has stored a value while this tab's own was waiting for storage."""

from collections.abc import Sequence
from typing import Any

from game.core.game import Game
from game.core.phrases import Refusal
from game.core.thinking import finish
from game.storage import days, document, results_format, save_format
from game.storage.results_format import LATEST, LIFETIME
from game.storage.saves import SLOT
from game.storage.store import as_text, versioned


def reconcile(games: Sequence[Game], key: str, ours: str, theirs: str) -> str:
    try:
        joined = _joined(games, key, versioned(document.parse(theirs)), versioned(document.parse(ours)))
    except Refusal:
        return theirs
    return theirs if joined is None else as_text(joined)


def _joined(
    games: Sequence[Game], key: str, theirs: dict[str, Any], ours: dict[str, Any]
) -> dict[str, Any] | None:
    """None leaves what is stored."""
    if key == days.KEY:
        return days.to_fields(days.merged(*(finish(days.reading(each, games)) for each in (ours, theirs))))
    if key == LIFETIME:
        stored, waiting = (finish(results_format.read_lifetime(each, games)) for each in (theirs, ours))
        return results_format.lifetime_fields(stored.merged(waiting))
    if key == LATEST:
        stored, waiting = (finish(results_format.read_latest(each, games)) for each in (theirs, ours))
        return {LATEST: results_format.latest_lists(stored.merged(waiting))}
    if key.startswith(SLOT) and save_format.time_of(ours) > save_format.time_of(theirs):
        return ours
    return None
