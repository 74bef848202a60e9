"""The one merge. It takes another copy into a draft of the profile, which is then adopted whole."""

from collections import defaultdict
from itertools import product
from typing import Any

from game.core.jobs import Job, Meter
from game.storage import collections
from game.storage.backup.copies import ProfileCopy
from game.storage.collections import results
from game.storage.collections.device import DEVICE_STATE
from game.storage.collections.matches import PAST, UNFINISHED, WITHDRAWN
from game.storage.collections.results import BEST_RUNS, RESULTS, Results
from game.storage.profile import COUNTED, Profile
from game.storage.store import Store

_NAMES_A_STEP = 1000


def merging(draft: Profile, copy: ProfileCopy, meter: Meter) -> Job[None]:
    store = draft.store
    has_results = bool(copy.of(RESULTS)) or bool(copy.of(WITHDRAWN))
    own = (yield from results.loading(store)) if has_results else Results([])
    groups = yield from _in_groups(copy)
    for key in meter.through(list(groups)):
        store.add_to_group(collections.of_key(key), key, groups[key])
        yield
    for (name, withdrawn), collection in product(store.load(WITHDRAWN).items(), COUNTED):
        if (kept := store.get(collection, name)) and kept.stamp <= withdrawn:
            store.remove(collection, name)
    own_past = [each.stamp for each in copy.of(PAST).values() if not each.is_imported]
    if stamps := own_past + [line.stamp for line in copy.of(RESULTS).values()]:
        store.add(DEVICE_STATE, "latest", max(stamps))
    if has_results:
        yield from _keeping_best_runs(store, own, Results(results.in_order(copy.of(RESULTS))))
    _close_finished(draft)


def _in_groups(copy: ProfileCopy) -> Job[dict[str, dict[str, Any]]]:
    """The entries by the key of their group."""
    groups = defaultdict[str, dict[str, Any]](dict)
    for collection in collections.ALL:
        for count, (name, value) in enumerate(copy.of(collection).items(), 1):
            groups[collection.key_of(name)][name] = value
            if not count % _NAMES_A_STEP:
                yield
    return groups


def _keeping_best_runs(store: Store, *sides: Results) -> Job[None]:
    """The other side's losses may fall among a run of wins. The best run stays what it was."""
    joined = yield from results.loading(store)
    for game in store.games:
        yield
        if (best := max(side.streaks(game.name)[1] for side in sides)) > joined.streaks(game.name)[1]:
            store.put(BEST_RUNS, game.name, best)
    results.note_milestones(store, joined.lines)


def _close_finished(draft: Profile) -> None:
    """A finished match does not open again. Another way of playing its start is a match of its own."""
    store = draft.store
    for name, begun in list(store.load(UNFINISHED).items()):
        if store.get(PAST, begun.corrects) or not (saved := draft.open(UNFINISHED, name)):
            continue
        # They are played first, since a damaged ending must not close a sound match.
        ends = [
            way for at, way in store.under(PAST, name).items() if not way.is_imported and draft.open(PAST, at)
        ]
        if ends:
            if any(way.goes_on_from(begun) for way in ends):
                store.remove(UNFINISHED, name)
        elif saved.last_guess:
            draft.keep(saved)  # Version 1 did not count a finished match while it was open for correction.
        elif draft.was_finished(saved):  # Version 1 kept the score of a match that it had dropped.
            store.remove(UNFINISHED, name)
