"""Export and import: one match, or everything."""

import json
from typing import Any, NamedTuple

from game.core.fields import expect
from game.core.phrases import Refusal
from game.play.saved import Kind, SavedMatch
from game.storage import days, document, results, save_format, settings
from game.storage.profile import Profile
from game.storage.saves import MOST_PAST, Saves
from game.storage.store import SET_ASIDE, VERSION, Store, as_text, versioned

_MARK = "everything"


class Everything(NamedTuple):
    settings: settings.Settings
    results: list[results.ResultLine]
    days: days.Days
    unfinished: list[SavedMatch]
    past: list[SavedMatch]  # The oldest first.


def export_match(saved: SavedMatch) -> str:
    return json.dumps(save_format.to_fields(saved), indent=1) + "\n"


def export_everything(profile: Profile) -> str:
    store, games, saves = profile
    past = filter(None, map(saves.past, reversed(saves.past_keys())))
    fields = {
        "settings": settings.load(store, games).to_fields(),
        "results": results.to_lists(profile.results()),
        "daily": days.to_fields(profile.days()),
        "unfinished": [save_format.to_fields(saved) for saved in saves.unfinished()],
        "past": [save_format.to_fields(saved) for saved in past],
    }
    return as_text({_MARK: fields}) + "\n"


def export_set_aside(store: Store) -> str:
    texts = {key.removeprefix(SET_ASIDE): store.read(key) for key in store.names(SET_ASIDE)}
    return json.dumps({"version": VERSION, "set_aside": texts}, indent=1) + "\n"


def read(data: bytes, profile: Profile) -> SavedMatch | Everything:
    """Checks all of a file, and changes nothing."""
    _, games, saves = profile
    fields = document.parse(document.decode(data))
    if not isinstance(fields, dict) or _MARK not in fields:
        return saves.read(fields)
    parts = versioned(fields)[_MARK]
    expect(isinstance(parts, dict), _MARK)
    for name in ("settings", "daily"):
        expect(isinstance(parts.get(name), dict), name)
    return Everything(
        settings.from_fields(parts["settings"], games),
        results.from_fields(parts, games),
        days.from_fields(parts["daily"], games),
        _matches(parts, "unfinished", len(games) * len(Kind), saves),
        _matches(parts, "past", MOST_PAST, saves),
    )


def take_in(everything: Everything, profile: Profile) -> None:
    """Settings and unfinished matches replace those here. The rest is added."""
    store, games, saves = profile
    settings.change(store, games, everything.settings.to_fields())
    results.add(store, games, everything.results)
    days.add(store, games, everything.days)
    saves.add_past(everything.past)
    for saved in everything.unfinished:
        saves.claim(saves.slot_of(saved))
        saves.keep(saved)


def _matches(parts: dict[str, Any], name: str, most: int, saves: Saves) -> list[SavedMatch]:
    expect(isinstance(parts.get(name), list), name)
    if len(parts[name]) > most:
        raise Refusal("There are too many matches. The limit is {limit}.", limit=most)
    found = []
    for number, fields in enumerate(parts[name], 1):
        try:
            found.append(saves.read(fields))
            expect(found[-1].record.match.over == (name == "past"), name)
        except Refusal as reason:
            raise Refusal("match {number}: {reason}", number=number, reason=reason) from None
    return found
