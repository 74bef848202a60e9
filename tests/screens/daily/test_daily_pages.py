"""The Daily: its three things, its streak, its calendar, its link, and what is shared."""

import re

import pytest

from game.core.jobs import finish
from game.modes import daily, streaks
from game.play.saved import Kind
from tests.puzzles.solvers import at_retired, next_move, pin, puzzle_of, solve, walk_to_the_end
from tests.support.players import DESKTOP, Person, QuietHost
from tests.support.profiles import at_retired_daily
from tests.support.tour import hidden_holes, misses, on, secret, solve_daily

THINGS = "daily-code", "trail-code", "trail-mass"


@pytest.mark.parametrize(
    ("date", "number"), [("2026-01-01", 1), ("2026-12-25", 359), ("2028-03-01", 791), ("2025-12-30", 0)]
)
def test_the_number_counts_the_days_from_the_first(date, number):
    assert daily.number(date) == number


def test_each_ending_leads_to_the_next_thing_and_the_last_says_when_to_come_back():
    person = Person().press("daily")
    assert [person.labels[name].split(".")[0].split(": Prove")[0] for name in THINGS] == [
        "Start: Daily Code",
        "Trail of Code",
        "Trail of Mass",
    ]
    assert walk_to_the_end(person.press("trail-code")).labels["next"] == "Next: Trail of Mass"
    assert walk_to_the_end(person.type("\n")).labels["next"] == "Next: Daily Code"
    person.type("\n").type(secret(person) + "\n\n")
    assert person.labels["next"] == "Done for today: Come back tomorrow"
    assert "opens at midnight, with Bear as its host" in person.type("\n").labels["note"]
    assert (person.app.controls.focus, person.press("back").scene) == ("share", "Title")


def test_any_of_the_three_keeps_the_one_streak():
    person = solve_daily(on("2026-12-21", Person())).reload()
    walk_to_the_end(on("2026-12-22", person).press("daily", "trail-mass")).reload()
    on("2026-12-23", person).press("daily", "daily-code").type("1111\n" * 10).press("go-on", "back")
    assert person.labels["note"] == "Solve any one of these to keep your streak."
    walk_to_the_end(person.press("trail-code")).press("back")
    assert (person.labels["streak"], person.labels["note"]) == (
        "Streak: 3. Best: 3.",
        "Your streak is safe for today.",
    )
    assert person.reload().press("statistics").labels["days"] == "Daily streak: 3 (best 3)"
    assert on("2026-12-25", person).reload().press("daily").labels["streak"] == "Streak: 0. Best: 3."


def test_a_past_day_has_that_days_three_things_as_practice():
    then = solve_daily(Person(host=QuietHost(date="2026-11-30")))
    person = Person().press("daily", "calendar", "month-before", "day-2026-11-30", "daily-code")
    assert person.saved.kind is Kind.PRACTICE
    assert person.saved.record.secrets == then.past[0].record.secrets
    labels = person.type(secret(person) + "\n").press("go-on").labels
    assert (labels["figure1"], labels["line"]) == ("Par: 5", "Not counted")
    assert puzzle_of(person.press("next")) == puzzle_of(then.press("next"))
    assert walk_to_the_end(walk_to_the_end(person).press("next")).labels["next"] == "Next: Daily Code"
    assert finish(streaks.kept_dates(person.profile.store)) == set()
    assert person.press("next").saved.date == "2026-12-25"


def test_a_trail_that_was_begun_on_its_day_still_counts_on_the_next():
    person = Person().press("daily", "trail-code")
    on("2026-12-26", pin(person, next_move(person)).reload()).press(
        "daily", "finish", "code-trail-2026-12-25"
    )
    assert walk_to_the_end(person).press("back").labels["streak"] == "Streak: 1. Best: 1."


def test_the_calendar_shows_what_was_played_and_keeps_the_days_to_come_shut():
    person = Person(DESKTOP).press("daily")
    assert not person.can("day-2026-12-26") and not person.can("calendar")
    assert "no puzzles" in person.press("month-after").labels["note"]
    walk_to_the_end(person.press("daily-code").type(secret(person) + "\n").press("go-on", "next")).press(
        "back"
    )
    assert person.labels["day-2026-12-25"] == (
        "Dec 25, 2026, Daily #359. Daily Code: Solved! Guesses: 1. Par: 5. "
        "Trail of Code: Solved. Slips: 0. Hints: 0."
    )


def test_old_scores_stay_in_the_calendar_and_the_streak_and_what_was_begun_can_be_finished():
    person = at_retired_daily(on("2026-12-23", Person()))
    at_retired(on("2026-12-24", person), "code", "2026-12-24")
    on("2026-12-25", person).reload().press("daily", "finish", "mass-secret-2026-12-23")
    person.type("".join(f"{hole}\n" for hole in hidden_holes(person))).press("go-on")
    assert person.labels["next"] == "Next: Daily Code" and "Par" not in str(person.labels)
    solve(person.press("back", "finish", "code-2026-12-24")).press("back")
    assert (person.labels["streak"], person.can("finish")) == ("Streak: 2. Best: 2.", False)
    assert person.press("calendar").labels["day-2026-12-23"].endswith("Daily Mass: Solved! Misses: 0.")
    assert person.press("day-2026-12-24").labels["note"].endswith("Puzzle of Code: Solved.")


@pytest.mark.parametrize(
    ("link", "heading", "note"),
    [
        ("#daily", "Daily #359", "The same for everyone"),
        ("#daily=2026-12-25", "Daily #359", "The same for everyone"),
        ("#daily=2026-12-20", "Daily #354", "A past day is practice"),
        ("#daily=2026-12-26", "Daily #359", "Dec 26, 2026 has not come here yet"),
        ("#daily=2025-12-31", "Daily #359", "There was no Daily on Dec 31, 2025"),
    ],
)
def test_a_link_opens_its_day(link, heading, note):
    person = Person().press("play-code")
    person.app.open_link(link)
    assert (person.wait().labels["heading"], person.labels["note"][: len(note)]) == (heading, note)
    assert note in person.status and person.labels["daily-code"].startswith("Start: ")


@pytest.mark.parametrize(("wrong", "praise"), [(3, "You beat par!"), (4, "Right on par!"), (5, None)])
def test_par_is_celebrated(wrong, praise):
    labels = solve_daily(Person(), wrong).labels
    assert (labels["figure1"], labels.get("praise")) == ("Par: 5", praise)


def test_the_day_is_shared_as_one_with_its_link_and_names_no_symbol():
    person = Person()
    person.host.share_url = "https://pegs.test/"
    hidden = secret(person.press("daily", "daily-code"))
    absent = min(set("12345678") - set(hidden))
    person.type(f"{absent}{hidden[2]}{hidden[1]}{hidden[3]}\n{hidden}\n").press("go-on")
    skill = person.labels["figure2"]
    assert person.labels["skill"] == f"{skill} of 100"
    walk_to_the_end(walk_to_the_end(person.press("next")).press("next").press("hint"))
    shared = person.press("share", "copy").host.clipboard
    assert re.sub("🟢{5,}", "🟢…", shared).splitlines() == [
        "Pegs & Pins – Daily #359 – Dec 25, 2026",
        f"Daily Code: Solved! Guesses: 2. Par: 5. {skill}.",
        "🔶🔶🟢⬜",
        "🟢🟢🟢🟢",
        "Trail of Code: Solved. Slips: 0. Hints: 0.",
        "🟢…",
        "Trail of Mass: Solved. Slips: 0. Hints: 1.",
        "⬜🟢…",
        "Streak: 1.",
        "https://pegs.test/#daily=2026-12-25",
    ]
    assert person.press("back", "next", "share", "copy").host.clipboard == shared
    friend = Person(host=QuietHost(date="2026-12-29")).press("friend").write("letters", shared).press("open")
    assert friend.labels["heading"] == "Daily #359"


def test_the_squares_of_an_old_daily_of_mass_follow_the_order_of_play_and_not_the_grid():
    person = at_retired_daily(Person(pace="instant"))
    hits = hidden_holes(person)
    person.type("".join(f"{hole}\n" for hole in (*misses(person)[-2:], *hits))).press(
        "go-on", "share", "copy"
    )
    assert "".join(person.host.clipboard.splitlines()[2:-1]) == "⬜⬜" + "🔶🔶🔶🟢" * (len(hits) // 4)


def test_a_picture_is_offered_only_where_the_device_can_share_one():
    person, shared = solve_daily(Person()).press("share"), []
    assert not person.can("picture")
    person.host.share_picture = lambda *card: shared.append(card)
    person.press("back", "share", "picture")
    [(text, (width, height), pixels)] = shared
    assert "Daily #359" in text and len(pixels) == 4 * width * height and len(set(pixels)) > 200


@pytest.mark.parametrize("link", ["#daily", "#daily=2026-12-20"])
def test_only_a_newcomer_is_told_the_rules_on_the_board(link):
    for person, is_told in (
        (Person(), True),
        (on("2026-12-25", solve_daily(on("2026-12-24", Person()))), False),
    ):
        person.app.open_link(link)
        assert ("To crack it" in person.wait().press("daily-code").status) == is_told
