import json
import sys

import pytest

from tests.players import Person, QuietHost
from tests.tour import hidden_holes, misses, secret, win_code


def test_continue_puts_back_the_half_entered_guess_and_the_notes():
    person = Person().press("play-code").type("1234\nx7x56")
    before = person.labels
    after = person.reload().press("continue-code").labels
    assert {**after, "news": ""} == {**before, "news": ""}
    assert (after["slot-1"], after["peg-7"]) == ("Place 2: 6", "7, crossed off")


def test_continue_puts_back_a_layout_that_was_never_touched_and_a_typed_hole():
    person = Person().press("play-mass")
    shown = person.labels["holes"]
    assert person.reload().press("continue-mass").labels["holes"] == shown
    person.type("\na4").reload().press("continue-mass").type("\n")
    assert person.moves[2] == "A4"


def test_a_reload_changes_neither_the_computers_secret_nor_its_next_move():
    person = Person(mass_opponent="master").press("play-mass", "submit")
    person.type(misses(person)[0] + "\n", wait=False)
    saved, played = dict(person.host.storage.texts), set()
    for seed in range(4):
        other = Person(host=QuietHost(seed=seed))
        other.host.storage.texts = dict(saved)
        played.add(tuple(other.reload().press("continue-mass").moves))
    assert played == {tuple(person.wait().moves)}


def test_each_game_keeps_its_own_match_and_a_new_one_asks_first():
    person = Person().press("play-code").type("1234\n").press("back", "play-mass", "back", "play-code")
    assert person.scene == "Dialog"
    assert person.press("keep").moves[1] == "1234"
    assert len(person.press("back", "play-code", "replace").moves) == 1
    assert person.press("back").can("continue-mass")


def test_a_daily_puzzle_does_not_push_a_match_out():
    person = Person().press("play-code", "back", "daily", "daily-code").reload().press("continue-code")
    assert person.can("daily-code")
    assert person.press("match-code").match.rules.stage_count == 2


def test_two_people_resume_at_the_hand_over():
    person = Person().press("set-up-code", "code_opponent-friend", "start", "ready").type("38")
    assert person.reload().press("continue-code").scene == "HandOver"
    assert person.press("ready").labels["slot-1"] == "Place 2: 8"


@pytest.mark.parametrize(("choice", "kept"), [("theirs", "5678"), ("ours", "1234")])
def test_two_tabs_never_overwrite_each_other_unnoticed(choice, kept):
    one = Person().press("play-code")
    two = one.second_tab().press("continue-code").type("5678\n")
    stored = dict(one.host.storage.texts)
    one.type("1")
    assert (one.scene, one.host.storage.texts) == ("Dialog", stored)
    one.press(choice)
    if choice == "ours":
        one.type("234\n")
        two.app.storage_changed()
        assert two.scene == "Dialog"
    assert one.reload().press("continue-code").moves[1:] == [kept]


def test_two_tabs_both_add_to_the_statistics_and_the_settings():
    one = Person(games=1)
    two = one.second_tab()
    win_code(one)
    two.press("mute", "play-mass", "submit").type("".join(f"{hole}\n" for hole in hidden_holes(two)))
    one.context.change_settings(theme="light")
    assert len(json.loads(one.host.storage.texts["results"])["results"]) == 2
    assert (one.context.settings.sound, one.context.settings.theme) == (False, "light")


@pytest.mark.parametrize("key", ["match:match-code", "settings", "results", "daily"])
@pytest.mark.parametrize(
    ("text", "told"),
    [("{broken", "damaged"), ("[]", "damaged"), ("", "damaged"), ('{"version": 99}', "newer version")],
)
def test_a_bad_save_is_set_aside_and_the_rest_still_loads(key, text, told):
    person = Person().press("play-mass")
    person.host.storage.texts[key] = text
    person.reload().press("statistics", "back")
    assert [told in notice for notice in person.notices] == [True]
    assert person.host.storage.texts[f"set-aside:1:{key}"] == text
    assert person.can("continue-mass")
    person.press("settings", "set-aside")
    assert list(json.loads(*person.host.files.values())["set_aside"].values()) == [text]
    assert person.reload().notices == []


@pytest.mark.parametrize("field", ["seed", "stage", "draft", "asked", "sheet", "owed", "kind", "aids"])
@pytest.mark.parametrize("value", [None, -1, "§", [7], {"a": 1}])
def test_a_save_with_a_wrong_field_never_locks_the_player_out(field, value):
    person = Person().press("play-code")
    fields = json.loads(person.host.storage.texts["match:match-code"])
    fields["sitting"][field] = value
    person.host.storage.texts["match:match-code"] = json.dumps(fields)
    assert person.reload().press("play-code").scene == "CodeBoard"
    assert "damaged" in person.notices[0]


def test_a_save_that_does_not_fit_its_mode_is_set_aside_but_not_one_whose_mode_fails_to_load(monkeypatch):
    person = Person().press("play-code")
    texts = person.host.storage.texts
    with monkeypatch.context() as broken, pytest.raises(ImportError):
        broken.setitem(sys.modules, "game.modes.match", None)
        person.reload()
    assert [key for key in texts if "match" in key] == ["match:match-code"]
    texts["match:match-code"] = texts["match:match-code"].replace('"kind":"match"', '"kind":"daily"')
    assert "damaged" in person.reload().notices[0]
    assert [key for key in texts if "match" in key] == ["set-aside:1:match:match-code"]


def test_a_damaged_save_stays_where_it_is_when_there_is_no_room_to_set_it_aside():
    person = Person()
    person.host.storage.texts["match:match-code"], person.host.storage.full = "{broken", True
    person.reload().press("play-code").type("1234\n")
    assert person.host.storage.texts == {"match:match-code": "{broken"}
    person.host.storage.full = False
    person.type("5678\n")
    assert person.host.storage.texts["set-aside:1:match:match-code"] == "{broken"
    assert person.reload().press("continue-code").moves[1:] == ["1234", "5678"]


def test_with_storage_blocked_a_match_ends_and_one_notice_says_so():
    host = QuietHost()
    host.storage.blocked = True
    person = win_code(Person(host=host, games=1))
    assert person.notices == ["Progress is not kept: storage is blocked or full."]
    assert person.press("back", "statistics", "history").can("past0")


def test_a_failed_write_keeps_the_previous_save():
    person = Person(games=1).press("play-code").type("1111\n")
    person.host.storage.full = True
    person.type(secret(person) + "\n")
    assert "not kept" in person.labels["notice"]
    assert person.reload().press("continue-code").moves[1:] == ["1111"]
