"""The end of a game: what is shown, in which order, and what is heard."""

import pytest

from game.games.code.game import GAME as CODE
from tests.support.players import Person
from tests.support.tour import hidden_holes, secret, sent_by, win_code

SINGLE_GAMES = {
    "daily": lambda person: person.press("daily", "daily-code"),
    "lesson": lambda person: person.press("puzzles", "way-on"),
    "single game": lambda person: person.press("play-code"),
    "challenge": lambda person: (
        person.press("friend").write("letters", sent_by("Ada", CODE, CODE.lesson())).press("open")
    ),
}


def on_screen(person):
    return " | ".join((*person.labels.values(), person.status))


@pytest.mark.parametrize("start", SINGLE_GAMES.values(), ids=SINGLE_GAMES)
def test_a_single_game_shows_skill_and_luck_and_no_points(start):
    person = start(Person(games=1))
    assert "oints" not in on_screen(person.type(secret(person) + "\n"))
    labels = person.press("go-on").labels
    assert "oints" not in on_screen(person) and "+" not in labels["exhibit0"]
    assert "100" in labels["skill"] and "100" in labels["luck"]
    assert person.press("review").labels["turning-point"] == "No mistake"


def test_the_first_crack_sets_the_stakes():
    person = Person(code_opponent="normal").press("play-code")
    labels = person.type("1111\n" * 3 + secret(person) + "\n").labels
    assert (labels["prompt"], labels["news"]) == ("Cracked in 4!", "To win, Fox now has to do it in 3.")
    assert "oints" not in on_screen(person)


def test_a_series_says_who_won_each_level():
    person = Person(level=0, pace="instant").press("play-mass", "submit")
    assert person.type("".join(f"{hole}\n" for hole in hidden_holes(person))).labels["prompt"] == (
        "You win this round!"
    )


def test_the_dots_come_one_by_one_and_the_verdict_after_them_yet_a_press_does_not_wait():
    person = Person(games=1).press("play-code")
    person.type(secret(person) + "\n", wait=False).frame(0)
    delays = {node.id: node.motion.delay for node in person.app.screen.nodes if node.motion}
    dots = [delay for name, delay in delays.items() if name.startswith("row0:dot")]
    assert len(set(dots)) == 4 and delays["prompt@1"] > max(dots)
    assert person.press("go-on", wait=False).scene == "Result"


def test_the_pitch_rises_with_the_dots_and_only_a_finger_is_buzzed():
    person = Person(games=1).press("play-code")
    person.type(secret(person) + "\n")
    pitches = [pitch for name, pitch, _ in person.host.tunes if name == "dot"]
    assert len(pitches) == 4 and pitches == sorted(set(pitches))
    assert len({pitch for name, pitch, _ in person.host.tunes if name == "place"}) > 1
    assert person.host.buzzes == []

    person.press("go-on", "rematch").press(
        *(f"peg-{each}" for each in secret(person)), "submit", source="touch"
    )
    assert person.host.buzzes


def test_the_celebration_is_thrown_once_and_then_no_frame_is_asked_for():
    def pieces(person):
        return [node for node in person.app.screen.nodes if node.id.startswith("confetti")]

    person = win_code(Person(games=1))
    assert pieces(person) and not person.frame()
    assert not pieces(person.press("review", "back"))
