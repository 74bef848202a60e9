"""Damage costs the one entry, which is set aside and can be exported."""

import json
import sys

import pytest

from game.storage.collection import SET_ASIDE
from tests.support.memory_storage import Disk
from tests.support.players import Person
from tests.support.profiles import editing, import_all, opened_on, unfinished_key
from tests.support.tour import on, solve_daily

SOUND = {"2026-11-01": [4, True, False], "2026-11-02": [6, True, True]}
BAD_DAYS = [("2026-11-03", [5, 1, False]), ("2026-11-55", [5, True, False]), ("2026-02-29", None)]


def set_aside(person):
    return [damaged.text for damaged in person.profile.store.load(SET_ASIDE).values()]


@pytest.mark.parametrize("key", ["unfinished:1f", "settings:", "results:00", "daily:code-2026"])
@pytest.mark.parametrize(
    ("text", "told"),
    [("{broken", "damaged"), ("[]", "damaged"), ("", "damaged"), ('{"version": 99}', "newer version")],
)
def test_a_bad_text_is_set_aside_and_the_rest_still_loads(key, text, told):
    person = Person().press("play-mass")
    person.disk.texts[key] = text
    person.reload().wait().press("statistics", "back")
    assert [told in notice for notice in person.notices] == [True]
    assert person.can("continue-mass")
    assert list(json.loads(person.press("settings", "set-aside").exported)["set_aside"].values()) == [text]
    assert (person.reload().notices, set_aside(person)) == ([], [text])


@pytest.mark.parametrize(("date", "score"), BAD_DAYS)
def test_a_bad_day_costs_only_itself(date, score):
    person = solve_daily(on("2026-11-01", Person()))
    with editing(person, "daily:code-2026") as entries:
        entries[f"code/{date}"] = score
    assert list(person.reload().profile.days()["code"]) == ["2026-11-01"]
    assert [date in text for text in set_aside(person)] == [True]


@pytest.mark.parametrize(("date", "score"), BAD_DAYS)
def test_so_it_does_among_the_days_of_version_1_and_what_is_set_aside_can_be_imported(date, score):
    days = {"version": 1, "code": {**SOUND, date: score}, "mass": {}}
    person = opened_on(Disk(old={"daily": json.dumps(days)}))
    assert (list(person.profile.days()["code"]), "damaged" in person.notices[0]) == (list(SOUND), True)
    other = import_all(Person(), person.press("settings", "set-aside").exported)
    assert set_aside(other) == set_aside(person) != []


@pytest.mark.parametrize("is_a_file", [False, True])
def test_the_sound_days_come_back_from_a_whole_key_that_version_1_set_aside(is_a_file):
    days = {"version": 1, "code": {**SOUND, "2026-11-03": [5, 1, False]}, "mass": {}}
    if is_a_file:
        person = import_all(Person(), {"version": 1, "set_aside": {"1:daily": json.dumps(days)}})
    else:
        person = opened_on(Disk(old={"set-aside:1:daily": json.dumps(days)}))
    assert list(person.profile.days()["code"]) == list(SOUND)


@pytest.mark.parametrize("field", ["seed", "stage", "draft", "asked", "sheet", "owed", "kind", "aids"])
@pytest.mark.parametrize("value", [None, -1, "§", [7], {"a": 1}])
def test_a_save_with_a_wrong_field_never_locks_the_player_out(field, value):
    person = Person().press("play-code")
    with editing(person, unfinished_key(person)) as entries:
        entries[person.saved.id]["sitting"][field] = value
    assert person.reload().press("play-code").scene == "CodeBoard"
    assert "damaged" in person.notices[0]


def test_a_save_that_does_not_fit_its_mode_is_set_aside_but_not_one_whose_mode_fails_to_load(monkeypatch):
    person = Person().press("play-code")
    key = unfinished_key(person)
    with monkeypatch.context() as broken, pytest.raises(ImportError):
        broken.setitem(sys.modules, "game.modes.match", None)
        person.reload()
    person.disk.texts[key] = person.disk.texts[key].replace('"kind":"match"', '"kind":"daily"')
    assert "damaged" in person.reload().notices[0]
    assert (key in person.disk.texts, len(set_aside(person))) == (False, 1)


def test_a_damaged_save_stays_where_it_is_while_there_is_no_room_to_set_it_aside():
    person = Person()
    person.disk.texts["settings:"], person.disk.full = "{broken", True
    person.reload().press("play-code").type("1234\n")
    assert person.disk.texts == {"settings:": "{broken"}
    person.disk.full = False
    assert person.type("5678\n").reload().press("continue-code").moves[1:] == ["1234", "5678"]
    assert set_aside(person) == ["{broken"]
