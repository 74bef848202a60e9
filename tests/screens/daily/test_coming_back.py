"""The daily puzzle and challenges, as a player meets them."""

from game.games.code.rules import Rules as CodeRules
from tests.support.players import Person, QuietHost
from tests.support.profiles import at_retired_daily
from tests.support.tour import hidden_holes, on, secret


def test_the_daily_is_the_same_for_everyone_and_scored_once():
    person = Person().press("daily", "daily-code")
    hidden = secret(person)
    assert secret(Person(host=QuietHost(seed=9, language="tr")).press("daily", "daily-code")) == hidden
    person = Person().press("daily", "daily-code").type(f"1111\n{hidden}\n").press("go-on")
    assert (person.labels["figure0"], person.labels["figure1"][:4]) == ("Guesses: 2", "Par:")
    assert person.press("back", "daily-code").scene == "Result"
    on("2026-12-26", person).press("back", "calendar", "day-2026-12-25", "daily-code").type(f"{hidden}\n")
    assert person.profile.days()["code"] == {"2026-12-25": (2, True, False)}


def test_a_daily_that_was_begun_and_dropped_gets_no_second_score():
    person = Person().press("daily", "daily-code").type("1111\n").press("back")
    on("2026-12-26", person).press("daily-code", "replace", "back")
    assert on("2026-12-25", person).labels["daily-code"].startswith("Result: Daily Code. Not solved.")


def test_a_daily_finished_after_midnight_counts_for_its_own_day():
    person = at_retired_daily(Person())
    person.host.date = "2026-12-26"
    person.type("".join(f"{hole}\n" for hole in hidden_holes(person)))
    assert person.profile.days()["mass"] == {"2026-12-25": (0, True, False)}


def test_a_shared_result_spoils_nothing_and_a_failed_copy_is_not_called_a_success():
    person = at_retired_daily(Person())
    holes = hidden_holes(person)
    person.type("".join(f"{hole}\n" for hole in holes)).press("go-on", "share", "copy")
    assert "Misses: 0" in person.host.clipboard
    assert not any(hole in person.host.clipboard for hole in holes)
    assert "Copied" not in person.status
    person.app.copied(False)
    assert (person.status.startswith("Copying is not allowed"), person.app.controls.focus) == (True, "shared")


def test_a_challenge_goes_to_a_friend_and_the_result_comes_back():
    sender = Person().press("friend", "challenge", "hide-boxes").type("3816\n").press("copy")
    assert "3816" not in sender.host.clipboard
    friend = Person(host=QuietHost(seed=2)).press("friend").write("letters", sender.host.clipboard).type("\n")
    assert (friend.match.rules, secret(friend)) == (CodeRules(10, 1, "boxes"), "3816")
    friend.type("1234\n3816\n").press("go-on", "reply", "copy")
    sender.app.open_link(friend.host.clipboard)
    assert (sender.wait().labels["figure0"], sender.labels["exhibit0"]) == (
        "Guesses: 2",
        "Friend: cracked in 2",
    )
    assert sender.press("review").press("after").labels["move"] == "Guess 2: 3 8 1 6"


def test_a_link_opens_its_masses_and_opening_it_again_resumes():
    sender = Person()
    sender.host.share_url = "https://example.org/game/"
    layout = sender.press("friend", "challenge", "hide-3").context.scene.arranging.draft.text
    link = sender.press("submit", "copy").host.clipboard.splitlines()[-1]
    friend = sender.second_device()
    friend.app.open_link(link)
    friend.type("a1\n").reload().app.open_link(link)
    assert friend.moves == [f"hide {layout}", "A1"]


def test_a_mistyped_challenge_is_refused_and_kept_for_mending():
    person = Person().press("friend").write("letters", "ABCD-EFGH-JK").type("\n")
    assert "typing mistake" in person.labels["text"]
    assert dict(person.press("okay").app.controls.targets["letters"].state)["value"] == "ABCD-EFGH-JK"
