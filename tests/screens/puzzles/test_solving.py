"""A person at a puzzle: marks, hints, tries, lessons and the replay."""

import pytest

from game.storage.collections.puzzles import ATTEMPTS, CLEAN, SOLVED, SOLVED_PUZZLES
from tests.puzzles.solvers import (
    LESSONS,
    answer_or_go_on,
    answers,
    at_puzzle,
    button_for,
    enter,
    puzzle_of,
    solve,
    solve_by_hints,
)
from tests.support.players import Person

ROWS, TWO, LIAR, COUNTS = ("code", 26), ("code", 77), ("code", 103), ("mass", 31)
each_kind = pytest.mark.parametrize("which", (ROWS, TWO, LIAR, COUNTS), ids=("rows", "two", "liar", "counts"))


def solved(person):
    return person.profile.store.load(SOLVED_PUZZLES)


def lit(person):
    return [
        node.id for node in person.app.screen.nodes if node.id.endswith(":light") or node.id.startswith("lit")
    ]


@each_kind
def test_a_solve_with_no_help_earns_a_star_and_opens_as_solved(which):
    person = solve(at_puzzle(Person(), *which))
    assert "Solved! No hint" in person.status
    assert (solved(person), person.profile.store.load(ATTEMPTS)) == ({f"{which[0]}-{which[1]:03}": CLEAN}, {})
    assert at_puzzle(person.reload(), *which).can("replay")
    assert person.press("again").marks == []


@each_kind
def test_hints_alone_solve_it_and_cost_the_star_even_after_a_reload(which):
    person = at_puzzle(Person(), *which).press("hint")
    assert len(solve_by_hints(at_puzzle(person.reload(), *which))) > 5
    assert list(solved(person).values()) == [SOLVED]
    assert list(solved(solve(person.press("again"))).values()) == [CLEAN]


@pytest.mark.parametrize("which", (ROWS, COUNTS))
def test_a_hint_lights_the_givens_before_it_gives_the_step(which):
    person = at_puzzle(Person(), *which).press("hint")
    assert (person.marks, bool(lit(person)), person.labels["prompt"][-1]) == ([], True, "?")
    step = person.press("hint").labels["prompt"]
    assert person.marks
    assert person.press("hint", "hint").labels["prompt"] != step
    assert person.press("undo", "undo").marks == []


def test_a_hint_points_out_a_wrong_mark_first_and_builds_on_right_ones():
    person = at_puzzle(Person(), *ROWS).press("mark-3-0", "mark-5-0", "hint")
    assert person.labels["prompt"] == "You marked that 5 is out. The clues do not bear that out."
    assert person.press("hint").marks == ["3 out"]
    assert "We know that 3 is out" in person.press("hint", "hint").labels["prompt"]


@pytest.mark.parametrize(
    ("which", "wrong", "objection"),
    [
        (ROWS, "1564", "If that were the code, row"),
        (LIAR, "345", "would both be false"),
        (TWO, "6124", "You might get two full dots and two open dots, and these codes would both still fit."),
        (COUNTS, "B2-B4 E7-G7 A6-C6 F1-F3", "Not so: row"),
    ],
)
def test_a_wrong_try_is_answered_and_costs_the_star(which, wrong, objection):
    person = enter(at_puzzle(Person(), *which), wrong)
    assert objection in person.labels["prompt"]
    assert which != TWO or [person.labels[f"example-{at}"][:7] for at in (0, 1)] == ["1 6 2 4", "6 2 1 4"]
    while person.marks:
        person.press("undo")
    assert list(solved(solve(person)).values()) == [SOLVED]


def test_any_guess_that_tells_the_codes_apart_is_right():
    person = at_puzzle(Person(), *TWO)
    assert puzzle_of(person).solution() != "6134"
    assert enter(person, "6134").labels["prompt"] == "Solved!"


@each_kind
def test_an_answer_that_is_not_whole_is_no_try(which):
    person = at_puzzle(Person(), *which).press("check")
    assert person.context.refused
    assert list(solved(solve(person)).values()) == [CLEAN]


def test_marks_cycle_survive_a_reload_and_follow_another_tab():
    person = at_puzzle(Person(), *ROWS).tap("mark-2-1").tap("mark-2-1", after=120).press("mark-6-0")
    assert person.marks == ["2 at 1", "6 out"]
    assert (person.labels["mark-2-0"], person.labels["mark-3-1"]) == ("2, In code: yes", "3, Place 1: no")
    other = at_puzzle(person.second_tab(), *ROWS).press("mark-2-1")
    assert other.marks == person.take_over().marks == ["6 out"]
    solve(other.take_over().press("mark-6-0", "mark-6-0"))
    assert list(solved(person.take_over()).values()) == [CLEAN]


def test_counts_tick_off_and_a_met_one_closes_its_line():
    person = at_puzzle(Person(), *COUNTS)
    assert person.labels["count-A"] == "Row A: one full hole, marked: 0"
    assert person.press("hole-A6", "hole-A6").labels["count-A"].endswith("met")
    assert len(person.press("count-A").marks) == 7
    assert person.press("hole-A1").labels["count-A"].endswith("broken")


def test_a_stroke_marks_the_holes_that_it_passes_and_is_undone_at_once():
    person = at_puzzle(Person(), *COUNTS).drag("hole-D1", "hole-D2", drop=False)
    person.app.pointer("drop", *person.place_of("hole-D3"))
    assert person.marks == ["D1 EMPTY", "D2 EMPTY", "D3 EMPTY"]
    assert person.type("z").marks == []


def test_keys_reach_a_hole_by_its_name():
    assert at_puzzle(Person(), *COUNTS).type("c6\n\nd2\n").marks == ["C6 FULL", "D2 EMPTY"]


@pytest.mark.parametrize(("game", "number"), LESSONS)
def test_each_chapter_opens_with_a_deduction_by_the_player(game, number):
    person, questions = at_puzzle(Person(), game, number), 0
    while person.can("go-on"):
        questions += answer_or_go_on(person)
    assert questions or "Which guess" in person.labels["prompt"]
    assert not person.context.scene.session.attempt.assisted
    solve_by_hints(person)
    assert person.labels["prompt"] == "Solved!"


def test_a_wrong_answer_in_a_lesson_is_asked_again():
    person = at_puzzle(Person(), "code", 1).press("go-on", "go-on")
    assert person.labels["prompt"].endswith("Which peg cannot be in the code?")
    wrong = next(spot for spot in range(6) if spot not in answers(person))
    assert person.press(button_for(person, wrong)).labels["prompt"].startswith("That does not follow here.")
    assert person.marks == []
    assert answer_or_go_on(person)


def test_a_lesson_that_was_left_midway_starts_over():
    person = at_puzzle(Person(), "code", 11)
    while not person.marks:
        answer_or_go_on(person)
    assert at_puzzle(person.reload(), "code", 11).can("go-on")


@each_kind
def test_the_replay_goes_from_a_bare_sheet_to_the_answer_and_back(which):
    person = solve(at_puzzle(Person(), *which))
    puzzle, replay = puzzle_of(person), person.press("replay").context.scene
    first = person.labels["prompt"]
    assert puzzle.explainer().objection(person.press("page-before").context.scene.pencil.marks) is None
    assert (person.press("page-after").labels["prompt"], replay.pencil.marks.spots) == (first, 0)
