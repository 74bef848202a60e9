"""The rules are one press from every board."""

import pytest

from tests.screens.remote.tables import seated
from tests.support.players import Person
from tests.support.tour_checks import layout_faults

WAYS = [
    "play-code",
    "play-code notes",
    "play-mass",
    "play-mass submit",
    "set-up-mass real_board-True start",
    "set-up-code code_opponent-friend start ready",
    "daily daily-code",
    "puzzles stop-mass-guided",
]


def assert_rules_open(person):
    board = person.context.scene
    for width, height in ((320, 568), (568, 320), (960, 600)):
        person.app.resize(person.app.viewport._replace(width=width, height=height))
        assert person.labels["rules"] == "Rules" and list(layout_faults(person.app)) == []
        assert person.press("rules").scene == "RuleBook" and person.can("mute")
        assert person.press("back").context.scene is board
    assert person.can("mute") and not person.view.progress.helped


@pytest.mark.parametrize("way", WAYS)
def test_on_one_device(way):
    assert_rules_open(Person().press(*way.split()))


@pytest.mark.parametrize("game", ["code", "mass"])
def test_on_two_devices(game):
    for person in seated(game):
        assert_rules_open(person)


def test_they_open_on_the_size_that_is_played():
    assert Person(code_size="3of5").press("play-code", "rules").labels["title"] == "Junior"
