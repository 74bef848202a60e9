"""The review, help during play, and the guided games."""

import re

import pytest

from game.play.saved import Kind
from tests.games.code.breaking import SYMBOLS
from tests.games.mass.hunting import hole_name
from tests.puzzles.solvers import answer_or_go_on
from tests.support.players import Person
from tests.support.profiles import table_of_results
from tests.support.tour import hidden_holes, secret, win_code


def recorded(person):
    return [line.summary for line in person.profile.results().lines]


def test_the_review_steps_through_either_side():
    person = Person().press("play-code")
    person.type(f"1111\n1111\n{secret(person)}\n\n3816\n").press("go-on", "review")
    assert (person.labels["move"], person.labels["grade"]) == ("Guess 2: 1 1 1 1", "Wasted")
    assert person.press("before").labels["counts"].startswith("Codes: 1,680 before")
    assert person.labels["notes"] in person.status
    assert person.press("side").labels["side"].startswith("Rabbit · Game 2 of 2")


def test_the_heat_map_shows_the_chances_before_the_move():
    person = Person(level=1).press("play-mass", "submit")
    person.type("".join(f"{hole}\n" for hole in hidden_holes(person))).press("go-on", "review")
    figures = {node.id: node.look.text for node in person.app.screen.nodes if node.id.endswith(":chance")}
    # Of 108 placements, 2 cover a corner and 8 the centre.
    assert (len(figures), figures["heat0:chance"], figures["heat40:chance"]) == (81, "2", "7")
    assert person.labels["counts"].startswith("Layouts: 108 before")


def test_trying_again_from_a_move_does_not_count():
    person = Person(games=1).press("play-code")
    hidden = secret(person)
    person.type(f"1111\n1111\n{hidden}\n").press("go-on", "back", "statistics", "history", "past0", "retry")
    assert person.moves == [f"hide {hidden}", "1111"]
    assert "Not counted" in person.type(f"{hidden}\n").press("go-on").labels["line"]
    assert [result.counts for result in recorded(person)] == [(3,)]


def test_help_is_off_until_asked_for():
    person = win_code(Person(games=1))
    assert "With help" not in person.labels["line"]
    person.press("rematch").type("1111\n1111")
    assert "Codes left" not in person.labels["prompt"]
    assert "same row" not in person.status


def test_the_count_and_the_warning_mark_the_match_as_helped():
    person = Person(games=1).press("play-code")
    hidden = secret(person)
    absent = "".join(symbol for symbol in SYMBOLS if symbol not in hidden)
    person.type(f"{absent}\n").press("help", "count-True", "warn-True", "done")
    assert person.labels["prompt"].endswith("Codes left: 24")
    assert f"Guess 1 had already ruled out {absent[0]}." in person.type(absent[0] + hidden[1:]).status
    person.type(f"\b\b\b\b{hidden}\n").press("go-on")
    assert "With help" in person.labels["line"]
    assert [summary.helped for summary in recorded(person)] == [True]


def test_a_hint_nudges_first_and_then_names_the_move():
    person = Person().press("play-mass", "submit", "help", "hint")
    move = hole_name(person.context.scene.hint.guess)
    assert move not in person.status
    assert move in person.type("?").wait().status
    assert person.view.progress.helped


def test_holes_that_must_be_empty_are_marked_and_may_still_be_tried():
    person = Person().press("play-mass", "submit", "help", "marks-True", "done")
    person.type("".join(f"{hole}\n" for hole in hidden_holes(person)[:4]))
    marked = [name for name, label in person.labels.items() if label.endswith("ruled out")]
    assert len(marked) >= 6
    assert not {name[5:] for name in marked} & set(hidden_holes(person))
    assert "EMPTY" in person.press(marked[0]).status


@pytest.mark.parametrize("game", ["code", "mass"])
def test_following_the_guide_ends_a_guided_game_soon(game):
    person, reasons, questions = Person().press("puzzles", f"stop-{game}-guided"), [], 0
    while not person.view.ended:
        if person.can("go-on"):
            questions += answer_or_go_on(person)
            continue
        reasons.append(person.labels["news"])
        move = re.search(r"Try ([A-I\d ]+)", person.labels["prompt"])[1]
        person.type(f"{move.replace(' ', '')}\n")
    assert 5 <= len(reasons) <= 11
    assert len(set(reasons)) >= 5
    assert questions >= 4
    assert (recorded(person), person.past) == ([], [])
    assert person.press("go-on", "play").saved.kind is Kind.MATCH


def test_a_first_match_offers_the_guide_and_waits_for_it():
    person = Person(games=1).press("play-code")
    hidden = secret(person)
    assert "guided game" in person.labels["news"]
    assert "guided game" not in person.type("1111\n").labels["news"]
    assert person.press("help", "lesson").saved.kind is Kind.LESSON
    person.press("back", "continue-code", "match-code", "help", "lesson")
    assert "Code (Guided game)" in person.labels["text"]
    person.press("back", "back").type(f"{hidden}\n").press("go-on", "rematch")
    assert "guided game" not in person.labels["news"]


def test_statistics_count_by_game_variant_and_opponent():
    person = Person(games=1, code_opponent="hard")
    win_code(person).press("rematch").type("1111\n" * 10).press("go-on", "back")
    shelf = win_code(person).press("back", "statistics").labels
    assert shelf["wins"] == "Wins in a row: 1 (best 1)"
    assert table_of_results(person.press("back"))["against-hard"] == "Bear: won 2, drawn 0, lost 1."
    chart = person.press("page-after").labels["chart"]
    assert "You – 1: 67%, 9: 33%" in chart
    assert "Owl – " in chart
