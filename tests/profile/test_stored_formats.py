"""What players have stored must open whole in every later release. Never edit the samples: add new ones."""

import json
from pathlib import Path

import pytest

from game.modes import daily
from game.profile.sitting import Sitting
from game.storage import results, saves, transfer
from game.storage.store import Store
from tests.players import MemoryStorage, Person, QuietHost
from tests.tour import win_code

SAMPLES = Path(__file__).parents[1] / "samples"


def from_storage():
    host = QuietHost()
    host.storage.texts = json.loads((SAMPLES / "storage-v1.json").read_text())
    return Person(host=host)


def from_export():
    person = Person()
    person.app.open_file((SAMPLES / "everything-v1.json").read_bytes())
    return person.press("confirm", "okay")


@pytest.mark.parametrize("opened", [from_storage, from_export])
def test_version_1_opens_whole(opened):
    person = opened()
    store = person.context.store
    found = json.loads(transfer.export_everything(store, person.context.saves))["everything"]
    assert holds(found, json.loads((SAMPLES / "everything-v1.json").read_text())["everything"])
    assert (person.context.notices, person.context.settings.name) == ([], "Zoë")
    assert [result.game for result in results.load(store)] == ["code", "mass"]
    assert daily.load(store)["code"]["2026-12-25"].solved
    assert person.press("continue-code").sitting.sheet


def holds(found, frozen):
    """Later versions may add fields, but must keep every one that was there."""
    if isinstance(frozen, dict):
        return all(name in found and holds(found[name], value) for name, value in frozen.items())
    if isinstance(frozen, list):
        return len(found) == len(frozen) and all(map(holds, found, frozen))
    return found == frozen


@pytest.mark.parametrize(("padding", "kept"), [(0, saves.MOST_PAST), (100_000, 14)])
def test_the_oldest_matches_go_once_a_limit_is_passed(padding, kept):
    match = win_code(Person(games=1)).context.scene.sitting.match
    match.extras["note"] = "x" * padding
    shelf = saves.Saves(Store(MemoryStorage(), pytest.fail), lambda: 0)
    shelf.add_past([Sitting(match, seed, 0) for seed in range(kept + 3)])
    assert [shelf.past(key).seed for key in shelf.past_keys()] == list(range(kept + 2, 2, -1))


def test_the_oldest_results_go_once_the_limit_is_passed():
    store = Store(MemoryStorage(), pytest.fail)
    lines = (
        results.Result(str(n), "mass", "2", "easy", "won", False, []) for n in range(results.MOST_RESULTS + 2)
    )
    results.add(store, lines)
    kept = results.load(store)
    assert (len(kept), kept[0].id) == (results.MOST_RESULTS, "2")
