"""What players have stored must open whole in every later release. Never edit the samples: add new ones."""

import json
from pathlib import Path

import pytest

from tests.players import Person, QuietHost
from tests.profiles import export_all

SAMPLES = Path(__file__).parents[1] / "samples"


def from_storage():
    host = QuietHost()
    host.storage.texts = json.loads((SAMPLES / "storage-v1.json").read_text())
    return Person(host=host)


def from_export():
    return Person().open_file((SAMPLES / "everything-v1.json").read_bytes()).press("confirm", "okay")


@pytest.mark.parametrize("opened", [from_storage, from_export])
def test_version_1_opens_whole(opened):
    person = opened()
    found = json.loads(export_all(person))["everything"]
    assert holds(found, json.loads((SAMPLES / "everything-v1.json").read_text())["everything"])
    assert (person.context.notices, person.context.settings.name) == ([], "Zoë")
    assert [line.summary.game for line in person.profile.results().lines] == ["code", "mass"]
    assert person.profile.days()["code"]["2026-12-25"].solved
    assert person.press("continue-code").view.progress.disputed


def holds(found, frozen):
    """Later versions may add fields, but must keep every one that was there."""
    if isinstance(frozen, dict):
        return all(name in found and holds(found[name], value) for name, value in frozen.items())
    if isinstance(frozen, list):
        return len(found) == len(frozen) and all(map(holds, found, frozen))
    return found == frozen
