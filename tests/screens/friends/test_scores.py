"""Challenges are remembered on both sides, under the friends' names."""

import json

import pytest

from game.modes import challenge_history
from game.sharing import signatures
from tests.sharing.reader import read
from tests.support.players import Person, QuietHost
from tests.support.profiles import export_all, import_all


def challenges(person):
    return challenge_history.entries_in(person.profile.store)


@pytest.fixture
def ada():
    return Person(name="Ada")


@pytest.fixture
def bo():
    return Person(host=QuietHost(seed=2), name="Bo")


def send(person, row, to=""):
    person.press("challenge").write("friend", to).press("hide-counts").type(f"{row}\n").press("copy")
    return person.press("back", "back").host.clipboard


def paste(person, message):
    return person.press("challenge").write("letters", message).press("open")


def solve(person, message, row, wrong=0):
    paste(person, message).type("1111\n" * wrong + f"{row}\n").press("go-on", "reply", "copy")
    return person.press("back", "back").host.clipboard


def play_a_round(ada, bo):
    """Ada needs two guesses, and Bo four."""
    paste(ada, solve(bo, send(ada, "3816", "Bo"), "3816", wrong=3)).press("back")
    paste(bo, solve(ada, send(bo, "2745"), "2745", wrong=1)).press("back")


def scores(person):
    labels = person.press("challenge", "rivals").labels
    person.press("back", "back")
    return [label for name, label in labels.items() if name.startswith("rival") and name[-1].isdigit()]


def test_a_newcomer_is_told_who_sent_it_what_to_do_and_what_the_dots_mean(ada):
    newcomer = Person(host=QuietHost(seed=3))
    newcomer.app.open_link(send(ada, "3816"))
    told = " ".join(newcomer.wait().labels.values())
    assert all(
        words in told
        for words in ("A challenge from Ada", "four different symbols", "fill the row", "wrong place")
    )


def test_both_friends_see_the_same_score_also_after_a_reload(ada, bo):
    play_a_round(ada, bo)
    assert scores(ada.reload()) == ["Rounds: you 1, Bo 0."]
    assert scores(bo.reload()) == ["Rounds: you 0, Ada 1."]


def test_a_reply_that_is_opened_twice_and_a_second_try_count_once(ada, bo):
    message = send(ada, "3816")
    first, second = solve(bo, message, "3816", wrong=3), solve(bo, message, "3816")
    for reply in (first, first, second):
        paste(ada, reply).press("back")
    for person in (ada, bo):
        assert [entry.score.cost for entry in challenges(person)] == [4]


def test_one_challenge_to_a_group_gets_a_line_for_each_friend(ada, bo):
    message = send(ada, "3816")
    for friend in (bo, Person(host=QuietHost(seed=3), name="Cem")):
        paste(ada, solve(friend, message, "3816")).press("back")
    assert [entry.friend for entry in challenges(ada)] == ["Bo", "Cem"]


def test_trying_out_your_own_challenge_makes_no_rival(ada):
    solve(ada, send(ada, "3816", "Bo"), "3816")
    assert scores(ada) == ["Rounds: you 0, Bo 0."]


def test_an_unanswered_challenge_can_be_sent_again_and_an_unfinished_one_played_on(ada, bo):
    paste(bo, send(ada, "3816", "Bo")).type("1234\n").press("back")
    again = ada.press("challenge", "rivals", "entry1", "copy").host.clipboard
    assert read(again).solo.secret == "3816"
    assert bo.press("challenge", "rivals", "entry1").moves == ["hide 3816", "1234"]


def test_the_score_travels_in_an_export_and_merges_without_doubles(ada, bo):
    play_a_round(ada, bo)
    other_device = Person(host=QuietHost(seed=5))
    for _ in range(2):
        import_all(other_device, export_all(ada)).press("okay")
    assert challenges(other_device) == challenges(ada)


def test_two_tabs_keep_each_others_challenges(ada):
    tab = ada.second_tab()
    for person, row in ((ada, "3816"), (tab, "2745"), (ada, "1234")):
        send(person.take_over(), row, "Bo")
    assert len(challenges(ada.reload())) == 3


def test_a_broken_challenge_in_an_export_is_named_and_costs_only_itself(ada):
    send(ada, "3816")
    send(ada, "2745")
    export = json.loads(export_all(ada))
    export["everything"]["challenges"]["entries"][0][2] = "yes"
    person = Person().open_file(export)
    assert "challenges:1" in person.labels["text"]
    assert challenges(person.press("confirm")) == challenges(ada)[1:]


@pytest.mark.parametrize("name", ["Ayşe Ö.", "<b>{name}</b>", "A&from=B", "a-b_c~", "100%", "😀"])
def test_a_name_survives_the_words_and_the_link(name):
    assert signatures.sender_of(f"Hi! {signatures.in_words(name)} challenges you.") == name
    assert signatures.sender_of(f"https://a.test/#challenge=ABCD{signatures.in_a_link(name)}).") == name
