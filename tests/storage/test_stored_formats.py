"""What players have stored must open whole in every later release. Never edit the samples: add new ones."""

import json
from pathlib import Path

import pytest

from game.code.rules import Rules as CodeRules
from game.games import GAMES
from game.storage import results, saves, transfer
from game.storage.store import Store
from tests.matches import as_saved, played
from tests.players import MemoryStorage, Person, QuietHost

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
    found = json.loads(transfer.export_everything(person.profile))["everything"]
    assert holds(found, json.loads((SAMPLES / "everything-v1.json").read_text())["everything"])
    assert (person.context.notices, person.context.settings.name) == ([], "Zoë")
    assert [result.game for result in person.profile.results()] == ["code", "mass"]
    assert person.profile.days()["code"]["2026-12-25"].solved
    assert person.press("continue-code").view.progress.disputed


def holds(found, frozen):
    """Later versions may add fields, but must keep every one that was there."""
    if isinstance(frozen, dict):
        return all(name in found and holds(found[name], value) for name, value in frozen.items())
    if isinstance(frozen, list):
        return len(found) == len(frozen) and all(map(holds, found, frozen))
    return found == frozen


@pytest.mark.parametrize(("padding", "kept"), [(0, saves.MOST_PAST), (100_000, 14)])
def test_the_oldest_matches_go_once_a_limit_is_passed(padding, kept):
    record = played(CodeRules(games=1), "hide 1234", "1234")._replace(extras={"note": "x" * padding})
    shelf = Person().profile.saves
    shelf.add_past([as_saved(record, seed=seed) for seed in range(kept + 3)])
    assert [shelf.past(key).seed for key in shelf.past_keys()] == list(range(kept + 2, 2, -1))


def test_one_start_played_out_in_two_ways_is_kept_once_for_each():
    shelf = Person().profile.saves
    for guesses in (["1234"], ["5678", "1234"]) * 2:
        shelf.add_past([as_saved(played(CodeRules(games=1), "hide 1234", *guesses))])
    assert [len(shelf.past(key).record.match.steps) for key in shelf.past_keys()] == [2, 1]


def test_the_oldest_results_go_once_the_limit_is_passed():
    store = Store(MemoryStorage(), pytest.fail)
    lines = (
        results.ResultLine(str(n), "mass", "2", "easy", "won", False, [])
        for n in range(results.MOST_RESULTS + 2)
    )
    results.add(store, GAMES, lines)
    kept = results.load(store, GAMES)
    assert (len(kept), kept[0].id) == (results.MOST_RESULTS, "2")
