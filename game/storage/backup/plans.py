"""What an import would change. It only adds, and leaves a note by which it can be undone."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from game.core.jobs import Job, Meter
from game.play.saved import SavedMatch
from game.storage import collections, save_format
from game.storage.backup.copies import ProfileCopy
from game.storage.backup.imports import Backup
from game.storage.backup.merging import merging
from game.storage.collection import SET_ASIDE, Collection, Entries, digest
from game.storage.collections import device, results
from game.storage.collections.device import UNDO, Changes
from game.storage.collections.matches import PAST, StoredMatch, as_stored
from game.storage.collections.settings import SETTINGS
from game.storage.profile import Profile
from game.storage.store import Store, Texts

_SAME_MATCH = ("game", "rules", "players", "first", "moves")


class Plan:
    """It can be told to the player at once, and adopted when `rest` is done."""

    texts: Texts

    def __init__(self, store: Store, revision: int, draft: Store, changes: dict[str, list[str]]) -> None:
        self.revision = revision  # Of the store that it was made from.
        self.changes = changes  # The names of entries, by the key of their group.
        self.rest = self._completing(store, draft)
        self.counts = Counter[str]()  # How many entries it adds or improves, by the key of their collection.
        for key, names in changes.items():
            self.counts[collections.of_key(key).key] += len(draft.entries(key).keys() & names)

    def _completing(self, store: Store, draft: Store) -> Job[None]:
        if self.changes:
            yield from _noting_undo(store, draft, self.changes)
        self.texts = yield from draft.as_texts()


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
            if _fingerprint(collection, draft.entries(key), name) != after:
                continue
            if before:
                draft.put(collection, name, collection.read(name, before[0], draft.games))
            else:
                draft.remove(collection, name)
        draft.remove(UNDO, key)
        yield
    results.note_milestones(draft, (yield from results.loading(draft)).lines)
    return Plan(profile.store, revision, draft, {})


def _planning(copy: ProfileCopy, profile: Profile, meter: Meter, new_id: str = "") -> Job[Plan]:
    store = profile.store
    revision, draft, changes = store.revision, store.draft(), dict[str, list[str]]()
    yield from merging(profile._replace(store=draft), copy, meter)
    if new_id:
        device.change(draft, profile=new_id)
    for key, after in sorted(draft.changed.items()):
        before = store.entries(key)
        names = [name for name, entry in after.items() if before.get(name, ...) != entry]
        if names := [*names, *(before.keys() - after.keys())]:
            changes[key] = names
        yield
    return Plan(store, revision, draft, changes)


def _noting_undo(store: Store, draft: Store, changes: dict[str, list[str]]) -> Job[None]:
    for key in list(draft.load(UNDO)):
        draft.remove(UNDO, key)
    for key, names in changes.items():
        collection, before, after = collections.of_key(key), store.entries(key), draft.entries(key)
        note: Changes = {name: [_fingerprint(collection, after, name)] for name in sorted(names)}
        for name in note.keys() & before.keys():
            note[name].append(before[name])
        draft.put(UNDO, key, note)
        yield


def _fingerprint(collection: Collection[Any], entries: Entries, name: str) -> str:
    """Nothing for an entry that is not there. A result that has only been rated since has not changed."""
    if name not in entries:
        return ""
    entry, is_result = entries[name], collection is results.RESULTS
    return digest(entry[:3] if is_result and isinstance(entry, list) else entry)
