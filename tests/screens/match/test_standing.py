"""How a match of Code stands: in guesses, with what the next breaker needs."""

import pytest

from tests.support.players import Person
from tests.support.tour import secret


def after(*guesses, games=2):
    """Between two people, of whom Red breaks first. With 10 guesses, 11 stands for a code that held."""
    person = Person(games=games).press("set-up-code", "code_opponent-friend", "start")
    for index, count in enumerate(guesses):
        person.press(*["go-on"] * bool(index), "ready").type("3816\n").press("ready")
        person.type("1234\n" * (count - 1) + "3816\n" * (count <= 10))
    return person


@pytest.mark.parametrize(
    ("games", "guesses", "news"),
    [
        (2, [5], "To win, Blue now has to do it in 4."),
        (2, [1], "To draw, Blue now has to do it in 1."),
        (2, [11], "To win, Blue now has to do it in 10."),
        (2, [2, 3], "Guesses: Red 2, Blue 3. Fewest wins."),
        (3, [2, 5], "To win, Red now has to do it in 2."),
        (3, [3, 2], "Red can no longer catch up."),
        (4, [3], "To lead, Blue now has to do it in 2."),
        (4, [3, 11], "Guesses: Red 3, Blue 11. Fewest wins."),
        (4, [11, 1, 2], "Red can no longer catch up."),
    ],
)
def test_after_a_game_eye_and_ear_are_told_what_is_needed(games, guesses, news):
    person = after(*guesses, games=games)
    assert person.labels["news"] == news and person.status.endswith(news)


def test_a_code_that_held_counts_one_more_and_the_points_stay_the_makers():
    person = after(2, 11)
    assert person.labels["prompt"] == "Not cracked: counts as 11. Red wins the match."
    assert (person.labels["score-0"], person.labels["score-1"]) == ("Red, guesses: 2", "Blue, guesses: 11")
    assert person.match.scores == (11, 2)
    labels = person.press("go-on").labels
    assert [labels[name] for name in ("line", "figure0", "figure1", "exhibit0")] == [
        *("Guesses needed:", "Red: 2", "Blue: 11"),
        "Red: cracked in 2. Points: Blue +2",
    ]
    assert "Guesses: 2–11" in person.press("back", "statistics", "history").labels["past0"]


def test_the_target_stays_in_view_while_the_other_side_guesses():
    assert after(3).press("go-on", "ready").type("3816\n").press("ready").labels["prompt"] == (
        "Blue: crack it in 2 to win."
    )
    person = Person().press("play-code")
    person.type("1111\n" * 4 + secret(person) + "\n")
    assert (person.labels["score-0"], person.labels["score-1"]) == ("You, guesses: 5", "Rabbit, guesses: 0")
    person.press("go-on").type("3816\n", wait=False)
    assert person.labels["news"] == "To win, Rabbit now has to do it in 4."
