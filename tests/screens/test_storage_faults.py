"""Storage that is emptied, blocked, full, forgetful, or shared with a tab of the first release."""

import json

import pytest
from game.storage.results_format import MOST_LATEST

from game.storage.save_format import to_fields
from tests.players import Person, QuietHost
from tests.profiles import export_all, export_of, finished, import_all, result_of, season, stored
from tests.tour import secret, win_code

NOT_KEPT = "Progress is not kept: storage is blocked or full."


def in_mid_match():
    return win_code(Person(games=1, name="Zoë")).press("rematch").type("1111\n")


@pytest.mark.parametrize("is_told", [False, True])
def test_emptied_storage_is_filled_again_and_play_goes_on(is_told):
    person = in_mid_match().reload().press("continue-code").type("1")
    person.host.storage.texts.clear()
    if is_told:
        person.app.storage_changed()
    assert (person.type("\b2222\n").scene, person.notices) == ("CodeBoard", [])
    assert person.reload().press("continue-code").moves[1:] == ["1111", "2222"]
    assert (len(person.past), len(person.profile.results().lines)) == (1, 1)
    assert person.context.settings.name == "Zoë"


def test_a_save_that_alone_was_removed_is_written_again():
    person = in_mid_match()
    del person.host.storage.texts["match:match-code"]
    assert person.type("2222\n").reload().press("continue-code").moves[1:] == ["1111", "2222"]


def test_storage_stays_empty_if_the_player_leaves_without_playing_on():
    person = in_mid_match()
    person.host.storage.texts.clear()
    person.app.storage_changed()
    person.app.leave()
    assert person.host.storage.texts == {}


@pytest.mark.parametrize("fault", ["blocked", "full"])
def test_play_goes_on_through_a_fault_and_is_saved_when_it_ends(fault):
    person = in_mid_match()
    setattr(person.host.storage, fault, True)
    assert (person.type("2222\n").scene, person.notices) == ("CodeBoard", [NOT_KEPT])
    assert person.press("notice-close").type("3333\n").notices == []
    setattr(person.host.storage, fault, False)
    person.app.leave()
    assert person.reload().press("continue-code").moves[1:] == ["1111", "2222", "3333"]


def test_a_daily_that_was_solved_while_storage_was_full_stays_solved():
    person = Person().press("daily", "daily-code")
    person.host.storage.full = True
    person.type(secret(person) + "\n").press("go-on", "back")
    person.host.storage.full = False
    assert person.press("play-mass").notices == ["Storage works again, and your progress is saved."]
    assert not person.reload().can("continue-code")
    assert person.press("daily", "result-code").labels["verdict"] == "Solved!"


@pytest.mark.parametrize("room", [0, 3000])
def test_an_import_that_does_not_fit_says_so_and_is_stored_once_there_is_room(room):
    person = Person()
    person.host.storage.room = room
    assert import_all(person, export_of(season(20, "2026-01-01"))).labels["heading"] == "Not saved"
    assert person.open_file(to_fields(finished(1, "2026-12-01"))).labels["heading"] == "Not saved"
    person.host.storage.room = None
    assert len(person.press("okay").reload().past) == 21


def test_an_import_that_does_not_fit_removes_nothing():
    person = import_all(Person(), export_of(season(200, "2026-01-01")))
    own, person.host.storage.room = person.past, sum(map(len, person.host.storage.texts.values())) + 2000
    import_all(person, export_of(season(50, "2026-10-01", first_seed=1))).reload()
    assert all(f'"id":"{saved.id}"' in str(stored(person)) for saved in own)


def test_a_match_that_another_tab_has_finished_is_followed_to_its_result():
    one = in_mid_match()
    two = one.second_tab().press("continue-code")
    two.type(secret(two) + "\n")
    assert one.type("2").press("theirs").labels["verdict"] == "You win!"
    assert len(one.profile.results().lines) == 2


def test_every_stored_value_is_one_that_the_first_release_leaves_alone():
    person = in_mid_match().press("back", "daily", "daily-mass")
    assert {json.loads(text)["version"] for text in person.host.storage.texts.values()} == {1}
    assert json.loads(export_all(person))["version"] == 1


def test_results_that_a_tab_of_the_first_release_adds_and_drops_all_count():
    line = result_of(finished(0, ""))[1:]
    results = [[f"r{number}", *line] for number in range(MOST_LATEST)]
    person = import_all(Person(games=1), export_of(results=results)).press("okay")
    texts = person.host.storage.texts
    for number in range(3):
        latest = [*json.loads(texts["results"])["results"], [f"old{number}", *line]][-MOST_LATEST:]
        texts["results"] = json.dumps({"version": 1, "results": latest})
    assert len(win_code(person).profile.results().lines) == MOST_LATEST + 4


def test_persistence_is_asked_for_once_there_is_something_to_keep_and_then_seldom():
    person = Person().press("play-code")
    assert person.host.times_asked_to_persist == 0
    person.type("1111\n2222\n").reload().press("continue-code").type("3333\n")
    assert (person.host.times_asked_to_persist, person.notices) == (1, [])
    person.host.date = "2027-01-25"
    assert import_all(person, export_of()).host.times_asked_to_persist == 2


def test_a_browser_that_forgets_is_named_once_with_the_export_at_hand():
    host = QuietHost()
    host.forgets_storage = True
    person = Person(host=host).press("play-code").type("1111\n")
    assert "forgets your saves" in person.status
    assert len(json.loads(person.press("notice-offer").exported)["everything"]["unfinished"]) == 1
    assert person.press("okay").reload().press("continue-code").type("2222\n").notices == []
    person.press("back", "settings").turn_to("export")
    assert "forgets your saves" in person.labels["data:note"]
