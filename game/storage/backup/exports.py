"""The files that a player can take away: one match, everything, or what was set aside."""

import json
from collections.abc import Container

from game.core.jobs import Job, Meter
from game.core.text.parsing import Fields, expect_object
from game.play.saved import SavedMatch
from game.storage import collections, document, record_format, save_format
from game.storage.backup.copies import ProfileCopy
from game.storage.collection import SET_ASIDE
from game.storage.collections.matches import UNFINISHED, StoredMatch
from game.storage.profile import Profile
from game.storage.store import VERSION

EVERYTHING = "everything"


def of_match(saved: SavedMatch, profile: Profile) -> str:
    return _record_text(save_format.to_fields(saved, profile.seal(saved)))


def without_secrets(saved: SavedMatch) -> str:
    """A plain record, in which what is still being guessed at is written as unseen."""
    record = saved.record
    red, blue = (
        {at: secret for at, secret in own.items() if at < record.match.stage} for own in record.secrets
    )
    return _record_text(record_format.to_fields(record._replace(secrets=(red, blue))))


def of_everything(profile: Profile, meter: Meter, left_out: Container[str] = ()) -> Job[str]:
    """`left_out` has the ids of unfinished matches."""
    store, copy, parts = profile.store, ProfileCopy(profile.games), Fields()
    unfinished = {saved.id: saved for saved in profile.unfinished() if saved.id not in left_out}
    groups = [(each, key) for each in collections.EXPORTED for key in store.keys(each)]
    for collection, key in meter.through(groups):
        for name, value in store.group(collection, key).items():
            if collection is not UNFINISHED:
                copy.of(collection)[name] = value
            elif saved := unfinished.get(value.id):
                seal = profile.seal(saved)
                copy.of(UNFINISHED)[name] = StoredMatch(save_format.to_fields(saved, seal)) if seal else value
        yield
    for collection in collections.EXPORTED:
        outer, _, name = collection.export_path.rpartition(".")
        level = expect_object(parts.setdefault(outer, {}), outer) if outer else parts
        level[name] = collection.packed(copy.of(collection), store.games)
        yield
    return _compact({"version": VERSION, "profile": profile.id(), EVERYTHING: parts})


def of_set_aside(profile: Profile) -> str:
    texts = {name: each.text for name, each in profile.store.load(SET_ASIDE).items()}
    return json.dumps({"version": VERSION, "profile": profile.id(), "set_aside": texts}, indent=1) + "\n"


def _record_text(fields: Fields) -> str:
    spaced = json.dumps(fields, indent=1) + "\n"
    return spaced if len(spaced) <= document.MOST_BYTES else _compact(fields)


def _compact(fields: Fields) -> str:
    return json.dumps(fields, separators=(",", ":"), check_circular=False) + "\n"
