"""No screen and no file shows a secret that the player may still play for."""

import json

import pytest

from tests.support.players import Person, QuietHost
from tests.support.profiles import at_retired_daily, export_all, import_all, stored
from tests.support.tour import on, secret, solve_daily

FIRST_GUESSES = {"code": "1111\n", "mass": "e5\n"}


def in_the_daily(game):
    return (Person().press("daily", "daily-code") if game == "code" else at_retired_daily(Person())).type(
        FIRST_GUESSES[game]
    )


def in_a_challenge(game):
    way = ("hide-counts", "shuffle", "submit") if game == "code" else ("hide-2", "submit")
    link = Person(host=QuietHost(seed=3)).press("friend", "challenge", *way, "copy").host.clipboard
    person = Person()
    person.app.open_link(link)
    return person.wait().type(FIRST_GUESSES[game])


@pytest.mark.parametrize("game", FIRST_GUESSES)
@pytest.mark.parametrize("today", ["2026-12-25", "2026-12-26"])
def test_the_calendar_leads_back_to_a_try_that_is_on(game, today):
    person = in_the_daily(game)
    begun = person.saved
    on(today, person.reload()).press("daily", "calendar", "day-2026-12-25")
    person.press(*(["daily-code"] if game == "code" else ["finish", "mass-secret-2026-12-25"]))
    assert (person.saved, person.profile.unfinished()) == (begun, [begun])


@pytest.mark.parametrize("game", FIRST_GUESSES)
@pytest.mark.parametrize("begin", [in_the_daily, in_a_challenge])
def test_no_export_shows_a_scored_secret_and_each_goes_on_with_it(game, begin):
    person = begin(game)
    hide, begun = person.moves[0], person.saved
    single, everything = person.press("help", "export").exported, export_all(person)
    for text in (single, everything):
        assert hide not in text and "hide ?" in text
    assert Person().open_file(single).saved.record[:2] == begun.record[:2]
    there = import_all(Person(host=QuietHost(seed=2)), everything)
    assert there.profile.unfinished() == [begun]
    before = stored(person)
    assert stored(import_all(person, everything)) == before


def test_a_seal_that_does_not_fit_the_answers_is_refused():
    person = in_the_daily("code").type("1234\n5678\n2468\n").press("help", "export")
    fields = json.loads(person.exported)
    fields["sitting"]["sealed"] = "2026-12-24"
    assert Person().open_file(fields).labels["heading"] == "Not imported"


def test_an_earlier_export_does_not_take_a_scored_try_back():
    person = in_the_daily("code").press("help", "export", "okay", "done").type("2222\n")
    assert person.open_file(person.exported).moves[1:] == ["1111", "2222"]


def test_a_try_that_was_replaced_has_ended_and_stays_so():
    person = in_the_daily("code").press("help", "export", "okay", "done", "back")
    on("2026-12-26", person).press("daily-code", "replace", "back")
    assert not person.profile.days()["code"]["2026-12-25"].solved
    assert person.open_file(person.exported).press("confirm").labels["stakes"] == "Not counted."


@pytest.mark.parametrize("today", ["2026-12-24", "2026-12-25"])
@pytest.mark.parametrize("way", ["past0", "past0-result"])
def test_a_friends_daily_opens_only_after_ones_own(today, way):
    theirs = solve_daily(Person(host=QuietHost(seed=7)), wrong=1).press("export").exported
    person = on(today, Person()).open_file(theirs)
    assert person.labels["heading"] == "Not yet"
    assert person.press("okay", "statistics", "history", way).labels["heading"] == "Not yet"
    on("2026-12-25", person.reload()).press("daily", "daily-code").type(secret(person) + "\n")
    assert person.open_file(theirs).scene == "Result"


def lost_on_a_real_board(level=1):
    person = Person(real_board=True, level=level, guesses_first=False, mass_opponent="hard", pace="instant")
    return person.press("play-mass", "ready", "full", "full", "full", "full")


def shows_masses(person):
    return any("mass-blue" in getattr(node.look, "name", "") for node in person.app.screen.nodes)


def test_masses_stay_covered_for_as_long_as_a_correction_can_bring_them_back():
    person = lost_on_a_real_board()
    assert not shows_masses(person) and not shows_masses(person.press("go-on"))
    person.press("correct", "change", "back", "statistics", "history")
    assert person.press("past0-result").labels["heading"] == "Not yet"


def test_the_review_keeps_them_covered_and_practice_from_it_ends_the_corrections():
    person = Person(real_board=True, level=1, mass_opponent="hard", pace="instant").press(
        "play-mass", "ready"
    )
    person.type("a1\n").press("full", "full", "full", "full", "go-on", "review")
    assert person.scene == "Review" and not shows_masses(person)
    person.press("retry", "back", "statistics", "history", "past0-result")
    assert shows_masses(person) and not person.can("correct")


def test_practice_that_does_not_start_leaves_them_covered():
    person = Person(real_board=True, level=1, mass_opponent="hard", pace="instant")
    person.press("puzzles", "stop-mass-guided", "back", "back", "play-mass", "ready").type("a1\n")
    person.press("full", "full", "full", "full", "go-on", "review", "retry", "back", "back")
    assert (person.scene, shows_masses(person), person.can("correct")) == ("Result", False, True)


@pytest.mark.parametrize("way", [("uncover", "go-on"), ("go-on", "uncover")])
def test_once_they_are_shown_the_answers_stand(way):
    person = lost_on_a_real_board().press(*way)
    for _ in range(2):
        assert (shows_masses(person), person.can("correct"), person.can("uncover")) == (True, False, False)
        person.reload().press("statistics", "history", "past0-result")


def test_and_so_do_those_of_a_level_in_a_series():
    person = lost_on_a_real_board(level=0).press("uncover").reload().press("continue-mass")
    assert shows_masses(person) and not person.can("correct")
    assert not person.type("u").press("go-on").view.correctable
