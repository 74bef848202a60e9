"""The puzzles that are solved, the best runs, and the marks on those that are begun."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from game.core.game import Game
from game.core.reasoning.solver import GRADES
from game.core.text.parsing import (
    expect,
    expect_int,
    expect_list,
    expect_object,
    expect_one_of,
    expect_text,
    read_flag,
    read_text,
)
from game.storage.collection import STAMP, Collection
from game.storage.store import Store

SOLVED, CLEAN = 1, 2  # The second is with no hint and no wrong try.

_ID = re.compile("[a-z0-9-]{1,40}")
_MOST_MARKS = 200


class Attempt(NamedTuple):
    code: str = ""  # The puzzle as a code. Between two puzzles a run has none.
    grade: int = 1
    marks: tuple[str, ...] = ()
    assisted: bool = False  # By a hint or a wrong try.
    run: int = 0
    time: str = ""
    started: str = ""  # Empty for the first try at a puzzle of the book or of a day.


def _read_solved(name: str, how: object, games: Sequence[Game]) -> int:
    expect(_ID.fullmatch(name), "solved")
    return expect_one_of(how, "solved", (SOLVED, CLEAN))


def _read_run(name: str, length: object, games: Sequence[Game]) -> int:
    expect(_ID.fullmatch(name), "run")
    return expect_int(length, "run")


def _read_attempt(name: str, written: object, games: Sequence[Game]) -> Attempt:
    fields = expect_object(written, "attempts")
    marks = expect_list(fields.get("marks"), "marks", _MOST_MARKS)
    return Attempt(
        read_text(fields, "letters", "[0-9A-Z-]{0,200}"),
        expect_one_of(fields.get("grade"), "grade", GRADES),
        tuple(expect_text(each, "marks", "[ -~]{1,40}") for each in marks),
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
    puzzle = max((each.run, each.started, each.code) for each in copies)
    alike = [each for each in copies if (each.run, each.started, each.code) == puzzle]
    kept = max(alike, key=lambda each: (each.time, each.marks, each.grade))
    return kept._replace(assisted=any(each.assisted for each in alike))


SOLVED_PUZZLES = Collection("solved", _read_solved, merge=max, export_as="puzzles.solved")
RUNS = Collection("runs", _read_run, merge=max, export_as="puzzles.runs")  # The best, by game.
ATTEMPTS = Collection(
    "attempt",
    _read_attempt,
    merge=_later,
    write=_write_attempt,
    group=str,  # Each has a text of its own, since it is written at every mark.
    export_as="puzzles.attempts",
)


def begun(store: Store, name: str) -> Attempt | None:
    """A first try is over once the puzzle is solved, here or on another device."""
    attempt = store.get(ATTEMPTS, name)
    return attempt if attempt and (attempt.started or not store.get(SOLVED_PUZZLES, name)) else None
