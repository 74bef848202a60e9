"""Each sentence of a step is true where it stands."""

import random

import pytest

from game.cli.puzzle_files import from_fields
from game.core.jobs import finish
from game.core.reasoning import hint_sequences
from game.core.reasoning.marks import NO_MARKS, each, facts, mark
from game.core.reasoning.solver import reason
from game.games.registry import GAMES
from game.puzzles import lists
from tests.puzzles.claims.code import CodeReader
from tests.puzzles.claims.mass import MassReader
from tests.puzzles.solvers import BY_NAME, WITH_PUZZLES, book, half_filled, hints
from tests.puzzles.test_proofs import any_code_puzzle, any_mass_puzzle
from tests.support.tiers import full

each_game = pytest.mark.parametrize("game", WITH_PUZZLES, ids=lambda game: game.name)
TRIALS = "suppose", "clash"


def false_sentences(game, puzzle, texts, marks=()):
    reader = {"code": CodeReader, "mass": MassReader}[game.name]
    reading = reader({"game": game.name, **puzzle.to_fields()}, marks)
    return [sentence for text in texts for sentence in reading.false_sentences(text)]


def reasoning(puzzle):
    _, *lines = hint_sequences.replay(puzzle.explainer(), finish(reason(puzzle.logic())).steps)
    return [line.page.text for line in lines]


@each_game
@pytest.mark.parametrize("stride", [5, full(1)])
def test_in_the_reasoning_of_every_puzzle(game, stride):
    for puzzle in book(game)[::stride]:
        assert false_sentences(game, puzzle, reasoning(puzzle)) == []


@each_game
def test_in_hints_from_half_filled_sheets(game):
    chance = random.Random(28)
    for puzzle in book(game):
        marks = puzzle.notes(half_filled(puzzle, chance))
        *lines, _ = hints(puzzle, marks)
        texts = [line.page.text.replace(", and see what follows", "") for line in lines]
        steps = [text for text in texts if "?" not in text and not text.startswith("See whether")]
        assert false_sentences(game, puzzle, steps, facts(marks, puzzle.names())) == []


@each_game
def test_in_a_lesson_after_an_answer_that_its_step_does_not_give(game):
    read = 0
    for chapter, numbers in lists.chapters(game):
        puzzle, marks = book(game)[numbers[0] - 1], NO_MARKS
        script = hint_sequences.lesson(
            puzzle, puzzle.explainer(), chapter, finish(reason(puzzle.logic())).steps
        )
        for at, (_, pencilled, asked) in enumerate(script if chapter.technique not in TRIALS else ()):
            marks = pencilled or marks
            for spot in each(asked.proved & ~asked.meant & ~asked.known) if asked else ():
                right, read = mark(spot, asked.question.value), read + 1
                yes, step, _ = hint_sequences.answered(puzzle.explainer(), script[at:], marks, right)
                assert false_sentences(game, puzzle, [step.page.text], facts(yes.marks, puzzle.names())) == []
    assert read > 3


@pytest.mark.parametrize(
    ("drawn", "count"),
    [(any_code_puzzle, 150), (any_mass_puzzle, 30), full(any_code_puzzle, 600), full(any_mass_puzzle, 120)],
)
def test_for_any_givens_such_as_those_of_a_match(drawn, count):
    chance = random.Random(28)
    for _ in range(count):
        game, puzzle = from_fields(drawn(chance), GAMES)
        if puzzle.solutions():
            assert false_sentences(game, puzzle, reasoning(puzzle)) == []


@pytest.mark.parametrize(
    ("game", "number", "text"),
    [
        ("code", 92, "Rows 1 and 3 count different symbols, and have four dots in all."),
        ("code", 92, "We know that 8 is out."),
        ("code", 1, "Row 1 got no dots."),
        ("code", 1, "So 1 is out."),
        ("mass", 1, "Row A still needs 2 full holes, and has just that many left."),
        ("mass", 49, "The mass through C2 has room to lie only one way."),
        ("mass", 1, "This is no sentence of the game."),
    ],
)
def test_the_reader_notices_what_is_false_or_not_known_yet(game, number, text):
    assert false_sentences(BY_NAME[game], book(BY_NAME[game])[number - 1], [text])
