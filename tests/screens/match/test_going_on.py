"""Skipping the computer's game, and who begins the next match."""

import json

import pytest

from tests.support.players import Person
from tests.support.tour import hidden_holes, secret, win_code


def watching(code="3816", **settings):
    person = Person(breaks_first=False, pace="slow", **settings).press("play-code")
    person.host.sounds.clear()
    return person.type(f"{code}\n", wait=False)


@pytest.mark.parametrize("computer", ["easy", "normal", "hard", "master"])
def test_one_press_skips_to_the_end_of_the_computers_game(computer):
    person = watching(code_opponent=computer).press("hurry", wait=False)
    assert person.view.ended and person.can("go-on")
    assert person.moves == watching(code_opponent=computer).wait().moves
    assert all(" ".join(step.guess) in person.status for step in person.match.steps)
    assert len(person.host.sounds) <= 6 and "hit" not in person.host.sounds[:-1]
    assert not [node.id for node in person.app.screen.nodes if node.motion and node.motion.delay]


def test_long_thinking_ends_in_the_frames_after_the_press_and_the_next_game_has_its_pauses(monkeypatch):
    monkeypatch.setattr("game.screens.match.driver._SKIP_AT_ONCE", 1)
    person = watching("38167", code_opponent="master", code_size="5of8r", games=3)
    assert not person.press("hurry", wait=False).view.ended
    for _ in range(200):
        person.frame(0)
    assert person.view.ended
    person.press("go-on").type(secret(person) + "\n").press("go-on").type("38167\n", wait=False)
    for _ in range(200):
        person.frame(0)
    assert not person.view.stage.steps


def test_a_player_who_is_out_of_pins_skips_to_the_end_of_mass():
    empty = [f"{row}{column}" for row in "BCDEF" for column in range(1, 7)][:24]  # As many as there are pins.
    record = {
        "version": 1,
        "game": "mass",
        "rules": {"levels": [1], "grid": 6, "bar": 3},
        "players": [{"name": "Ada"}, {"name": "Blue", "computer": "easy"}],
        "moves": ["hide A1-A3", "hide A1-A3", *(hole for hole in empty[:-1] for _ in range(2))],
    }
    person = Person().open_file(json.dumps(record)).type(f"{empty[-1]}\n", wait=False)
    assert person.labels["submit"] == "Skip to the end"
    assert person.press("submit", wait=False).view.ended


def first_guesser(person):
    return person.match.stages[0].guesser


@pytest.mark.parametrize("offer", ["rematch", "next"])
def test_the_next_match_is_begun_by_the_other_side(offer):
    code = Person(pace="instant").press("play-code")
    code.type(secret(code) + "\n").press("go-on").type("3816\n")
    mass = Person().press("play-mass", "submit")
    mass.type("".join(f"{hole}\n" for hole in hidden_holes(mass)))
    for person in (code, mass):
        assert first_guesser(person) == 0
        assert first_guesser(person.press("go-on", offer)) == 1


@pytest.mark.parametrize("offer", ["rematch", "next"])
def test_a_single_game_against_the_computer_stays_the_persons_to_break(offer):
    assert win_code(Person(games=1)).press(offer).view.guessing


def test_two_people_take_turns_at_single_games():
    person, breakers = Person(games=1).press("set-up-code", "code_opponent-friend", "start"), []
    for _ in range(3):
        breakers.append(first_guesser(person))
        person.press("ready").type("3816\n").press("ready").type("3816\n").press("go-on", "rematch")
    assert breakers == [0, 1, 0]


def test_one_sided_mass_keeps_its_hunter():
    record = {
        "version": 1,
        "game": "mass",
        "rules": {"levels": [1], "sides": 1},
        "players": [{"name": "Ada"}, {"name": "Blue", "computer": "easy"}],
        "moves": ["hide A1-A4", "A1", "A2", "A3"],
    }
    person = Person().open_file(json.dumps(record)).type("a4\n")
    assert person.press("go-on", "rematch").view.guessing
