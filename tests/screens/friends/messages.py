"""What two people do in a duel."""

from tests.screens.remote.tables import at_the_title


def send(person, row, to=""):
    at_the_title(person).press("friend", "challenge").write("friend", to)
    return person.press("hide-counts").type(f"{row}\n").value("shared")


def paste(person, message):
    return at_the_title(person).press("friend").write("letters", message).press("open")


def find(person, row, wrong=0):
    """From a message that was just pasted, to the result."""
    if person.can("their-try"):
        person.press("start")
    return person.type("1111\n" * wrong + f"{row}\n").press("go-on")


def reply(person):
    return person.press("reply").value("shared")


def challenge_back(person, row):
    return person.press("challenge").type(f"{row}\n").value("shared")


def code_in(message):
    return message.splitlines()[1]
