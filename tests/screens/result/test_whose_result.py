"""A result is shown under the right name, counted only if it should be, and never missed."""

import pytest

from tests.support.players import Person, QuietHost
from tests.support.tour import secret, win_code


@pytest.fixture
def sender():
    """With a friend's reply open. The friend took a hint."""
    person = Person(name="Zoë").press("friend", "challenge", "hide-counts").type("3816\n").press("copy")
    friend = Person(host=QuietHost(seed=2))
    friend.app.open_link(person.host.clipboard)
    friend.type("?1234\n3816\n").press("go-on", "reply", "copy")
    person.app.open_link(friend.host.clipboard.splitlines()[1])
    return person.wait()


def test_a_reply_keeps_its_help_and_is_listed_as_the_friends(sender):
    assert (sender.labels["line"], sender.can("reply")) == ("With help", False)
    listed = sender.reload().press("statistics", "history").labels["past0"]
    assert listed == "Review: Code · A friend's try, Dec 25, 2026 · Solved! · With help"


def test_trying_a_reply_again_puts_you_in_the_solvers_seat(sender):
    labels = sender.press("review", "retry").type("3816\n").press("go-on").labels
    assert (labels["verdict"], labels["exhibit0"][:4], labels["line"][:4]) == ("You win!", "Zoë:", "Owl:")


@pytest.mark.parametrize(
    ("own", "friend", "shown"),
    [
        ("Blue", "Red", ["Blue", "Red"]),
        ("Red", "Blue", ["Red", "Blue"]),
        ("Daily", "Red", ["Daily", "Red"]),
        ("Blue", "", ["Blue", "Friend"]),
        ("", "", ["Red", "Blue"]),
    ],
)
def test_people_are_called_what_they_call_themselves(own, friend, shown):
    person = Person(name=own, friend_name=friend).press("set-up-mass", "mass_opponent-friend", "start")
    labels = person.reload().press("continue-mass", "ready", "submit", "ready", "submit", "ready").labels
    assert [labels[f"score-{seat}"].partition(",")[0] for seat in (0, 1)] == shown


@pytest.mark.parametrize(("name", "shown"), [("Red", "Red"), ("Blue", "Blue"), ("", "Du")])
def test_a_name_that_is_a_colour_is_neither_replaced_nor_translated(name, shown):
    assert Person(name=name, language="de").press("play-code").labels["score-0"].startswith(shown)


def ended_and_reloaded(person):
    return person.press("play-code").type(secret(person) + "\n").reload()


def test_a_reload_after_the_last_move_offers_the_result_until_it_is_seen():
    person = ended_and_reloaded(Person(games=1)).reload()
    assert person.labels["result-code"] == "Result: Last game of Code"
    assert person.type("\n").labels["verdict"] == "You win!"
    assert not person.reload().can("result-code")


def test_the_offer_goes_when_the_player_moves_on():
    assert not ended_and_reloaded(Person(games=1)).press("play-mass").reload().can("result-code")
    assert not win_code(Person(games=1)).reload().can("result-code")


def test_beside_an_unfinished_game_the_result_is_one_of_the_choices():
    person = ended_and_reloaded(Person(games=1).press("daily", "daily-code", "back", "back")).press(
        "continue-code"
    )
    assert (person.labels["result"], person.can("daily-code")) == ("Result: Match", True)
    assert person.press("result").scene == "Result"


@pytest.mark.parametrize(
    "way", ["daily daily-code back back", "statistics history past0-result back back back"]
)
def test_a_result_counts_as_seen_however_it_was_opened(way):
    person = Person().press("daily", "daily-code")
    assert person.type(secret(person) + "\n").reload().can("result-code")
    assert not person.press(*way.split()).can("result-code")


def test_looking_at_an_older_result_leaves_the_offer():
    person = ended_and_reloaded(win_code(Person(games=1)).press("back"))
    assert person.press("statistics", "history", "past1-result", "back", "back", "back").can("result-code")
