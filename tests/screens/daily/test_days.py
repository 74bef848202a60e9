"""A daily puzzle counts once, for its own day and its own player."""

from tests.support.players import Person, QuietHost
from tests.support.profiles import export_all, import_all
from tests.support.tour import on, secret, solve_daily


def someone_else(wrong):
    return solve_daily(Person(host=QuietHost(seed=7), name="Bo"), wrong)


def test_an_older_export_does_not_reopen_a_finished_daily():
    person = Person().press("daily", "daily-code").type("1111\n").press("help", "export", "okay", "done")
    single, everything = person.exported, export_all(person)
    person.type("2222\n" + secret(person) + "\n")
    assert not import_all(person, everything).press("okay").can("continue-code")
    person.open_file(single).press("confirm").type(secret(person) + "\n").press("go-on")
    assert "Not counted" in person.labels["line"]
    assert person.press("back", "daily", "daily-code").labels["figure0"] == "Guesses: 3"


def test_another_try_at_the_same_daily_is_added_once_and_the_own_one_is_shown():
    person, theirs = solve_daily(Person(), wrong=3), export_all(someone_else(wrong=1))
    for _ in range(3):
        person.open_file(theirs).press("not-mine", "okay")
    assert len(person.past) == 2
    assert "Guesses: 4" in person.press("daily", "daily-code", "share", "copy").host.clipboard


def test_someone_elses_daily_is_neither_shown_nor_shared_as_yours():
    theirs = someone_else(wrong=1).press("export").exported
    person = Person().open_file(theirs).press("okay")
    assert not person.press("daily").can("share")
    assert solve_daily(person.reload(), wrong=2).can("share")
    person.open_file(theirs)
    assert (person.labels["line"], person.can("share")) == ("Imported · Not counted", False)
    labels = person.reload().press("daily", "daily-code").labels
    assert (labels["figure0"], labels["exhibit0"]) == ("Guesses: 3", "You: cracked in 3")


def test_an_old_daily_is_shared_with_the_streak_of_its_day():
    person = Person()
    for date in ("2026-12-23", "2026-12-24", "2026-12-25"):
        solve_daily(on(date, person)).reload()
    shared = person.press("statistics", "history", "past1-result", "share", "copy").host.clipboard
    assert "Daily #358 – Dec 24, 2026" in shared and "Streak: 2." in shared


def test_the_list_turns_to_the_new_day_by_itself():
    person = solve_daily(Person()).press("back")
    assert on("2026-12-26", person).labels["date"] == "Sat · Dec 26, 2026"
    assert person.labels["daily-code"].startswith("Start: Daily Code.")


def test_a_press_just_after_midnight_starts_the_new_day():
    person = solve_daily(Person())
    person.host.date = "2026-12-26"
    assert person.press("next").saved.date == "2026-12-26"
    on("2026-12-26", person).press("back").host.date = "2026-12-27"
    assert person.press("trail-mass").labels["heading"] == "Trail of Dec 27, 2026"


def test_yesterdays_unfinished_daily_is_offered_and_saves_the_streak():
    person = solve_daily(on("2026-12-24", Person())).reload()
    on("2026-12-25", person).press("daily", "daily-code").type("1111\n").press("back")
    assert "(Daily Dec 25, 2026)" in on("2026-12-26", person).press("daily-code").labels["text"]
    person.press("back", "finish", "code-secret-2026-12-25").type(secret(person) + "\n").press("go-on")
    assert person.labels["next"] == "Next: Daily Code"
    assert "Streak: 3." in solve_daily(person.reload()).press("share", "copy").host.clipboard


def test_continue_says_what_it_opens():
    assert Person().press("play-code", "back").labels["continue-code"] == "Continue Code"
    person = Person().press("daily", "daily-code", "back", "back")
    assert person.labels["continue-code"] == "Continue Code: Daily"
    assert person.press("play-code", "back").labels["continue-code"] == "Continue Code: Choose from 2"
    labels = person.press("continue-code").labels
    assert (labels["daily-code"], labels["match-code"]) == ("Daily: Dec 25, 2026", "Match: Rabbit")
