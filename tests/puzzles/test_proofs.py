"""Every puzzle has just the solutions that it promises, and each step follows from what it cites."""

import json
import random
from collections import Counter
from contextlib import redirect_stdout
from functools import cache
from hashlib import sha256
from io import StringIO
from pathlib import Path

import pytest

from game.cli.main import COMMANDS, run
from game.cli.puzzle_files import from_fields
from game.cli.steps import step_fields
from game.core.jobs import finish
from game.core.reasoning.solver import GRADES, grade_of, reason
from game.games.registry import GAMES
from game.puzzles import lists
from tests.puzzles.brute_force import boxes, fitting, unsound_steps, worlds_of
from tests.puzzles.solvers import WITH_PUZZLES

each_game = pytest.mark.parametrize("game", WITH_PUZZLES, ids=lambda game: game.name)

# Progress is stored by these, and everyone compares the days: how many there were, and their hash.
PUBLISHED = {
    "code-book.txt": (130, "8fb9fd512adaf06e"),
    "mass-book.txt": (126, "aed86503934d7900"),
    "code-trails.txt": (60, "43d427b3bd687ad6"),
    "code-trail-days.txt": (1099, "3dcb43baf8a40737"),
    "mass-trails.txt": (60, "eaa44967983e64be"),
    "mass-trail-days.txt": (1099, "0da738774c3095b6"),
}


@cache
def printed(*arguments):
    with redirect_stdout(StringIO()) as output:
        assert run(["puzzles", *arguments, "--json"], COMMANDS, "") == 0
    return json.loads(output.getvalue())["puzzles"]


def prove(fields):
    worlds, grade, steps = worlds_of(fields), fields["grade"], fields["steps"]
    left = fitting(worlds, worlds.givens)
    assert list(unsound_steps(worlds, steps)) == []
    facts = [fact for step in steps for fact in step["facts"] if not fact.startswith("guess")]
    pins = [given for given in fields["given"] if given.endswith(("FULL", "EMPTY"))]
    assert {*worlds.secrets(fitting(worlds, map(worlds.fact, facts + pins)))} == {*worlds.secrets(left)}
    if fields["kind"] == "two":
        assert left.bit_count() > 2
        assert fields["solution"] in worlds.telling_guesses(left)
    else:
        assert worlds.secrets(left) == [fields["solution"]]
    for at in range(len(fields["given"])) if grade > 1 else ():
        fewer = worlds_of({**fields, "given": fields["given"][:at] + fields["given"][at + 1 :]})
        assert fitting(fewer, fewer.givens).bit_count() != left.bit_count(), "a given is spare"
    assert grade > 3 or "suppose" not in {step["technique"] for step in steps}
    assert all(step["text"] and step["facts"] for step in steps)


def with_steps(game, puzzle, **more):
    steps = finish(reason(puzzle.logic())).steps
    return {"game": game.name, **puzzle.to_fields(), "steps": step_fields(puzzle, steps), **more}, steps


@each_game
def test_every_puzzle_of_the_book(game):
    for fields in printed(game.name):
        prove(fields)


@each_game
@pytest.mark.parametrize("grade", GRADES)
def test_a_sample_of_new_puzzles(game, grade):
    made = printed(game.name, "--grade", str(grade), "--count", "12", "--seed", "15")
    assert len({json.dumps(fields["given"]) for fields in made}) == 12
    for fields in made:
        assert fields["grade"] == grade == grade_of(with_steps(*from_fields(fields, GAMES))[1])
        prove(fields)


@each_game
def test_the_book_has_what_is_promised(game):
    book = printed(game.name)
    assert (
        len(book) == len({fields["letters"] for fields in book}) == len(lists.read(game, lists.BOOK)) >= 120
    )
    assert [fields["id"] for fields in book] == [f"{game.name}-{at + 1:03}" for at in range(len(book))]
    assert all(Counter(fields["grade"] for fields in book)[grade] >= 10 for grade in GRADES)
    kinds = Counter(fields["kind"] for fields in book)
    assert game.name != "code" or min(kinds["liar"], kinds["two"]) >= 15
    for fields in book:
        assert fields["grade"] == grade_of(with_steps(*from_fields(fields, GAMES))[1])
    for chapter, numbers in lists.chapters(game):
        assert chapter.technique in {step["technique"] for step in book[numbers[0] - 1]["steps"]}


@each_game
@pytest.mark.parametrize("name", (lists.BOOK, lists.TRAILS, lists.TRAIL_DAYS))
def test_what_was_published_stays(game, name):
    path = Path(lists.path_of(game, name))
    count, digest = PUBLISHED[path.name]
    assert sha256(" ".join(path.read_text().splitlines()[:count]).encode()).hexdigest()[:16] == digest


def any_code_puzzle(chance):
    """With repeats, boxes, lies and too few rows, as `explain` and the hints of a match meet them."""
    places, symbols, repeats = chance.choice(((3, 5, False), (3, 4, True), (4, 6, False), (4, 5, True)))
    digits, clues, kind = (
        "123456"[:symbols],
        chance.choice(("counts", "counts", "boxes")),
        chance.choice(("rows", "liar")),
    )
    code = "".join(chance.choices(digits, k=places) if repeats else chance.sample(digits, places))
    rows = ["".join(chance.choices(digits, k=places)) for _ in range(chance.randint(1, 5))]
    given = [
        f"{row} {boxes(chance.choice(rows) if kind == 'liar' and not at else code, row)}"
        for at, row in enumerate(rows)
    ]
    rules = {"places": places, "symbols": symbols, "repeats": repeats, "clues": clues}
    return {"game": "code", "kind": kind, "rules": rules, "given": given}


def any_mass_puzzle(chance):
    side, bar, level = chance.choice(((6, 3, 1), (6, 3, 3), (6, 4, 2), (7, 3, 2), (7, 4, 3)))
    fields = {"game": "mass", "rules": {"grid": side, "bar": bar, "levels": [level]}, "given": []}
    worlds = worlds_of(fields)
    secret = 1 << chance.randrange(worlds.everything.bit_length())
    texts = [
        f"{row}{column + 1} {answer}"
        for row in "ABCDEFG"[:side]
        for column in range(side)
        for answer in ("EMPTY", "FULL")
    ]
    lines = [f"row {row}" for row in "ABCDEFG"[:side]] + [f"column {at + 1}" for at in range(side)]
    texts += [f"{line} {count}" for line in lines for count in range(side + 1)]
    return {
        **fields,
        "given": chance.sample([text for text in texts if worlds.fact(text) & secret], chance.randint(3, 20)),
    }


@pytest.mark.parametrize(("drawn", "count"), ((any_code_puzzle, 400), (any_mass_puzzle, 120)))
def test_counts_and_steps_hold_for_any_givens(drawn, count):
    chance = random.Random(15)
    for _ in range(count):
        game, puzzle = from_fields(drawn(chance), GAMES)
        worlds = worlds_of({"game": game.name, **puzzle.to_fields()})
        assert puzzle.solutions() == fitting(worlds, worlds.givens).bit_count()
        if puzzle.solutions():
            assert list(unsound_steps(worlds, with_steps(game, puzzle)[0]["steps"])) == []


def test_the_proof_notices_a_false_step_a_missing_citation_and_an_early_end():
    fields = printed("code")[0]
    first, *rest = fields["steps"]
    false = {**first, "facts": [f"{fields['solution'][0]} out"]}
    for broken in ({"steps": [false, *rest]}, {"steps": [{**first, "cites": []}, *rest]}, {"steps": [first]}):
        with pytest.raises(AssertionError):
            prove({**fields, **broken})
