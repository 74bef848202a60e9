"""Two people on one device: their names, and their secrets in an export."""

import json

import pytest

from tests.support.players import Person


@pytest.fixture
def person():
    person = Person().press("set-up-code", "code_opponent-friend", "start", "ready").type("3816\n")
    return person.press("ready").type("1234\n")


def test_the_set_up_asks_for_both_names_and_says_who_is_red():
    person = Person().press("set-up-mass", "mass_opponent-friend")
    assert (person.labels["name"], person.labels["friend_name"]) == (
        "Your name (Red)",
        "Your friend's name (Blue)",
    )
    person.write("name", "Ada").write("friend_name", "Bo").press("seat-1", "back")
    assert person.labels["name"] == "Your name (Blue)"
    assert [player.name for player in person.press("start").match.players] == ["Bo", "Ada"]


@pytest.mark.parametrize("way", [("help", "export"), ("help", "settings", "export")])
def test_an_export_asks_first_and_enter_gives_no_secret_away(person, way):
    assert person.press(*way).host.files == {}
    assert "3816" not in person.type("\n").exported
    assert "hide 3816" in person.press("okay", "export", "with-secrets").exported


def test_the_export_without_secrets_is_a_record_with_every_answer(person):
    person.press("help", "export", "without-secrets")
    assert json.loads(person.exported)["moves"] == ["hide ?", "1234 oo.."]
    assert Person().open_file(person.exported).scene == "HandOver"
