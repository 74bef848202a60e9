"""The questions of hints and lessons, and where hints lead, over the whole book."""

import random
import re

import pytest

from game.core.jobs import at_once
from game.core.reasoning import hint_sequences
from game.core.reasoning.marks import NO_MARKS, Marks, each
from game.games.code import spots
from tests.puzzles.brute_force import fitting, worlds_of
from tests.puzzles.solvers import (
    BY_NAME,
    LESSONS,
    WITH_PUZZLES,
    answer_or_go_on,
    at_puzzle,
    book,
    button_for,
    half_filled,
    hints,
    puzzle_of,
    solve_by_hints,
)
from tests.support.players import Person
from tests.support.tiers import full, sampled

each_game = pytest.mark.parametrize("game", WITH_PUZZLES, ids=lambda game: game.name)
THE_END = "Your marks hold the answer. Press Check."


def prompt(person):
    return person.labels["prompt"]


def until_asked(person, question, way_on="hint"):
    for _ in range(60):
        if prompt(person).endswith(question):
            return person
        person.press(way_on)
    raise AssertionError(f"Nobody asked: {question}")


def proved_by_brute_force(game, puzzle):
    worlds = worlds_of({"game": game.name, **puzzle.to_fields()})
    left, names = fitting(worlds, worlds.givens), puzzle.names()
    notes = [spot for spot in names if not names[spot][0].startswith("guess")]
    return Marks(
        *(sum(1 << spot for spot in notes if not left & ~worlds.fact(names[spot][side])) for side in (0, 1))
    )


@pytest.mark.parametrize("way", ("peg", "square", "key", "finger"))
def test_a_right_peg_answers_a_hint_and_is_not_put_in_the_code(way):
    person = until_asked(at_puzzle(Person(), "code", 12), "Which peg cannot be in place 1?")
    {
        "peg": lambda: person.press("peg-4", source="key"),
        "square": lambda: person.press("mark-4-1"),
        "key": lambda: person.type("4"),
        "finger": lambda: person.tap("peg-4").tap("peg-4", after=120),
    }[way]()
    assert prompt(person).startswith("Yes") and "4 at 1" not in person.marks
    assert person.labels["mark-4-1"].startswith("4, Place 1: no")
    assert not [said for said in solve_by_hints(person) if "You marked" in said]


@pytest.mark.parametrize("way", ("mouse", "keys", "double tap"))
def test_a_hole_that_must_be_full_is_marked_full(way):
    person = until_asked(at_puzzle(Person(), "mass", 50), "Which hole must be full?")
    {
        "mouse": lambda: person.press("hole-E1"),
        "keys": lambda: person.type("e1\n"),
        "double tap": lambda: person.tap("hole-E1").tap("hole-E1", after=120),
    }[way]()
    assert prompt(person).startswith("Yes") and "E1 FULL" in person.marks


@pytest.mark.parametrize("hole", ("E1", "E3", "E7", "A1"))
def test_a_lesson_takes_a_proved_hole_that_its_step_does_not_give_and_keeps_it(hole):
    person = until_asked(at_puzzle(Person(), "mass", 85), "Which hole must be empty?", "go-on")
    assert prompt(person.press(f"hole-{hole}")).startswith("Yes")
    while person.can("go-on"):
        person.press("go-on")
    assert {f"{hole} EMPTY", "A1 EMPTY"} <= {*person.marks}
    assert not person.context.scene.session.attempt.assisted


@pytest.mark.parametrize(("game", "number"), LESSONS)
def test_a_lesson_says_yes_to_just_what_is_proved(game, number):
    person = at_puzzle(Person(), game, number)
    pencil, truth = person.context.scene.pencil, proved_by_brute_force(BY_NAME[game], puzzle_of(person))
    while person.can("go-on"):
        script, marks, question = list(pencil._script), pencil.marks, pencil.question
        for spot in each(question.choices) if question else ():
            is_yes = prompt(person.press(button_for(person, spot), wait=False)).startswith("Yes")
            is_proved = truth.at(spot) == question.value
            assert is_yes == is_proved or is_yes and script[0].page.supposed.spots, prompt(person)
            assert not pencil.marks.minus(truth).spots
            pencil.set(marks)
            pencil.tell(script, person.context.scene.board.explainer())
        person.press("go-on")


@pytest.mark.parametrize("which", (("code", 26), ("code", 77), ("code", 103), ("mass", 31)))
def test_a_player_who_gives_any_proved_answer_to_each_hint_gets_to_check(which):
    person, chance = at_puzzle(Person(), *which), random.Random(28)
    pencil, truth = person.context.scene.pencil, proved_by_brute_force(BY_NAME[which[0]], puzzle_of(person))
    for _ in range(200):
        if prompt(person.press("hint")) == THE_END:
            break
        if question := pencil.question:
            spot = chance.choice(each(question.answers(truth) & ~pencil._script[0].asked.known))
            assert prompt(person.press(button_for(person, spot))).startswith("Yes")
            assert pencil.marks.at(spot) == question.value
    assert prompt(person.press("check")) == "Solved!"


def test_a_digit_answers_a_question_about_rows_and_a_row_answers_none_about_pegs():
    person = until_asked(at_puzzle(Person(), "code", 101), "Which peg must be in the code?", "go-on")
    assert prompt(person.press("given-0")).endswith("Press one of the pegs below.")
    answer_or_go_on(person)
    while not person.context.scene.pencil.question:
        person.press("go-on")
    assert prompt(person.press("peg-1")).endswith("Which row must be true?")
    assert prompt(person.type("2")).startswith("Yes.")
    assert not person.context.scene.session.attempt.assisted


def test_a_number_that_is_met_answers_for_its_line():
    person = at_puzzle(Person(), "mass", 2).press("hint")
    line = re.fullmatch(r"Look at \w+ (\w)\. Which hole must be empty\?", prompt(person))[1]
    assert prompt(person.press(f"count-{line}")).startswith("Yes.")


@pytest.mark.parametrize("game", ("code", "mass"))
def test_the_guided_game_takes_all_that_is_proved_and_no_more(game):
    person, asked = Person().press("puzzles", f"stop-{game}-guided"), 0
    while not person.view.ended and asked < 3:
        pencil = person.context.scene.pencil
        if pencil.question:
            puzzle, asked = BY_NAME[game].puzzles().of_match(person.match.known), asked + 1
            truth = proved_by_brute_force(BY_NAME[game], puzzle)
            assert pencil._script[0].asked.proved == pencil.question.answers(truth)
        if person.can("go-on"):
            answer_or_go_on(person)
        else:
            guess = person.context.scene.hint.guess
            person.type((guess if game == "code" else person.match.rules.size.hole_name(guess)) + "\n")
    assert asked


def pointed_at(puzzle, text):
    """The spots in the line or the row that a question tells to look at, if it names just that."""
    if not (found := re.match(r"(?:Look at|Compare) ((?:row|column)[^,.]*)\. Which", text)):
        return None
    if hasattr(puzzle, "level"):
        labels = re.findall(r"(?:row|column) (\w+)", found[1])
        holes = enumerate(map(puzzle.size.hole_name, range(puzzle.size.holes)))
        return sum(1 << hole for hole, name in holes if name[0] in labels or name[1:] in labels)
    symbols = {symbol for row in re.findall(r"\d", found[1]) for symbol in puzzle.givens[int(row) - 1].guess}
    return sum(spots.of_symbol(symbol, puzzle.view.size) for symbol in symbols)


@each_game
@pytest.mark.parametrize("stride", [5, full(1)])
def test_hints_ask_fairly_keep_what_is_right_and_end_at_check(game, stride):
    chance = random.Random(28)
    for puzzle in book(game)[::stride]:
        truth = proved_by_brute_force(game, puzzle)
        for start in (NO_MARKS, half_filled(puzzle, chance), half_filled(puzzle, chance, slips=3)):
            marks = start
            for line in hints(puzzle, start):
                if line.asked:
                    assert line.asked.proved == line.asked.question.answers(truth)
                    place = pointed_at(puzzle, line.page.text)
                    assert line.asked.meant and (place is None or not line.asked.meant & ~place)
                assert bool(line.asked) == ("?" in line.page.text) or line.page.examples
                if lost := marks.minus(line.marks or marks).spots:
                    assert line.page.text in ("That mark is rubbed out.", "Your guess is taken out.")
                    assert not truth.within(lost).minus(marks.opposite()).spots
                marks = line.marks or marks
            assert line.page.text == THE_END and puzzle.explainer().objection(marks) is None


def test_a_hint_keeps_a_guess_that_is_right():
    person = at_puzzle(Person(), "code", 82).type("8873")
    marks = person.marks
    assert (prompt(person.press("hint")), person.marks) == (THE_END, marks)


def test_a_hint_keeps_a_wrong_guess_until_it_has_said_what_is_wrong_with_it():
    person = at_puzzle(Person(), "code", 82).type("1111")
    guess, said = {*person.marks}, []
    while guess <= {*person.marks}:
        said.append(prompt(person.press("hint")))
        assert len(said) < 60
    assert len(said) > 2 and said[-2].startswith("Your guess is wrong. You might get")
    assert solve_by_hints(person)[-1] == THE_END and prompt(person) == "Solved!"


@pytest.mark.parametrize("number", sampled(range(71, 86), [71, 78, 85]))
def test_hints_finish_a_guess_that_was_begun_and_take_out_only_a_hopeless_one(number):
    puzzle = book(BY_NAME["code"])[number - 1]
    worlds = worlds_of({"game": "code", **puzzle.to_fields()})
    right, chance = worlds.telling_guesses(fitting(worlds, worlds.givens)), random.Random(number)
    for row in (*chance.choices(right, k=2), *chance.choices(list(puzzle.view.size.rows()), k=3)):
        for begun in (row, row[:2]):
            lines = hints(puzzle, spots.as_guess(begun))
            is_hopeless = not any(guess.startswith(begun) for guess in right)
            assert any(line.page.text.startswith("Your guess is wrong.") for line in lines) == is_hopeless
            for marks in (line.marks for line in lines if line.marks and not is_hopeless):
                assert spots.guessed_row(marks, puzzle.view.size).startswith(begun)


def test_pegs_that_are_put_in_while_the_codes_are_shown_stay():
    person = until_asked(at_puzzle(Person(), "code", 77), "a different clue from each?").type("613")
    assert "example-0" in person.labels
    solve_by_hints(person)
    assert spots.guessed_row(person.context.scene.pencil.marks, puzzle_of(person).view.size).startswith("613")


@pytest.mark.parametrize("kind", ("rows", "two"))
def test_hints_go_on_where_the_techniques_run_out(kind, monkeypatch):
    puzzle = book(BY_NAME["code"])[25 if kind == "rows" else 76]
    monkeypatch.setattr(hint_sequences, "next_step", lambda *_: at_once(None))
    said = [line.page.text for line in hints(puzzle, NO_MARKS)]
    assert said[1].startswith("Trying everything shows that") and said[-1] == THE_END
