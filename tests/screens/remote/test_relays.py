"""What a player is told about relays that refuse or say nothing."""

from itertools import groupby

import pytest

from game.ui.text import Text
from tests.remote.simulated import Faults
from tests.sharing.reader import read
from tests.support.players import Person

SMALL_PHONE = (320, 568)
CONNECTING, NO_ANSWER = "Connecting…", "No relay answers. Trying again…"
SILENT, MUTE = Faults(is_silent=True), Faults(answers_events=False)


def make_relays(person, *faults):
    """The last serves for the rest."""
    for index, relay in enumerate(person.host.network.world.relays.values()):
        relay.faults = faults[min(index, len(faults) - 1)]
    return person


def after(person, seconds=5):
    person.host.network.run(seconds)
    return person.wait()


def lines(person, name, seconds=240):
    """Each that an element shows in turn, with a look after every event."""
    seen = [person.wait().value(name)]
    person.host.network.run(seconds, lambda: seen.append(person.wait().value(name)))
    return [line for line, _ in groupby(seen)]


def guest_of(inviter):
    code = read(inviter.value("invitation")).code
    return inviter.second_device(name="Bo").press("friend").write("letters", code).press("open")


def at_the_board(size=SMALL_PHONE, **settings):
    """Ada, who is to guess."""
    ada = after(Person(size, name="Ada", **settings).press("friend", "invite-code"))
    bo = after(after(guest_of(ada)).press("join")).type("3816\n")
    bo.host.network.run(120)
    return ada.wait()


@pytest.mark.parametrize("faults", [SILENT, MUTE])
def test_an_inviter_is_told_once_that_no_relay_answers_and_then_that_one_does(faults):
    ada = make_relays(Person(), faults).press("friend", "invite-code")
    assert lines(ada, "line") == [CONNECTING, NO_ANSWER]
    assert lines(make_relays(ada, Faults(), faults), "line") == [
        NO_ANSWER,
        "Waiting for your friend to join.",
    ]


def test_a_guest_is_told_once_that_no_relay_answers():
    ada = after(Person().press("friend", "invite-code"))
    bo = guest_of(make_relays(ada, SILENT))
    assert lines(bo, "line") == [CONNECTING, NO_ANSWER]
    assert lines(make_relays(bo, Faults()), "line") == [NO_ANSWER, "Press Join to play."]


@pytest.mark.parametrize("faults", [SILENT, MUTE])
def test_the_board_says_once_that_no_relay_answers(faults):
    ada = make_relays(at_the_board(), faults).type("1234\n")
    assert lines(ada, "prompt") == ["Waiting for Bo's device to answer.", NO_ANSWER]
    assert "Your turn" in after(make_relays(ada, Faults()), 120).value("prompt")


def test_a_silent_relay_beside_a_good_one_is_never_mentioned():
    ada = make_relays(Person(), SILENT, Faults()).press("friend", "invite-code")
    assert lines(ada, "line") == [CONNECTING, "Waiting for your friend to join."]
    assert ada.press("relays").value("relay0:note") == "Does not answer." and not ada.value("relay1:note")


@pytest.mark.parametrize("way", ["refuses_writing", "refuses_reading"])
@pytest.mark.parametrize(
    ("reason", "ours", "line"),
    [
        ("blocked: banned", "Has blocked us.", "refuse"),
        ("pow: 28 bits needed", "Wants proof of work.", "refuse"),
        ("restricted: members", "Is not open to all.", "refuse"),
        ("auth-required: log in", "Wants a login.", "refuse"),
        ("rate-limited: slow down", "Asks us to slow down.", "are busy"),
        ("error: disk full", "Refuses.", "refuse"),
    ],
)
def test_a_relays_reason_stays_in_the_line_and_stands_beside_it_in_the_list(way, reason, ours, line):
    ada = make_relays(Person(), Faults(**{way: reason})).press("friend", "invite-code")
    _, told = lines(ada, "line", 90)
    assert told.startswith(f"The relays {line}: “{reason}”")
    assert ada.press("relays").value("relay0:note") == f"{ours} “{reason}”"


@pytest.mark.parametrize("way", ["refuses_writing", "refuses_reading"])
def test_when_every_relay_rests_the_list_can_try_them_again(way):
    ada = make_relays(Person(), Faults(**{way: "blocked: banned"})).press("friend", "invite-code")
    assert "blocked" in after(make_relays(after(ada), Faults()), 600).value("line")
    after(ada.press("relays", "retry"), 2)
    assert not ada.value("relay0:note") and not ada.can("retry")
    assert ada.press("done").value("line") == "Waiting for your friend to join."


def test_a_new_relay_takes_the_place_of_the_last_built_in_one_but_never_of_the_players_own():
    ada = Person()
    built_in = ada.host.network.relays = tuple(f"wss://relay{number}.test" for number in range(6))
    ada.press("friend", "relays").write("address", "own.test").press("add")
    assert ada.context.settings.relays.split() == ["wss://own.test", *built_in[:5]]
    ada.write("address", " ".join(f"own{number}.test" for number in range(6))).press("add")
    assert "too many relays" in ada.value("advice")


def test_a_long_and_unruly_reason_is_mere_text_that_fits_a_small_phone():
    reason = "blocked:\n\x1b[2J\u202e{name} \ud83d" + "you are not on our list, so go away " * 5
    ada = after(make_relays(at_the_board(), Faults(refuses_writing=reason)).type("1234\n"))
    assert ada.value("prompt") == "The relays refuse: “blocked: [2J {name} you are not on our…”. Try others."
    assert is_whole(ada, "blocked:")
    ada.press("back", "friend", "relays").turn_to("remove-0")
    assert ada.value("relay0:note").isprintable() and is_whole(ada, "blocked:")


def is_whole(person, words):
    nodes = [
        node for node in person.app.screen.nodes if isinstance(node.look, Text) and words in node.look.text
    ]
    return nodes and all(node.look.fit(node.box.w, node.box.h).whole for node in nodes)
