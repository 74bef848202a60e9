"""A collection needs nothing but its file. `best_times.py` is the example, and is no part of the game."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

from game.storage import collections
from tests.support.players import Person
from tests.support.profiles import export_all, import_all, parts_of

ROOT = Path(__file__).parents[2]


def test_each_collection_has_a_key_and_a_place_in_an_export_of_its_own():
    for names in [each.key for each in collections.ALL], [each.export_path for each in collections.EXPORTED]:
        assert [
            name for name in names if names.count(name) > 1 or not re.fullmatch("[a-z0-9._-]+", name)
        ] == []


def test_the_parts_of_an_export_keep_their_order():
    frozen = json.loads((ROOT / "tests/samples/everything-v2.json").read_text())["everything"]
    assert [name for name in parts_of(Person()) if name in frozen] == list(frozen)


def test_every_example_comes_back_from_storage_and_from_an_export():
    for collection in collections.ALL:
        for name, values in collection.examples.items():
            for value in values:
                person = Person()
                person.profile.store.put(collection, name, value)
                assert person.reload().profile.store.load(collection) == {name: value}
                if collection.is_exported:
                    other = import_all(Person(), export_all(person))
                    assert other.profile.store.load(collection) == {name: value}


def test_a_file_in_the_folder_is_loaded_exported_imported_merged_undone_and_erased(tmp_path):
    shutil.copytree(ROOT / "game", tmp_path / "game")
    shutil.copytree(ROOT / "assets", tmp_path / "assets")
    shutil.copy(Path(__file__).with_name("best_times.py"), tmp_path / "game/storage/collections")
    script = f"""import sys; sys.path.insert(1, {str(ROOT)!r})
from tests.storage.test_collections import live_with_best_times; live_with_best_times()"""
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)


def live_with_best_times():
    """Runs in a copy of the game that has the file."""
    best_times, here, there = collections.of_key("best-times"), Person(), Person()
    test_every_example_comes_back_from_storage_and_from_an_export()
    test_the_parts_of_an_export_keep_their_order()
    for person, times in (here, {"code": 61, "mass": 300}), (there, {"code": 95, "mass": 200}):
        for game, seconds in times.items():
            person.profile.store.add(best_times, game, seconds)
    assert parts_of(there.reload())["best-times"] == {"code": 95, "mass": 200}
    assert "Other\N{NO-BREAK SPACE}progress:\N{NO-BREAK SPACE}1" in import_all(here, export_all(there)).status
    assert here.reload().profile.store.load(best_times) == {"code": 61, "mass": 200}
    assert here.press("settings", "undo-import", "undo").profile.store.get(best_times, "mass") == 300
    assert here.reload().press("settings", "erase", "erase-for-good").profile.store.is_empty(best_times)
