"""What an import would change. It only adds, and leaves a note by which it can be undone."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from game.core.jobs import Job, Meter
from game.play.saved import SavedMatch
from game.storage import collections, save_format
from game.storage.backup.copies import ProfileCopy
from game.storage.backup.imports import Backup
from game.storage.backup.merging import merging
from game.storage.collection import SET_ASIDE, Entries, digest
from game.storage.collections import device, results
from game.storage.collections.device import UNDO, Changes
from game.storage.collections.matches import PAST, StoredMatch, as_stored
from game.storage.collections.settings import SETTINGS
from game.storage.profile import Profile
from game.storage.store import Store

_SAME_MATCH = ("game", "rules", "players", "first", "moves")


class Plan(NamedTuple):
    draft: Store
    revision: int  # Of the store that it was made from.
    changes: dict[str, Changes]  # By the key of a group.

    def counts(self) -> Counter[str]:
        """How many entries it adds or improves, by the key of their collection."""
        keys = (key for key, group in self.changes.items() for after, *_ in group.values() if after)
        return Counter(collections.of_key(key).key for key in keys)


def as_own(backup: Backup, profile: Profile, meter: Meter) -> Job[Plan]:
    store, copy = profile.store, backup.copy
    is_fresh = all(store.is_empty(each) for each in collections.EXPORTED if each is not SET_ASIDE)
    copy.of(SETTINGS).pop("relays", None)
    if not is_fresh:
        copy.of(SETTINGS).clear()
    return _planning(copy, profile, meter, backup.profile if is_fresh else "")


def as_a_guest(matches: Iterable[StoredMatch], profile: Profile, meter: Meter) -> Job[Plan]:
    """Somebody else's finished matches can be looked at, and nothing of theirs counts."""
    copy = ProfileCopy(profile.games)
    copy.of(PAST).update((match.name, match.with_notes(imported=True)) for match in matches)
    return _planning(copy, profile, meter)


def finding(saved: SavedMatch, profile: Profile) -> Job[SavedMatch | None]:
    """Among the past matches. A record with no id goes by its content."""
    match = as_stored(saved)
    for group in profile.store.groups(PAST) if saved.id.startswith(save_format.NAMELESS) else ():
        for name, each in group.items():
            if all(each.fields.get(field) == match.fields[field] for field in _SAME_MATCH):
                return profile.open(PAST, name)
        yield
    return profile.open(PAST, match.name)


def undoing(profile: Profile, meter: Meter) -> Job[Plan]:
    """What has changed since the import stays as it is."""
    revision, draft = profile.store.revision, profile.store.draft()
    for key, changes in meter.through(list(draft.load(UNDO).items())):
        collection = collections.of_key(key)
        for name, (after, *before) in changes.items():
            if _fingerprint(key, draft.entries(key), name) != after:
                continue
            if before:
                draft.put(collection, name, collection.read(name, before[0], draft.games))
            else:
                draft.remove(collection, name)
        draft.remove(UNDO, key)
        yield
    results.note_milestones(draft, (yield from results.loading(draft)).lines)
    return Plan(draft, revision, {})


def _planning(copy: ProfileCopy, profile: Profile, meter: Meter, new_id: str = "") -> Job[Plan]:
    store = profile.store
    revision, draft, changes = store.revision, store.draft(), dict[str, Changes]()
    yield from merging(profile._replace(store=draft), copy, meter)
    if new_id:
        device.change(draft, profile=new_id)
    for key, after in sorted(draft.changed.items()):
        before = store.entries(key)
        changes[key] = {
            name: [_fingerprint(key, after, name), *([before[name]] if name in before else [])]
            for name in sorted(before.keys() | after.keys())
            if before.get(name, ...) != after.get(name, ...)
        }
        yield
    if changes := {key: each for key, each in changes.items() if each}:
        for key in list(draft.load(UNDO)):
            draft.remove(UNDO, key)
        for key, each in changes.items():
            draft.put(UNDO, key, each)
    return Plan(draft, revision, changes)


def _fingerprint(key: str, entries: Entries, name: str) -> str:
    """Nothing for an entry that is not there. A result that has only been rated since has not changed."""
    if name not in entries:
        return ""
    entry, is_result = entries[name], collections.of_key(key) is results.RESULTS
    return digest(entry[:3] if is_result and isinstance(entry, list) else entry)
