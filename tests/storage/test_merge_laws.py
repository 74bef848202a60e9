"""Merging is idempotent, commutative and associative: for each collection, and for whole profiles.

The copies come from devices that share a past and then go their own ways. All pass through the stored text.
"""

import json
import random
from functools import cache
from itertools import combinations, permutations, product

import pytest

from game.games.registry import GAMES
from game.play.saved import Kind
from game.storage import collections
from game.storage.collections.matches import PAST, TABLES, UNFINISHED
from tests.storage import activities
from tests.support.memory_storage import Disk
from tests.support.players import Person
from tests.support.profiles import (
    day,
    export_all,
    export_of,
    finished,
    import_all,
    opened_on,
    parts_of,
    season,
)
from tests.support.tiers import full, sampled

SEEDS = range(3)
each_seed = pytest.mark.parametrize("seed", sampled(SEEDS, [0]))


@cache
def devices(seed):
    """The stored texts of three."""
    chance, first = random.Random(seed), opened_on(Disk(), seed)
    export_all(first)  # From here on the profile has an id.
    import_all(first, export_of(season(4, "2026-12-01")))
    _live(first, chance)
    others = [opened_on(Disk(dict(first.disk.texts)), 10 * seed + number) for number in (1, 2, 3)]
    for number, person in enumerate(others):
        person.host.date = day("2026-12-25", chance.randrange(2))
        person.host.seconds = chance.randrange(20_000)
        import_all(person, export_of([finished(number, day("2026-12-02", number), won=False)]))
        _live(person, chance)
    return [person.disk.texts for person in others]


def _live(person, chance):
    for pastime in chance.sample(activities.PASTIMES, len(activities.PASTIMES)):
        activities.spend(person, pastime, chance.choice(GAMES), chance)


def opened(texts):
    return opened_on(Disk(dict(texts)))


def progress(person):
    """A device keeps its own settings. The best run of wins is tested with the things that never shrink."""
    parts = parts_of(person.reload())
    del parts["settings"], parts["lifetime"]["records"]
    return parts


def merged(own, *others):
    person = opened(own)
    for other in others:
        import_all(person, export_all(opened(other)))
    return person.disk.texts


def test_the_devices_hold_every_collection_game_and_mode():
    stores = [opened(texts).profile.store for seed in SEEDS for texts in devices(seed)]
    for each in collections.ALL:
        assert each.examples or not all(store.is_empty(each) for store in stores), (
            f'Nothing tests how "{each.key}" merges. In its Collection(...), add '
            'examples={"an-entry": (one_value, another, a_third)}.'
        )
    matches = [
        each
        for store, kept in product(stores, (PAST, UNFINISHED, TABLES))
        for each in store.load(kept).values()
    ]
    found = {(each.fields["game"], Kind(each.note("kind"))) for each in matches}
    assert found >= {(game.name, kind) for game, kind in product(GAMES, Kind) if kind is not Kind.LESSON}


@pytest.mark.parametrize("collection", collections.ALL, ids=lambda each: each.key)
def test_the_laws_hold_for_the_entries_of_each_collection(collection):
    by_name, merge = {name: list(values) for name, values in collection.examples.items()}, collection.merge
    for texts in (texts for seed in SEEDS for texts in devices(seed)):
        for name, value in opened(texts).profile.store.load(collection).items():
            assert collection.read(name, json.loads(json.dumps(collection.write(value))), GAMES) == value
            by_name.setdefault(name, []).append(value)
    for copies in by_name.values():
        for a, b, c in product([each for at, each in enumerate(copies) if each not in copies[:at]], repeat=3):
            assert merge(a, a) == a
            assert merge(a, b) == merge(b, a)
            assert merge(merge(a, b), c) == merge(a, merge(b, c))


@each_seed
def test_your_own_export_changes_nothing_and_a_fresh_browser_gets_all_of_it(seed):
    for texts in devices(seed):
        person = opened(texts)
        file = export_all(person)
        assert import_all(person, file).disk.texts == texts
        assert export_all(import_all(Person(), file).reload()) == file


@each_seed
def test_a_second_import_of_a_file_changes_nothing_and_one_undo_takes_all_of_it_back(seed):
    for a, b in combinations(devices(seed), 2):
        once = merged(a, b)
        assert merged(once, b) == once != a
        assert parts_of(opened(once).press("settings", "undo-import", "undo")) == parts_of(opened(a))


@each_seed
def test_profiles_merge_to_the_same_in_any_order_and_any_grouping(seed):
    a, b, c = devices(seed)
    wanted = progress(opened(merged(a, merged(b, c))))
    for order in permutations((a, b, c)):
        assert progress(opened(merged(*order))) == wanted


@pytest.mark.parametrize("stride", [4, full(1)])
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_a_match_of_any_size_comes_back_from_its_own_export_as_itself(game, stride):
    chance, person, sizes = random.Random(0), Person(), activities.SIZES[game.name][::stride]
    for size in sizes:
        activities.spend(person, activities.against_the_computer, game, chance, size=size)
        file = export_all(person.reload())
        before = dict(person.disk.texts)
        assert import_all(person, file).disk.texts == before, size
        for saved in person.profile.unfinished():
            person.profile.discard(saved)
    assert len(person.past) > len(sizes) / 3
