"""What players have stored must open whole in every later release. Never edit the samples: add new ones."""

import json
from pathlib import Path

import pytest

from game.storage.collections.matches import UNFINISHED
from tests.screens.remote.tables import scores
from tests.support.memory_storage import Disk
from tests.support.players import Person
from tests.support.profiles import opened_on, parts_of
from tests.support.tour import secret

SAMPLES = Path(__file__).parents[1] / "samples"


def stored_in(sample):
    return json.loads((SAMPLES / f"storage-{sample}.json").read_text())


def from_storage(sample):
    """On the second visit, so that all of it has been through the new texts."""
    disk = Disk(old=stored_in(sample)) if sample.startswith("v1") else Disk(stored_in(sample))
    assert (opened_on(disk).notices, disk.old) == ([], {})
    return opened_on(disk)


def from_export(sample):
    return Person().open_file((SAMPLES / f"everything-{sample}.json").read_bytes()).press("confirm", "okay")


def is_whole(person, sample):
    found = parts_of(person)
    kept = person.profile.store.load(UNFINISHED)  # An export seals the secrets of some.
    found["unfinished"] = [dict(kept[each["sitting"]["id"]].fields) for each in found["unfinished"]]
    frozen = json.loads((SAMPLES / f"everything-{sample}.json").read_text())["everything"]
    if sample.startswith("v1"):
        lines, summaries = found["lifetime"]["lines"], found["lifetime"]["summaries"]
        found["results"] = [[line[0], *summaries[line[1]]] for line in lines]
        found["challenges"]["entries"] = [entry[:7] for entry in found["challenges"]["entries"]]
    frozen["settings"].pop("relays", None)  # No file sets them.
    for parts in (found, frozen):
        parts["unfinished"].sort(key=lambda record: record["sitting"]["id"])
    return holds(found, frozen)


def holds(found, frozen):
    """Later versions may add fields, but must keep every one that was there."""
    if isinstance(frozen, dict):
        return all(name in found and holds(found[name], value) for name, value in frozen.items())
    if isinstance(frozen, list):
        return len(found) == len(frozen) and all(map(holds, found, frozen))
    return found == frozen


@pytest.mark.parametrize("opened", [from_storage, from_export])
def test_version_1_opens_whole(opened):
    person = opened("v1")
    assert is_whole(person, "v1")
    assert (person.context.notices, person.context.settings.name) == ([], "Zoë")
    assert [line.summary.game for line in person.profile.results().lines] == ["code", "mass"]
    assert person.profile.days()["code"]["2026-12-25"].solved
    assert person.press("continue-code").view.progress.disputed


@pytest.mark.parametrize("opened", [from_storage, from_export])
def test_version_1_with_times_and_lifetime_results_opens_whole(opened):
    person = opened("v1-lifetime")
    assert is_whole(person, "v1-lifetime")
    assert (person.notices, person.profile.results().streaks("code")) == ([], (1, 2))
    assert [saved.imported for saved in person.past] == [False, False, True, False, False, False]
    assert person.can("result-mass") == (opened is from_storage)
    assert person.press("continue-code").labels["score-0"].startswith("Red")


@pytest.mark.parametrize("opened", [from_storage, from_export])
def test_version_1_with_ratings_and_challenges_opens_whole(opened):
    person = opened("v1-rated")
    assert is_whole(person, "v1-rated")
    assert (person.notices, [line.rating for line in person.profile.results().lines]) == ([], [(100, 99)])
    assert "Wins: you 1, Bo 0." in person.press("friend").labels.values()


@pytest.mark.parametrize("opened", [from_storage, from_export])
def test_version_1_with_other_sizes_opens_whole(opened):
    person = opened("v1-sizes")
    assert is_whole(person, "v1-sizes")
    assert (person.notices, [line.summary.variant for line in person.profile.results().lines]) == (
        [],
        ["counts 5of8r", "1 3in6"],
    )
    assert person.press("continue-code").match.rules.size == (3, 5, False)


@pytest.mark.parametrize("opened", [from_storage, from_export])
def test_version_1_with_puzzles_and_pencil_marks_opens_whole(opened):
    person = opened("v1-puzzles")
    assert is_whole(person, "v1-puzzles")
    assert (person.notices, person.press("continue-mass").marks) == ([], ["A2 FULL", "A1 EMPTY"])
    assert person.press("back", "continue-code").marks == ["2 at 3", "7 out"]
    labels = person.press("back", "puzzles").labels
    assert (labels["progress"][:8], labels["endless-code"]) == ("Done: 2.", "Endless Code: Best run: 1")
    assert person.press("continue", "code-103").marks == ["4 out", "row 3 true"]
    assert person.press("back", "continue", "mass-new-3").marks == ["B2 EMPTY"]
    labels = person.reload().press("daily").labels
    assert labels["streak"] == "Streak: 1. Best: 1." and labels["note"].endswith("Puzzle of Code: Solved.")


def test_version_1_with_an_open_correction_of_a_finished_match_opens_whole():
    frozen = json.loads((SAMPLES / "record-v1-code-correcting.json").read_text())
    person = Person().open_file(frozen)
    assert (person.match.over, person.labels["prompt"]) == (True, "New clue for guess 2:")
    assert frozen["sitting"].pop("crossed") == ""
    assert holds(json.loads(person.press("help", "export").exported), frozen)


@pytest.mark.parametrize("opened", [from_storage, from_export])
def test_version_1_with_matches_on_two_devices_and_a_duel_opens_whole(opened):
    person = opened("v1-two-devices")
    assert is_whole(person, "v1-two-devices")
    assert (person.notices, person.context.settings.relays) == (
        [],
        "wss://one.test" * (opened is from_storage),
    )
    assert [(saved.remote_outcome.proof.value, saved.record.match.gave_up) for saved in person.past[1:]] == [
        ("checked", (1,)),
        ("checked", ()),
    ]
    assert [saved.to_beat for saved in person.profile.unfinished()] == [(2, True, False)]
    assert scores(person) == ["Wins: you 0, Cy 0.", "Wins: you 2, Bo 0."]
    person.press("friend", "person0")
    assert person.type(f"{secret(person)}\n").press("go-on").value("verdict") == "The duel is a draw."
    assert person.value("note") == "Wins: you 0, Cy 0."


def test_version_1_of_a_table_on_two_devices_plays_on_to_a_checked_result():
    ada = from_storage("v1-two-devices")
    bo = ada.second_device(name="Bo")
    bo.disk.old = stored_in("v1-two-devices-guest")
    ada.press("continue-code", "remote-code")
    bo.reload().press("continue-code")
    ada.host.network.run(5)
    ada.type("2547\n").host.network.run(5)
    assert ada.wait().press("go-on").value("note") == "Every answer was checked."
    assert ada.value("line") == "Wins: you 3, Bo 0."


@pytest.mark.parametrize("opened", [from_storage, from_export])
def test_version_2_opens_whole(opened):
    person = opened("v2")
    assert is_whole(person, "v2")
    assert (len(person.past), len(person.profile.results().lines), person.notices) == (17, 13, [])
    assert len(person.profile.remote()) == (opened is from_storage)
    assert len(person.press("continue-mass", "practice-mass").match.steps) == 4


def test_version_2_with_stakes_and_a_sealed_secret_opens_whole():
    person = from_export("v2-stakes")
    frozen = json.loads((SAMPLES / "everything-v2-stakes.json").read_text())["everything"]
    assert (holds(parts_of(person), frozen), person.notices) == (True, [])
    assert [line.summary[3::3] for line in person.profile.results().lines] == [
        ("won", "stars"),
        ("lost", "statistics"),
        ("won", "statistics"),
    ]
    assert person.press("continue-code", "daily-code").moves[0] != "hide ?"


@pytest.mark.parametrize("opened", [from_storage, from_export])
def test_version_2_with_ids_of_duels_and_friends_opens_whole(opened):
    person = opened("v2-friends")
    frozen = json.loads((SAMPLES / "everything-v2-friends.json").read_text())["everything"]
    assert (holds(parts_of(person), frozen), person.notices) == (True, [])
    assert scores(person) == ["Wins: you 2, Bo 1."]
    assert person.profile.player_id() == "76948b26"
    assert len(person.host.network.wires) == 2 * (opened is from_storage)  # An invitation, and a farewell.
    assert person.press("friend", "person0").moves == ["hide 1357", "1234"]


@pytest.mark.parametrize("opened", [from_storage, from_export])
def test_version_2_with_trails_and_one_that_got_away_opens_whole(opened):
    person = opened("v2-trails")
    frozen = json.loads((SAMPLES / "everything-v2-trails.json").read_text())["everything"]
    assert (holds(parts_of(person), frozen), person.notices) == (True, [])
    assert person.press("daily", "trail-code").labels["news"] == "Slips: 1. Hints: 0."
    labels = person.press("back", "back", "puzzles", "continue", "mass-trail-020").labels
    assert (labels["heading"], labels["hole-A1"][:16], labels["hole-F5"][:8]) == (
        "Trail 20",
        "A1, marked empty",
        "F5, FULL",
    )
    assert "The one that got away" in str(person.press("back", "continue").labels)
    assert person.press("code-new-bear").context.scene.session.puzzle.to_fields()["hidden"] == {
        "symbol 3": "5864 1",
        "symbol 8": "5672 3",
        "symbol 2": "1257 2",
        "symbol 5": "4715 *...",
        "place 2": "5362 o**.",
    }


@pytest.mark.parametrize("opened", [from_storage, from_export])
def test_version_2_with_the_path_and_practice_opens_whole(opened):
    person = opened("v2-path")
    frozen = json.loads((SAMPLES / "everything-v2-path.json").read_text())["everything"]
    assert (holds(parts_of(person), frozen), person.notices) == (True, [])
    labels = person.press("puzzles").labels
    assert (labels["stop-code-guided"], labels["way-on"][:20]) == (
        "Learn Code. Done.",
        "Play: Code: Trail 1.",
    )
    assert person.press("continue").labels["heading"] == "Practice: Dec 21, 2026"
    assert person.press("back", "endless-mass").labels["heading"] == "Endless: 1 in a row"
    assert len(person.press("back", "stop-code-match-easy").match.steps) == 1
    assert person.reload().press("daily").labels["streak"] == "Streak: 0. Best: 0."


@pytest.mark.parametrize("sample", ["v1-lifetime", "v1-puzzles", "v1-two-devices"])
@pytest.mark.parametrize("cut_off", ["before it is stored", "before the old keys go", "while they go"])
def test_a_migration_that_is_cut_off_ends_as_one_that_is_not(sample, cut_off):
    old = stored_in(sample)
    disk = Disk(old=dict(old))
    disk.full = cut_off == "before it is stored"
    assert is_whole(opened_on(disk), sample)
    assert disk.old == (old if disk.full else {})
    disk.full, disk.old = False, dict(list(old.items())[:: 2 if cut_off == "while they go" else 1])
    assert (parts_of(opened_on(disk)), disk.old) == (parts_of(from_storage(sample)), {})


def test_what_a_tab_of_version_1_stores_later_is_merged_in_and_takes_nothing_back():
    person = from_storage("v1-sizes").press("continue-code").type("123\n")
    person.context.change_settings(name="Later")
    moves, person.disk.old = person.moves, stored_in("v1-sizes") | {"daily": stored_in("v1")["daily"]}
    assert (person.reload().context.settings.name, person.press("continue-code").moves) == ("Later", moves)
    assert person.profile.days()["code"]["2026-12-25"].solved
