"""Challenges and tables make one score for each friend, which both of them see."""

import json

import pytest

from game.modes import challenge_history
from game.sharing import codes, signatures
from game.storage.collections.challenges import CHALLENGES, ChallengeEntry
from tests.screens.friends.messages import challenge_back, code_in, find, paste, reply, send
from tests.screens.remote.tables import at_the_title, finished, scores, settle
from tests.sharing.reader import read
from tests.support.players import Person, QuietHost
from tests.support.profiles import export_all, import_all

SENT_BY_VERSION_1 = ChallengeEntry(codes.write(read("D9YE-3XPC-2")), "code", True, "Bo", "2026-12-01")


def challenges(person):
    return challenge_history.entries_in(person.profile.store)


@pytest.fixture
def ada():
    return Person(name="Ada")


@pytest.fixture
def bo():
    return Person(host=QuietHost(seed=2), name="Bo")


def duel(ada, bo, carried=str, to="Bo"):
    """Ada needs two guesses, and Bo four."""
    find(paste(bo, carried(send(ada, "3816", to))), "3816", wrong=3)
    find(paste(ada, carried(challenge_back(bo, "2745"))), "2745", wrong=1)
    paste(bo, carried(reply(ada)))


def without_ids(message):
    """As version 1 wrote it."""
    return message.replace(code_in(message), codes.write(read(message)._replace(address=None)))


def waiting(person):
    labels = at_the_title(person).press("friend").labels
    return [label for name, label in labels.items() if name.startswith("person") and name[-1].isdigit()]


def test_a_newcomer_is_told_who_sent_it_what_to_do_and_what_the_dots_mean(ada):
    newcomer = Person(host=QuietHost(seed=3))
    newcomer.app.open_link(send(ada, "3816"))
    told = " ".join(newcomer.wait().labels.values())
    assert all(
        words in told
        for words in ("A challenge from Ada", "four different symbols", "fill the row", "wrong place")
    )


def test_both_friends_see_the_same_score_also_after_a_reload(ada, bo):
    duel(ada, bo)
    assert (scores(ada.reload()), scores(bo.reload())) == (["Wins: you 1, Bo 0."], ["Wins: you 0, Ada 1."])


def test_the_door_says_what_waits_at_each_step_and_leads_there(ada, bo):
    paste(bo, send(ada, "3816", "Bo")).type("1234\n")
    assert (waiting(ada), waiting(bo)) == (["Bo. Their turn · Code"], ["Ada. A challenge to answer · Code"])
    assert read(ada.press("person0").value("shared")).solo.secret == "3816"
    assert bo.press("person0").moves == ["hide 3816", "1234"]
    find(bo, "3816")
    assert waiting(bo) == ["Ada. Send your result · Code"]
    paste(ada, challenge_back(bo.press("person0"), "2745"))
    assert (waiting(ada), waiting(bo)) == (["Bo. A challenge to answer · Code"], ["Ada. Their turn · Code"])
    paste(bo, reply(find(ada.press("person0"), "2745")))
    assert (waiting(ada), waiting(bo)) == (["Bo. Nothing waits"], ["Ada. Nothing waits"])
    assert bo.press("person0").value("entry0").endswith("Ada won")
    assert bo.press("entry0").value("verdict") == "Ada wins the duel."


def test_codes_alone_and_a_friend_with_no_name_make_no_second_rival(ada):
    nameless = ada.second_device()
    duel(ada, nameless, code_in)
    duel(ada, nameless, to="")
    assert (scores(ada), scores(nameless)) == (["Wins: you 2, Bo 0."], ["Wins: you 0, Ada 2."])


def test_a_new_name_keeps_the_score_and_a_namesake_has_their_own(ada, bo):
    duel(ada, bo)
    bo.context.change_settings(name="Bodo")
    duel(ada, bo)
    duel(ada, ada.second_device(3, name="Bodo"))
    assert scores(ada) == ["Wins: you 1, Bodo (2) 0.", "Wins: you 2, Bodo 0."]


@pytest.mark.parametrize("carried", [str, without_ids])
def test_a_challenge_that_went_one_way_is_paired_with_no_later_duel(ada, bo, carried):
    paste(ada, reply(find(paste(bo, carried(send(ada, "5678", "Bo"))), "5678")))
    find(paste(bo, carried(send(ada, "3816", "Bo"))), "3816", wrong=3)
    find(paste(ada, challenge_back(bo, "2745")), "2745", wrong=1)
    assert (ada.value("verdict"), ada.value("note")) == ("You win the duel!", "Wins: you 1, Bo 0.")
    assert paste(bo, reply(ada)).value("note") == "Wins: you 0, Ada 1."


def test_two_challenges_with_no_ids_and_one_secret_are_no_duel(ada):
    find(paste(ada, "«Bo» D9YE-3XPC-2"), "3816")
    assert paste(ada, "«Bo» 7Z0Q-DWKD-WDAD-7P").value("verdict") == "Solved!"


def test_a_challenge_that_version_1_sent_becomes_a_duel_and_its_friend_keeps_one_score(ada, bo):
    ada.profile.store.add(CHALLENGES, SENT_BY_VERSION_1.name, SENT_BY_VERSION_1)
    assert "your own" in paste(ada, "D9YE-3XPC-2").value("text")
    back = challenge_back(find(paste(bo, "«Ada» D9YE-3XPC-2"), "3816", wrong=2), "2745")
    paste(bo, code_in(reply(find(paste(ada, code_in(back)), "2745"))))
    duel(ada, bo)
    assert (scores(ada), scores(bo)) == (["Wins: you 2, Bo 0."], ["Wins: you 0, Ada 2."])


def upgraded(*people):
    """Their challenges, as version 1 would have stored them."""
    for store in (person.profile.store for person in people):
        for name, entry in list(store.load(CHALLENGES).items()):
            store.remove(CHALLENGES, name)
            old = ChallengeEntry(*entry[:8])._replace(match=entry.match if entry.score else "")
            store.put(CHALLENGES, old.name, old)


@pytest.mark.parametrize("upgrade_at", range(4))
def test_a_duel_that_version_1_began_ends_with_one_verdict_and_one_score(ada, bo, upgrade_at):
    """Bo has an older challenge that went one way, and sends a plain result before he challenges back."""

    def upgrade(step):
        if step == upgrade_at:
            upgraded(ada, bo)

    paste(bo, reply(find(paste(ada, without_ids(send(bo, "5678", "Ada"))), "5678", wrong=6)))
    first = without_ids(send(ada, "3816", "Bo"))
    upgraded(ada, bo)
    find(paste(bo, first), "3816", wrong=3)
    upgrade(0)
    paste(ada, reply(paste(bo, first)))
    upgrade(1)
    back = challenge_back(paste(bo, first), "2745")
    upgrade(2)
    paste(ada, back).press("start").type("1111\n")
    upgrade(3)
    last = reply(find(paste(ada, back), "2745"))
    assert (ada.press("done").value("verdict"), ada.value("note")) == (
        "You win the duel!",
        "Wins: you 1, Bo 0.",
    )
    assert (paste(bo, last).value("verdict"), bo.value("note")) == (
        "Ada wins the duel.",
        "Wins: you 0, Ada 1.",
    )


def test_a_challenge_back_that_is_sent_again_still_has_the_try(ada, bo):
    first = challenge_back(find(paste(bo, send(ada, "3816")), "3816", wrong=3), "2745")
    assert bo.press("done").value("reply") == "Send it again" and not bo.can("challenge")
    again = reply(at_the_title(bo.reload()).press("friend", "person0"))
    assert read(again) == read(first) and len(read(again).reply.guesses) == 4


@pytest.mark.parametrize("carried", [str, code_in, without_ids, lambda text: code_in(without_ids(text))])
def test_a_challenge_that_is_pasted_again_shows_the_first_try(ada, bo, carried):
    message = send(ada, "3816")
    find(paste(bo, carried(message)), "3816", wrong=5)
    again = without_ids(message) if not read(carried(message)).address else message
    assert paste(bo, again).value("figure0") == "Guesses: 6"
    assert len(read(challenge_back(bo, "2745")).reply.guesses) == 6


def test_another_challenge_does_not_wipe_out_a_begun_try(ada, bo):
    first, second = send(ada, "3816"), send(ada, "2745")
    paste(bo, first).type("1234\n")
    assert paste(bo, second).moves == ["hide 2745"] and paste(bo, first).moves == ["hide 3816", "1234"]


@pytest.mark.parametrize("form", [str, code_in])
def test_each_of_your_own_messages_is_known_as_yours(ada, bo, form):
    first = send(ada, "3816", "Bo")
    second = challenge_back(find(paste(bo, first), "3816"), "2745")
    third = reply(find(paste(ada, second), "2745"))
    for person, message in ((ada, first), (bo, second), (ada, third)):
        before = challenges(person)
        assert "your own message" in paste(person, form(message)).value("text")
        assert challenges(person) == before


def test_your_own_answer_to_a_code_with_no_ids_is_known_too(bo):
    assert "your own" in paste(bo, reply(find(paste(bo, "«Ada» D9YE-3XPC-2"), "3816"))).value("text")


def test_in_a_group_each_friend_has_a_line_and_none_is_shown_anothers_answer(ada, bo):
    message, cem = send(ada, "3816"), ada.second_device(3, name="Cem")
    assert waiting(ada) == ["Code · Challenge. No answer yet"]
    paste(cem, message)
    answer = reply(find(paste(bo, message), "3816"))
    assert "somebody else" in paste(cem, answer).value("text") and not cem.past
    for each in (answer, answer, reply(find(paste(cem, message), "3816"))):
        paste(ada, each)
    assert [entry.friend for entry in challenges(ada)] == ["Bo", "Cem"]


def test_a_duel_goes_on_in_another_browser_once_its_player_says_that_it_is_theirs(ada, bo):
    back = challenge_back(find(paste(bo, send(ada, "3816")), "3816", wrong=3), "2745")
    elsewhere = ada.second_device(3, name="Ada")
    assert not paste(elsewhere, back).press("cancel").past
    last = reply(find(paste(elsewhere, back).press("mine"), "2745"))
    for person in (paste(bo, last), paste(ada.second_device(4), last).press("mine")):
        assert scores(person) == ["Wins: you 0, Ada 1."]


def test_duels_and_tables_add_up_to_one_score():
    ada, bo = finished()
    duel(bo, ada, to="")
    assert ada.value("note") == "Wins: you 1, Bo 1."
    settle(ada, bo)
    assert (scores(ada), scores(bo)) == (["Wins: you 1, Bo 1."], ["Wins: you 1, Ada 1."])


def test_the_score_travels_in_an_export_and_merges_without_doubles(ada, bo):
    duel(ada, bo)
    other_device = Person(host=QuietHost(seed=5))
    for _ in range(2):
        import_all(other_device, export_all(at_the_title(ada))).press("okay")
    assert challenges(other_device) == challenges(ada)


def test_two_tabs_keep_each_others_challenges(ada):
    tab = ada.second_tab()
    for person, row in ((ada, "3816"), (tab, "2745"), (ada, "1234")):
        send(person.take_over(), row, "Bo")
    assert len(challenges(ada.reload())) == 3


def test_a_broken_challenge_in_an_export_is_named_and_costs_only_itself(ada):
    send(ada, "3816")
    send(ada, "2745")
    export = json.loads(export_all(at_the_title(ada)))
    export["everything"]["challenges"]["entries"][0][2] = "yes"
    person = Person().open_file(export)
    assert "challenges:1" in person.labels["text"]
    assert challenges(person.press("confirm")) == challenges(ada)[1:]


@pytest.mark.parametrize("name", ["Ayşe Ö.", "<b>{name}</b>", "A&from=B", "a-b_c~", "100%", "100%Ada", "😀"])
def test_a_name_survives_the_words_and_the_link(name):
    assert signatures.sender_of(f"Hi! {signatures.in_words(name)} challenges you.") == name
    assert signatures.sender_of(f"https://a.test/#challenge=ABCD{signatures.in_a_link(name)}).") == name
    assert signatures.sender_of(signatures.in_a_link(name).replace("%", "%2525")) == name
