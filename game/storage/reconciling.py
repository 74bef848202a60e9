"""What to keep when another tab has stored a value while this tab's own was waiting for storage."""

from collections.abc import Sequence
from typing import Any

from game.core.game import Game
from game.core.phrases import Refusal
from game.core.thinking import finish
from game.storage import days, document, identity, ledger, past, puzzle_progress, results_format, save_format
from game.storage.results_format import LATEST, LIFETIME
from game.storage.saves import SLOT
from game.storage.store import as_text, versioned

_Fields = dict[str, Any]


def reconcile(games: Sequence[Game], key: str, ours: str, theirs: str) -> dict[str, str]:
    try:
        values = _joined(games, key, versioned(document.parse(ours)), versioned(document.parse(theirs)))
    except Refusal:
        return {}
    return {name: as_text(fields) for name, fields in values.items()}


def _joined(games: Sequence[Game], key: str, ours: _Fields, theirs: _Fields) -> dict[str, _Fields]:
    """With nothing to write, what is stored stands."""
    if key == days.KEY:
        waiting_days, stored_days = (finish(days.reading(each, games)) for each in (ours, theirs))
        return {key: days.to_fields(days.merged(waiting_days, stored_days))}
    if key == ledger.KEY:
        waiting_entries, stored_entries = (finish(ledger.reading(each, games)) for each in (ours, theirs))
        return {key: ledger.to_fields(ledger.merged(stored_entries, waiting_entries))}
    if key == puzzle_progress.KEY:
        return {key: puzzle_progress.read_tally(theirs).merged(puzzle_progress.read_tally(ours))._asdict()}
    if key.startswith(puzzle_progress.ATTEMPT):
        return {key: puzzle_progress.later(*map(puzzle_progress.read_attempt, (theirs, ours)))._asdict()}
    if key == LIFETIME:
        waiting, stored = (finish(results_format.read_lifetime(each, games)) for each in (ours, theirs))
        return {key: results_format.lifetime_fields(stored.merged(waiting))}
    if key == LATEST:
        waiting, stored = (finish(results_format.read_latest(each, games)) for each in (ours, theirs))
        return {key: {LATEST: results_format.latest_lists(stored.merged(waiting))}}
    if key.startswith(SLOT) and save_format.time_of(ours) > save_format.time_of(theirs):
        return {key: ours}
    if key.startswith(past.PREFIX) and ours.get("moves") != theirs.get("moves"):
        other_id = identity.of_other_way(past.id_of(key), ours.get("moves"))
        return {past.key_of(past.number_of(key), other_id): save_format.with_id(ours, other_id)}
    return {}
