"""The files that a player can take away: one match, everything, or what was set aside."""

import json
from collections.abc import Container
from typing import Any

from game.core.jobs import Job, Meter
from game.play.saved import SavedMatch
from game.storage import collections, document, record_format, save_format, sealing
from game.storage.collection import SET_ASIDE, Entries
from game.storage.collections.matches import UNFINISHED
from game.storage.profile import Profile
from game.storage.store import VERSION

EVERYTHING = "everything"


def of_match(saved: SavedMatch, profile: Profile) -> str:
    seal = profile.seal(saved)
    return _record_text(sealing.sealed(saved, seal) if seal else save_format.to_fields(saved))


def without_secrets(saved: SavedMatch) -> str:
    """A plain record, in which what is still being guessed at is written as unseen."""
    record = saved.record
    red, blue = (
        {at: secret for at, secret in own.items() if at < record.match.stage} for own in record.secrets
    )
    return _record_text(record_format.to_fields(record._replace(secrets=(red, blue))))


def of_everything(profile: Profile, meter: Meter, left_out: Container[str] = ()) -> Job[str]:
    """`left_out` has the ids of unfinished matches."""
    store, parts = profile.store, dict[str, Any]()
    unfinished = {saved.id: saved for saved in profile.unfinished() if saved.id not in left_out}
    exported = [(each, each.exported, Entries()) for each in collections.ALL if each.exported]
    groups = [(each, key, entries) for each, _, entries in exported for key in store.keys(each)]
    for collection, key, entries in meter.through(groups):
        for name, value in store.group(collection, key).items():
            if collection is not UNFINISHED:
                entries[name] = collection.write(value)
            elif saved := unfinished.get(value.note("id")):
                entries[name] = sealing.sealed(saved, seal) if (seal := profile.seal(saved)) else value.fields
        yield
    for _, part, entries in exported:
        outer, name = part.path.rpartition(".")[::2]
        packed = part.pack(dict(sorted(entries.items())), store.games)
        (parts.setdefault(outer, {}) if outer else parts)[name] = packed
        yield
    return _compact({"version": VERSION, "profile": profile.id(), EVERYTHING: parts})


def of_set_aside(profile: Profile) -> str:
    texts = {name: each.text for name, each in profile.store.load(SET_ASIDE).items()}
    return json.dumps({"version": VERSION, "profile": profile.id(), "set_aside": texts}, indent=1) + "\n"


def _record_text(fields: dict[str, Any]) -> str:
    spaced = json.dumps(fields, indent=1) + "\n"
    return spaced if len(spaced) <= document.MOST_BYTES else _compact(fields)


def _compact(fields: dict[str, Any]) -> str:
    return json.dumps(fields, separators=(",", ":")) + "\n"
