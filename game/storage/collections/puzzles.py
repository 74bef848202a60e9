"""The puzzles that are solved, the best runs, and the marks on those that are begun."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from game.core.game import Game
from game.core.reasoning.solver import GRADES
from game.core.text.parsing import expect, is_one_of, read_flag, read_text
from game.storage.collection import Collection, Part
from game.storage.identity import STAMP
from game.storage.store import Store

SOLVED, CLEAN = 1, 2  # The second is with no hint and no wrong try.

_ID = re.compile("[a-z0-9-]{1,40}")
_MOST_MARKS = 200


class Attempt(NamedTuple):
    letters: str = ""  # The puzzle as a code. Between two puzzles a run has none.
    grade: int = 1
    marks: tuple[str, ...] = ()
    assisted: bool = False  # By a hint or a wrong try.
    run: int = 0
    time: str = ""
    dealt: str = ""  # When it was begun, unless it is the first try at a puzzle of the book or of a day.


def _read_solved(name: str, how: Any, games: Sequence[Game]) -> int:
    expect(_ID.fullmatch(name) and is_one_of(how, (SOLVED, CLEAN)), "solved")
    return int(how)


def _read_run(name: str, length: Any, games: Sequence[Game]) -> int:
    expect(_ID.fullmatch(name) and type(length) is int and length >= 0, "run")
    return int(length)


def _read_attempt(name: str, fields: Any, games: Sequence[Game]) -> Attempt:
    expect(isinstance(fields, dict), "attempts")
    grade, marks = fields.get("grade"), fields.get("marks")
    expect(is_one_of(grade, GRADES), "grade")
    expect(isinstance(marks, list) and len(marks) <= _MOST_MARKS, "marks")
    expect(all(isinstance(each, str) and re.fullmatch("[ -~]{1,40}", each) for each in marks), "marks")
    return Attempt(
        read_text(fields, "letters", "[0-9A-Z-]{0,200}"),
        grade,
        tuple(marks),
        read_flag(fields, "blemished"),
        _read_run(name, fields.get("run"), games),
        read_text(fields, "time", STAMP),
        read_text(fields, "dealt", STAMP),
    )


def _write_attempt(attempt: Attempt) -> dict[str, object]:
    names = ("letters", "grade", "marks", "blemished", "run", "time", "dealt")
    return dict(zip(names, attempt, strict=True)) | {"marks": list(attempt.marks)}


def _later(*copies: Attempt) -> Attempt:
    """A hint that was taken on either device was taken."""
    puzzle = max((each.run, each.dealt, each.letters) for each in copies)
    alike = [each for each in copies if (each.run, each.dealt, each.letters) == puzzle]
    kept = max(alike, key=lambda each: (each.time, each.marks, each.grade))
    return kept._replace(assisted=any(each.assisted for each in alike))


SOLVED_PUZZLES = Collection("solved", _read_solved, int, max, Part("puzzles.solved"))
RUNS = Collection("runs", _read_run, int, max, Part("puzzles.runs"))  # The best, by game.
ATTEMPTS = Collection(
    "attempt",
    _read_attempt,
    _write_attempt,
    _later,
    Part("puzzles.attempts"),
    str,  # Each has a text of its own, since it is written at every mark.
)


def begun(store: Store, name: str) -> Attempt | None:
    """A first try is over once the puzzle is solved, here or on another device."""
    attempt = store.get(ATTEMPTS, name)
    return attempt if attempt and (attempt.dealt or not store.get(SOLVED_PUZZLES, name)) else None
