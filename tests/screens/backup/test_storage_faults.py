"""Storage that is cleared, erased, blocked, full or forgetful."""

import json

import pytest

from game.storage.collections.puzzles import SOLVED, SOLVED_PUZZLES
from game.storage.save_format import to_fields
from tests.puzzles.solvers import at_puzzle, solve
from tests.support.memory_storage import Disk
from tests.support.players import Person, QuietHost
from tests.support.profiles import day, export_all, export_of, finished, import_all, opened_on, season
from tests.support.tour import secret, win_code

NOT_KEPT = "Progress is not kept: storage is blocked or full."
REMINDER = "This browser may clear your saves. Keep a copy."


def in_mid_match():
    return win_code(Person(games=1, name="Zoë")).press("rematch").type("1111\n")


def is_fresh(person):
    return not person.past and not person.profile.unfinished() and not person.context.settings.name


@pytest.mark.parametrize("is_told", [False, True])
def test_what_was_cleared_on_purpose_is_not_written_back(is_told):
    person = in_mid_match()
    person.disk.clear()
    person.app.storage_changed() if is_told else person.type("2")
    person.app.leave()
    assert (person.scene, person.disk.texts, is_fresh(person)) == ("Title", {}, True)
    assert person.notices == ["Your saves were cleared, so the game starts afresh."]
    assert person.press("play-code").reload().can("continue-code")


def test_erasing_offers_the_export_first_asks_once_and_leaves_nothing():
    person = in_mid_match().press("back", "settings", "erase")
    person.disk.old["mark"] = "{}"
    assert (person.app.controls.focus, person.labels["erase-for-good"]) == ("export", "Erase for good")
    file = person.press("export").exported
    assert person.press("okay", "erase-for-good").labels["text"] == "Everything was erased."
    assert (person.disk.texts, person.disk.old, is_fresh(person.press("okay"))) == ({}, {}, True)
    assert export_all(import_all(person, file)) == file


@pytest.mark.parametrize(
    ("presses", "report"),
    [(["erase", "erase-for-good"], "Everything was erased."), (["confirm"], "The file was imported.")],
)
def test_nothing_can_be_begun_while_a_slow_disk_takes_an_erasure_or_an_import(presses, report):
    person, answers = in_mid_match().press("back", "settings"), []
    if "confirm" in presses:
        person.app.open_file(export_of(season(2, "2020-01-01")).encode())
    storage = person.profile.store.storage
    write, storage.write = storage.write, lambda texts, done: answers.append((texts, done))
    person.press(*presses)
    assert not person.can("okay")
    assert person.press("back").hit("Escape").hit("Enter").labels["text"] == "One moment…"
    storage.write = write
    write(*answers.pop())
    person.app.catch_up()
    assert person.labels["text"].startswith(report) and not answers


def test_a_paused_tab_brings_back_nothing_that_was_erased():
    person = in_mid_match()
    person.second_tab().press("settings", "erase", "erase-for-good")
    person.type("2").press("take-over")
    assert (person.scene, person.disk.texts) == ("Title", {})


def test_play_goes_on_while_storage_is_full_and_is_saved_when_there_is_room():
    person = in_mid_match()
    person.disk.full = True
    assert (person.type("2222\n").scene, person.notices) == ("CodeBoard", [NOT_KEPT])
    assert person.press("notice-close").type("3333\n").notices == []
    person.disk.full = False
    person.app.leave()
    assert person.reload().press("continue-code").moves[1:] == ["1111", "2222", "3333"]


def test_a_failed_write_keeps_the_previous_save():
    person = Person(games=1).press("play-code").type("1111\n")
    person.disk.full = True
    assert "not kept" in person.type(secret(person) + "\n").labels["notice"]
    assert person.reload().press("continue-code").moves[1:] == ["1111"]


def test_with_storage_blocked_a_match_ends_and_one_notice_says_so():
    disk = Disk()
    disk.blocked = True
    person = win_code(opened_on(disk, games=1))
    assert person.notices == [NOT_KEPT]
    assert person.press("back", "statistics", "history").can("past0")


def test_a_daily_that_was_solved_while_storage_was_full_stays_solved():
    person = Person().press("daily", "daily-code")
    person.disk.full = True
    person.type(secret(person) + "\n").press("go-on", "back", "back")
    person.disk.full = False
    assert person.press("play-mass").notices == ["Storage works again, and your progress is saved."]
    assert not person.reload().can("continue-code")
    assert person.press("daily", "daily-code").labels["verdict"] == "Solved!"


@pytest.mark.parametrize("room", [0, 3000])
def test_an_import_that_does_not_fit_says_so_and_is_stored_once_there_is_room(room):
    person = Person()
    person.disk.room = room
    assert import_all(person, export_of(season(20, "2026-01-01"))).labels["heading"] == "Not saved"
    assert person.open_file(to_fields(finished(1, "2026-12-01"))).labels["heading"] == "Not saved"
    person.disk.room = None
    assert len(person.press("okay").reload().past) == 21


def test_an_import_that_does_not_fit_can_be_undone_so_that_play_is_saved_again():
    person = in_mid_match()
    person.disk.room = sum(map(len, person.disk.texts.values())) + 2000
    import_all(person, export_of(season(50, "2026-10-01", first_seed=1))).press("undo", "okay")
    person.press("continue-code").type("2222\n").reload()
    assert (len(person.past), person.press("continue-code").moves[1:]) == (1, ["1111", "2222"])


def test_the_title_reads_no_result_and_no_past_match():
    person = import_all(Person(), export_of(season(30, "2026-01-01"))).reload().wait()
    assert not [key for key in person.host.storage.keys_read if key.startswith(("results", "past", "undo"))]


def test_the_first_frame_does_not_wait_for_the_dailies_of_other_years():
    days = {day("2026-12-25", -ago): [5, True, False] for ago in range(1, 800)}
    person = import_all(Person(), {"version": 2, "everything": {"daily": {"code": days}}}).reload()
    person.frame()
    assert {key[-4:] for key in person.host.storage.keys_read if key.startswith("daily")} == {"2026"}
    assert "799" in str(person.wait().labels)


def test_persistence_is_asked_for_once_there_is_something_to_keep_and_then_seldom():
    person = Person().press("play-code")
    assert person.host.times_asked_to_persist == 0
    person.type("1111\n2222\n").reload().press("continue-code").type("3333\n")
    assert (person.host.times_asked_to_persist, person.notices) == (1, [])
    person.host.date = "2027-01-25"
    assert import_all(person, export_of(season(1, "2026-01-01"))).host.times_asked_to_persist == 2


def test_a_solved_puzzle_brings_no_warning_before_the_browser_has_answered():
    person = Person()
    for number in range(1, 31):
        person.profile.store.add(SOLVED_PUZZLES, f"mass-{number:03}", SOLVED)
    person.host.ask_to_persist = lambda done: None
    assert solve(at_puzzle(person, "code", 2)).notices == []
    assert solve(at_puzzle(person, "code", 3)).notices == [REMINDER]


@pytest.mark.parametrize(
    ("persists", "matches", "told"), [(False, 19, True), (False, 5, False), (True, 19, False)]
)
def test_the_export_is_called_to_mind_where_the_browser_says_no_and_there_is_much_to_lose(
    persists, matches, told
):
    person = Person(games=1)
    person.host.persists = persists
    win_code(import_all(person, export_of(season(matches, "2026-01-01"))).press("okay"))
    assert person.notices == [REMINDER] * told
    if told:
        assert len(json.loads(person.press("notice-offer").exported)["everything"]["past"]) == 20
        assert win_code(person.reload()).notices == []


def in_a_forgetful_frame(opens=True):
    person, carried = Person(name="Zoë"), []
    person.host.open_own_tab = lambda progress: opens and not carried.append(progress)
    return person.reload(), carried


def test_where_storage_will_not_last_a_tab_of_its_own_is_offered_before_the_first_match():
    person, carried = in_a_forgetful_frame()
    assert (person.scene, person.labels["notice-offer"]) == ("Title", "Open in a new tab")
    assert "open in a new tab" in person.press("notice-offer").labels["text"]
    tab = Person(host=QuietHost(seed=4))
    tab.app.open_file(carried[0].encode(), is_own=True)
    assert (tab.wait().scene, tab.context.settings.name) == ("Title", "Zoë")


def test_whoever_stays_in_the_frame_can_move_later_with_the_match():
    person, carried = in_a_forgetful_frame()
    person.press("notice-close", "play-code").type("1111\n").press("back", "settings", "own-tab")
    tab = win_code(Person(host=QuietHost(seed=4), games=1))
    tab.app.open_file(carried[0].encode(), is_own=True)
    assert (len(tab.wait().past), tab.press("continue-code").moves[1:]) == (1, ["1111"])


def test_a_frame_with_no_storage_gets_one_notice_with_the_same_offer():
    person, _ = in_a_forgetful_frame()
    person.disk.blocked = True
    assert (person.reload().notices, person.can("notice-offer")) == ([NOT_KEPT], True)


def test_a_tab_that_the_browser_does_not_open_is_not_called_open():
    person, _ = in_a_forgetful_frame(opens=False)
    assert "did not open" in person.press("notice-offer", "own-tab").labels["text"]
