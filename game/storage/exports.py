"""The files that a player can take away: one match, everything, or what was set aside."""

import json
from typing import Any, NamedTuple

from game.core.thinking import Meter, Thinking
from game.play.saved import SavedMatch
from game.storage import (
    days,
    document,
    ledger,
    puzzle_progress,
    record_format,
    results_format,
    save_format,
    settings,
)
from game.storage.profile import Profile
from game.storage.store import SET_ASIDE, VERSION, Store, as_text

EVERYTHING = "everything"


class Export(NamedTuple):
    text: str
    left_out: int  # The oldest past matches, if with them the file would be too large to import.


def of_match(saved: SavedMatch) -> str:
    return _record_text(save_format.to_fields(saved))


def without_secrets(saved: SavedMatch) -> str:
    """A plain record, in which what is still being guessed at is written as unseen."""
    record = saved.record
    red, blue = (
        {at: secret for at, secret in own.items() if at < record.match.stage} for own in record.secrets
    )
    return _record_text(record_format.to_fields(record._replace(secrets=(red, blue))))


def _record_text(fields: dict[str, Any]) -> str:
    spaced = json.dumps(fields, indent=1) + "\n"
    return spaced if len(spaced) <= document.MOST_BYTES else as_text(fields) + "\n"


def of_everything(profile: Profile, unfinished: list[SavedMatch], meter: Meter) -> Thinking[Export]:
    store, games, saves = profile
    past = []
    for key in meter.through(saves.past.latest_first()):
        if saved := (yield from saves.past.loading(key)):
            past.append(save_format.to_fields(saved))
        yield
    results = yield from results_format.loading(store, games)
    yield
    parts: dict[str, Any] = {
        "settings": settings.load(store, games).to_fields(),
        results_format.LATEST: results_format.latest_lists(results),
        results_format.LIFETIME: results_format.lifetime_fields(results),
        "daily": days.to_fields((yield from days.loading(store, games))),
        ledger.KEY: ledger.to_fields((yield from ledger.loading(store, games))),
        puzzle_progress.KEY: puzzle_progress.to_fields(store),
        "unfinished": [save_format.to_fields(saved) for saved in unfinished],
        "past": past[::-1],
    }
    yield
    while len(text := as_text({EVERYTHING: parts}) + "\n") > document.MOST_BYTES and parts["past"]:
        del parts["past"][0]
        yield
    return Export(text, len(past) - len(parts["past"]))


def of_set_aside(store: Store) -> str:
    texts = {key.removeprefix(SET_ASIDE): store.read(key) for key in store.names(SET_ASIDE)}
    return json.dumps({"version": VERSION, "set_aside": texts}, indent=1) + "\n"
