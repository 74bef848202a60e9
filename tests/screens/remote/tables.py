"""What two people do to get to one table, and at it."""

from game.storage.collections.matches import TABLES
from tests.remote.devices import Device
from tests.sharing.reader import read
from tests.support.players import Person
from tests.support.tour import pages


def settle(*people, seconds=5):
    people[0].host.network.run(seconds)
    for person in people:
        person.wait()


def code_of(inviter):
    return read(inviter.value("invitation")).code


def look_at(guest, text):
    settle(guest.press("friend").write("letters", text).press("open"))
    return guest


def seated(game="code", **settings):
    ada = Person(name="Ada", **settings).press("friend", f"invite-{game}")
    bo = look_at(ada.second_device(name="Bo"), ada.value("invitation")).press("join")
    settle(ada, bo)
    return ada, bo


def say(person, text, *others):
    settle(person.type(text), *others)


def finished():
    ada, bo = seated(games=1)
    say(bo, "3816\n", ada)
    say(ada, "1234\n", bo)
    say(ada, "3816\n", bo)
    return ada.press("go-on"), bo.press("go-on")


def against_a_device():
    ada = Person(games=1).press("friend", "invite-code")
    eve = Device(ada.new_network(), "Eve").join(code_of(ada))
    settle(ada)
    eve.hide("3816")
    settle(ada)
    return ada, eve


def at_the_title(person):
    person.context.home()
    person.app.catch_up()
    return person


def scores(person):
    """As the door to friends shows them."""
    found = []
    for _ in pages(at_the_title(person).press("friend"), "friend"):
        found += (label for name, label in person.labels.items() if name.endswith("-score"))
    at_the_title(person)
    return found


def stored_code(person, game="code"):
    return person.profile.store.get(TABLES, game).fields["table"]["letters"]
