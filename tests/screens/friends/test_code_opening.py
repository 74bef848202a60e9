"""Every kind of code opens at every place that takes one, as a code, a link or a whole message."""

from functools import cache, partial
from urllib.parse import quote, urlsplit

import pytest

from tests.support.players import Person, QuietHost
from tests.support.tour import secret

ADDRESS = "https://pegs.test/"


def player(name, seed):
    person = Person(host=QuietHost(seed=seed), name=name)
    person.host.share_url = ADDRESS
    return person


def challenge():
    return player("Ada", 1).press("friend", "challenge", "hide-boxes").type("3816\n").value("shared")


def solved_challenge():
    return in_a_field(["friend"], player("Ada", 2), challenge()).type("3816\n").press("go-on")


def daily():
    ada = player("Ada", 3).press("daily", "daily-code")
    return ada.type(secret(ada) + "\n").press("go-on", "share").value("shared")


MESSAGES = {
    "challenge": challenge,
    "reply": lambda: solved_challenge().press("reply").value("shared"),
    "duel": lambda: solved_challenge().press("challenge").type("2468\n").value("shared"),
    "puzzle": lambda: player("Ada", 4).press("daily", "trail-mass", "share").value("shared"),
    "invitation": lambda: player("Ada", 5).press("friend", "invite-mass").wait().value("invitation"),
    "daily": daily,
}
OPENED = {
    "challenge": lambda bo: secret(bo) == "3816",
    "reply": lambda bo: (
        bo.press("mine").scene == "Result" and bo.past[0].record.match.steps[0].guess == "3816"
    ),
    "duel": lambda bo: secret(bo.press("mine", "start")) == "2468",
    "puzzle": lambda bo: bo.context.scene.session.source.id == "mass-trail-2026-12-25",
    "invitation": lambda bo: bo.scene == "Joining" and ADDRESS + bo.context.link in message_of("invitation"),
    "daily": lambda bo: bo.scene == "Daily",
}


@cache
def message_of(kind):
    return MESSAGES[kind]()


def forms_of(kind):
    """The daily link has no code, so its end stands in for one."""
    message = message_of(kind)
    *_, code, link = message.splitlines()
    assert link.startswith(ADDRESS)
    return {"code": "#daily" if kind == "daily" else code, "link": link, "message": message}


def in_a_field(way, person, text):
    return person.press(*way).write("letters", text.replace("\n", " ")).press("open")


def in_the_address(way, person, text):
    after_the_mark = urlsplit(text).fragment if text.startswith((ADDRESS, "#")) else quote(text)
    person.press(*way).app.open_link(f"#{after_the_mark}")
    return person.wait()


PLACES = {
    "Friend": partial(in_a_field, ["friend"]),
    "the address at the start": partial(in_the_address, []),
    "the address in a match": partial(in_the_address, ["play-mass"]),
}


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("kind", MESSAGES)
def test_every_kind_opens_everywhere(kind, place):
    for form, text in forms_of(kind).items():
        assert OPENED[kind](PLACES[place](player("Bo", 9), text)), form


@pytest.mark.parametrize("link", ["#challenge=D9YE-3XPC-3", "#JOIN%253D", "?relay=wss://own.test#join=oops"])
def test_a_link_with_a_broken_code_says_so(link):
    person = Person()
    person.app.open_link(link)
    assert "typing mistake" in person.value("text")
