"""What a puzzle's result says, and how one that was begun is reached again."""

import pytest

from game.storage.collections.puzzles import ATTEMPTS, CLEAN, SOLVED, SOLVED_PUZZLES, Attempt
from tests.puzzles.solvers import (
    LESSONS,
    answer_or_go_on,
    at_puzzle,
    at_retired,
    puzzle_of,
    solve,
)
from tests.support.players import Person, QuietHost
from tests.support.tour_checks import layout_faults

each_game = pytest.mark.parametrize("game", ("code", "mass"))


def through_the_lesson(person):
    while person.can("go-on"):
        answer_or_go_on(person)
    return person


def result(person):
    """What is stored once the answer is checked. The words and the text to share must agree with it."""
    session = person.context.scene.session
    person.context.scene.pencil.set(session.puzzle.answer())
    how = person.press("check").profile.store.get(SOLVED_PUZZLES, session.source.id)
    assert ("No hint" in person.status) == ("no hint" in session.message().text) == (how == CLEAN)
    return how


@pytest.mark.parametrize(("game", "number"), [lesson for lesson in LESSONS if lesson != ("code", 71)])
def test_show_me_costs_the_star_and_answering_does_not(game, number):
    person = at_puzzle(Person(), game, number)
    while person.can("go-on"):
        person.press("go-on")
    assert result(person) == SOLVED
    assert result(through_the_lesson(person.press("again"))) == CLEAN


@pytest.mark.parametrize("help", ("go-on", "peg-2"), ids=("show me", "wrong answer"))
@pytest.mark.parametrize("away", (lambda person: person.reload(), lambda person: person.press("skip")))
def test_a_lesson_that_starts_over_remembers_the_help(help, away):
    person = at_puzzle(away(at_puzzle(Person(), "code", 1).press("go-on", "go-on", help)), "code", 1)
    assert (person.can("go-on"), person.marks) == (True, [])
    assert result(through_the_lesson(person)) == SOLVED


def test_the_marks_of_a_finished_lesson_survive_a_reload():
    person = through_the_lesson(at_puzzle(Person(), "mass", 85))
    marks = person.marks
    assert (at_puzzle(person.reload(), "mass", 85).marks, person.can("check")) == (marks, True)


def test_a_star_stays_when_the_puzzle_is_solved_again_with_help():
    person = solve(at_puzzle(Person(), "code", 2)).press("again", "hint", "hint")
    person.context.scene.pencil.set(puzzle_of(person).answer())
    assert "No hint" not in person.press("check").status
    assert person.profile.store.load(SOLVED_PUZZLES) == {"code-002": CLEAN}


def code_of(person):
    return person.context.scene.session.attempt.code


def from_a_friend(person, game):
    letters = code_of(Person(host=QuietHost(seed=9)).press("puzzles", f"endless-{game}"))
    person.app.open_link(f"#challenge={letters}")
    return person.wait()


WAYS_IN = {
    "friend": from_a_friend,
    "day": lambda person, game: at_retired(person, game, "2026-12-25"),
    "new": lambda person, game: at_retired(person, game, "new-3"),
    "book": lambda person, game: at_puzzle(person, game, 5),
}


def with_a_mark(person):
    bare = (name for name, label in person.labels.items() if name[:5] == "hole-" and "," not in label)
    return person.press(next(bare, "mark-1-0"))


def next_day(person):
    person.host.date = "2026-12-26"
    return person.reload()


@each_game
@pytest.mark.parametrize("way", WAYS_IN)
def test_a_puzzle_that_was_begun_is_continued_on_the_next_day_until_it_is_solved(game, way):
    person = with_a_mark(WAYS_IN[way](Person(), game))
    left = puzzle_of(person), person.marks, person.labels["heading"]
    assert next_day(person).press("puzzles").labels["continue"].endswith(left[2])
    person.press("continue")
    assert (puzzle_of(person), person.marks, person.labels["heading"]) == left
    person.context.scene.pencil.set(left[0].answer())
    assert person.press("check", "back").can("continue") is False


@pytest.mark.parametrize("size", ((320, 568), (568, 320)))
def test_any_number_of_them_are_listed_with_the_latest_first(size):
    person = Person(size)
    for number in (number for number in range(2, 24) if number % 10 != 1):
        with_a_mark(at_puzzle(person, "code", number))
    assert person.reload().press("puzzles").labels["continue"] == "Continue: Choose from 20"
    assert person.press("continue").app.screen.start == "code-023"
    assert list(layout_faults(person.app)) == []
    assert person.press("code-002").marks == ["1 out"]
    assert person.press("back").scene == "Puzzles"


@pytest.mark.parametrize("way", ("friend", "day", "new"))
def test_the_code_of_a_puzzle_that_was_begun_leads_to_its_marks_and_its_hint(way):
    person = with_a_mark(WAYS_IN[way](Person(), "code").press("hint", "hint"))
    letters, marks = code_of(person), person.marks
    next_day(person).app.open_link(f"#challenge={letters}")
    assert person.wait().marks == marks and person.context.scene.session.attempt.assisted


def test_attempts_that_only_a_later_release_knows_are_kept_and_not_listed():
    person, names = Person(), ("code-999", "code-new-9", "code-sent-1", "code-trail", "code-2026-13-40")
    for name in names:
        person.profile.store.put(ATTEMPTS, name, Attempt("0000", time="2026-12-25T09:30:00"))
    assert not person.press("puzzles").can("continue")
    assert {*person.profile.store.load(ATTEMPTS)} == {*names}


def test_skip_in_the_book_keeps_the_marks():
    person = with_a_mark(at_puzzle(Person(), "code", 5)).press("skip")
    assert at_puzzle(person.reload(), "code", 5).marks == ["1 out"]
