"""Export and import: one match, or everything."""

import json
from typing import Any, NamedTuple

from game.core.phrases import Refusal
from game.modes import daily
from game.profile.sitting import KINDS, Sitting
from game.storage import document, results, settings
from game.storage.saves import MOST_PAST, Saves
from game.storage.store import SET_ASIDE, VERSION, Store, as_text, expect, versioned

_MARK = "everything"


class Everything(NamedTuple):
    settings: settings.Settings
    results: list[results.Result]
    days: daily.Days
    unfinished: list[Sitting]
    past: list[Sitting]  # The oldest first.


def export_match(sitting: Sitting) -> str:
    return json.dumps(sitting.to_fields(), indent=1) + "\n"


def export_everything(store: Store, saves: Saves) -> str:
    past = filter(None, map(saves.past, reversed(saves.past_keys())))
    fields = {
        "settings": settings.load(store)._asdict(),
        "results": results.load(store),
        "daily": daily.load(store),
        "unfinished": [sitting.to_fields() for sitting in saves.unfinished()],
        "past": [sitting.to_fields() for sitting in past],
    }
    return as_text({_MARK: fields}) + "\n"


def export_set_aside(store: Store) -> str:
    texts = {key.removeprefix(SET_ASIDE): store.read(key) for key in store.names(SET_ASIDE)}
    return json.dumps({"version": VERSION, "set_aside": texts}, indent=1) + "\n"


def read(data: bytes, saves: Saves) -> Sitting | Everything:
    """Checks all of a file, and changes nothing."""
    fields = document.parse(document.decode(data))
    if not isinstance(fields, dict) or _MARK not in fields:
        return saves.read(fields)
    parts = versioned(fields)[_MARK]
    expect(isinstance(parts, dict), _MARK)
    for name in ("settings", "daily"):
        expect(isinstance(parts.get(name), dict), name)
    return Everything(
        settings.from_fields(parts["settings"]),
        results.from_fields(parts),
        daily.from_fields(parts["daily"]),
        _matches(parts, "unfinished", 2 * len(KINDS), saves),
        _matches(parts, "past", MOST_PAST, saves),
    )


def take_in(everything: Everything, store: Store, saves: Saves) -> None:
    """Settings and unfinished matches replace those here. The rest is added."""
    settings.change(store, **everything.settings._asdict())
    results.add(store, everything.results)
    daily.add(store, everything.days)
    saves.add_past(everything.past)
    for sitting in everything.unfinished:
        saves.claim(sitting.slot)
        saves.keep(sitting)


def _matches(parts: dict[str, Any], name: str, most: int, saves: Saves) -> list[Sitting]:
    expect(isinstance(parts.get(name), list), name)
    if len(parts[name]) > most:
        raise Refusal("There are too many matches. The limit is {limit}.", limit=most)
    sittings = []
    for number, fields in enumerate(parts[name], 1):
        try:
            sittings.append(saves.read(fields))
            expect(sittings[-1].match.over == (name == "past"), name)
        except Refusal as reason:
            raise Refusal("match {number}: {reason}", number=number, reason=reason) from None
    return sittings
