"""The daily puzzle's number, its calendar, its marks on the title, and what is shared."""

import pytest

from game.modes import daily
from game.play.saved import Kind
from tests.support.players import Person, QuietHost
from tests.support.tour import hidden_holes, misses, on, secret, solve_daily


@pytest.mark.parametrize(
    ("date", "number"), [("2026-01-01", 1), ("2026-12-25", 359), ("2028-03-01", 791), ("2025-12-30", 0)]
)
def test_the_number_counts_the_days_from_the_first(date, number):
    assert daily.number(date) == number


def test_the_title_marks_a_waiting_puzzle_and_the_streak():
    person = Person()
    assert person.labels["daily:marks"] == "A daily puzzle waits for you today."
    solve_daily(person).press("back", "daily", "daily-mass")
    person.type("".join(f"{hole}\n" for hole in hidden_holes(person))).press("go-on", "back")
    assert person.labels["daily:marks"] == "Today's puzzles are played. Streak: 1."
    assert on("2026-12-26", person).labels["daily:marks"] == "A daily puzzle waits for you today. Streak: 1."


def test_a_past_day_gives_that_days_puzzle_and_par_as_practice():
    then = solve_daily(Person(host=QuietHost(date="2026-11-30")))
    person = Person().press("daily", "calendar-code", "month-before", "day-2026-11-30")
    assert person.saved.kind is Kind.PRACTICE
    assert person.saved.record.secrets == then.past[0].record.secrets
    labels = person.type(secret(person) + "\n").press("go-on").labels
    assert (labels["figure1"], labels["line"]) == (then.labels["figure1"], "Not counted")
    assert person.profile.days()["code"] == {}


def test_the_calendar_scores_today_and_keeps_the_days_to_come_shut():
    person = Person().press("daily", "calendar-code")
    assert not person.can("day-2026-12-26")
    assert "no puzzles" in person.press("month-after").status
    person.press("day-2026-12-25").type(secret(person) + "\n").press(
        "go-on", "back", "daily", "calendar-code"
    )
    assert person.labels["day-2026-12-25"] == "Dec 25, 2026, Daily #359. Solved! Guesses: 1."


@pytest.mark.parametrize(("wrong", "praise"), [(3, "You beat par!"), (4, "Right on par!"), (5, None)])
def test_par_is_celebrated(wrong, praise):
    labels = solve_daily(Person(), wrong).labels
    assert (labels["figure1"], labels.get("praise")) == ("Par: 5", praise)


def test_the_share_is_squares_and_the_link_and_names_no_symbol():
    person = Person()
    person.host.share_url = "https://pegs.test/"
    hidden = secret(person.press("daily", "daily-code"))
    absent = min(set("12345678") - set(hidden))
    person.type(f"{absent}{hidden[2]}{hidden[1]}{hidden[3]}\n{hidden}\n").press("go-on", "share", "copy")
    assert person.host.clipboard.splitlines() == [
        "Pegs & Pins – Code – Daily #359 – Dec 25, 2026",
        "Solved! Guesses: 2. Par: 5. Streak: 1.",
        "🔶🔶🟢⬜",
        "🟢🟢🟢🟢",
        "https://pegs.test/#daily",
    ]
    friend = Person()
    friend.app.open_link("#daily")
    assert friend.wait().can("daily-code")


def test_the_squares_of_mass_follow_the_order_of_play_and_not_the_grid():
    person = Person(pace="instant").press("daily", "daily-mass")
    hits = hidden_holes(person)
    person.type("".join(f"{hole}\n" for hole in (*misses(person)[-2:], *hits))).press(
        "go-on", "share", "copy"
    )
    assert "".join(person.host.clipboard.splitlines()[2:]) == "⬜⬜" + "🔶🔶🔶🟢" * (len(hits) // 4)


def test_a_picture_is_offered_only_where_the_device_can_share_one():
    person, shared = solve_daily(Person()).press("share"), []
    assert not person.can("picture")
    person.host.share_picture = lambda *card: shared.append(card)
    person.press("back", "share", "picture")
    [(text, (width, height), pixels)] = shared
    assert "Daily #359" in text and len(pixels) == 4 * width * height and len(set(pixels)) > 200
