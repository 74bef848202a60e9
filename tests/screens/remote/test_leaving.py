"""Resigning, calling off, and coming back to a table that is over."""

import pytest

from game.storage.collections.matches import TABLES
from tests.screens.remote.tables import (
    at_the_title,
    finished,
    look_at,
    say,
    scores,
    seated,
    settle,
    stored_code,
)


def wait_long(person, minutes=10):
    person.host.seconds += 60 * minutes
    settle(person, seconds=50)
    return person


def in_a_match():
    ada, bo = seated(games=1)
    say(bo, "3816\n", ada)
    say(ada, "1234\n", bo)
    return ada, bo


def left_alone():
    """Bo's device has vanished, and Ada's guess has no answer."""
    ada, bo = in_a_match()
    bo.host.network.go_dark(asleep=True)
    say(ada, "3816\n")
    return ada, bo


@pytest.mark.parametrize("way_out", ["leave", "done"])
def test_a_resignation_with_no_relay_is_sent_on_a_later_visit(way_out):
    ada, bo = in_a_match()
    ada.host.network.go_dark(asleep=False)
    settle(ada.press("talk", "resign", "resign", way_out), bo, seconds=60)
    assert not bo.past
    ada.host.network.come_back()
    settle(ada.reload(), bo)
    assert bo.value("line").startswith("Ada resigned")
    assert (scores(ada), scores(bo)) == (["Wins: you 0, Bo 1."], ["Wins: you 1, Ada 0."])
    assert ada.profile.store.is_empty(TABLES) == (way_out == "leave")


def test_a_table_that_is_replaced_with_no_relay_still_tells_its_friend():
    ada, bo = in_a_match()
    ada.host.network.go_dark(asleep=False)
    at_the_title(ada).press("friend", "invite-code", "replace")
    ada.host.network.come_back()
    settle(ada.reload(), bo)
    assert bo.value("line").startswith("Ada resigned") and list(ada.profile.store.load(TABLES)) == ["code"]


def test_a_match_can_be_called_off_only_after_a_long_silence_and_then_counts_for_neither():
    ada, bo = left_alone()
    assert not wait_long(ada, 8).press("talk").can("call-off")
    assert "10 minutes" in ada.press("resign").value("text")
    wait_long(ada.reload().press("continue-code"), 2)
    assert ada.value("prompt") == "Bo has long been silent. To call off, press the speech bubble."
    settle(ada.press("talk", "call-off", "call-off"))
    assert ada.profile.store.is_empty(TABLES)
    bo.host.network.come_back()
    settle(bo)
    assert bo.value("text") == "Ada has called the match off. It has no result."
    settle(bo.press("done"))
    for person, name in ((ada, "Bo"), (bo, "Ada")):
        assert (person.past, person.profile.results().lines, person.profile.remote()) == ([], [], [])
        assert scores(person) == [f"Wins: you 0, {name} 0."]


def test_the_player_who_is_to_move_cannot_call_off_and_nor_can_one_whose_friend_has_just_come_back():
    ada, bo = in_a_match()
    assert not wait_long(ada).press("talk").can("call-off")
    wait_long(bo).press("talk", "call-off")
    say(ada.press("done"), "5678\n", bo)
    assert bo.press("call-off").table and bo.profile.remote()


def test_a_new_table_in_place_of_a_silent_one_is_no_loss():
    ada, _ = left_alone()
    at_the_title(wait_long(ada)).press("friend", "invite-code")
    assert "no result" in ada.value("text")
    settle(ada.press("replace"))
    assert not ada.past


def test_a_resignation_that_comes_after_the_calling_off_is_taken_back():
    ada, bo = in_a_match()
    bo.host.network.go_dark(asleep=False)
    settle(bo.press("talk", "resign", "resign", "back"))
    say(ada, "5678\n")
    settle(wait_long(ada).press("talk", "call-off", "call-off"))
    assert bo.past
    bo.host.network.come_back()
    settle(bo.reload())
    assert (ada.past, bo.past, bo.profile.results().lines) == ([], [], [])


@pytest.mark.parametrize("leavers", [(0,), (1,), (0, 1)])
def test_the_code_of_a_finished_match_says_so_to_either_player(leavers):
    people = finished()
    code = stored_code(people[0])
    for person in (people[index] for index in leavers):
        settle(person.press("back"), *people)
        assert look_at(person, code).value("line").startswith("The match at this table is over.")


def test_a_table_that_has_been_silent_for_a_month_contacts_no_relay_by_itself():
    ada, _ = in_a_match()
    ada.host.date = "2027-02-01"
    assert not ada.reload().host.network.wires
    assert ada.press("continue-code").host.network.wires
