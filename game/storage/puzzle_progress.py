"""The puzzles that are solved, the best runs, and the marks on those that are begun."""

import re
from typing import Any, NamedTuple

from game.core.fields import expect, is_one_of, read_flag, read_text
from game.core.reasoning import GRADES
from game.storage.store import Store

KEY, ATTEMPT = "puzzles", "puzzle:"
SOLVED, CLEAN = 1, 2  # The second is with no hint and no wrong try.

_ID = re.compile("[a-z0-9-]{1,40}")
_MOST_SOLVED, _MOST_ATTEMPTS, _MOST_MARKS, _LONGEST_RUN = 30_000, 1000, 200, 100_000


class Tally(NamedTuple):
    solved: dict[str, int]  # By the puzzle's id.
    runs: dict[str, int]  # The best, by game.

    def merged(self, other: "Tally") -> "Tally":
        return Tally(_greatest(self.solved, other.solved), _greatest(self.runs, other.runs))


class Attempt(NamedTuple):
    letters: str = ""  # The puzzle as a code. Between two puzzles a run has none.
    grade: int = 1
    marks: tuple[str, ...] = ()
    blemished: bool = False  # By a hint or a wrong try.
    run: int = 0
    time: str = ""


class Progress(NamedTuple):
    """All of it, as an export holds it."""

    tally: Tally
    attempts: dict[str, Attempt]


def tally(store: Store) -> Tally:
    return store.load(KEY, read_tally) or Tally({}, {})


def add(store: Store, new: Tally) -> None:
    own = tally(store)
    if (both := own.merged(new)) != own:
        store.save(KEY, both._asdict())


def attempt(store: Store, puzzle_id: str) -> Attempt | None:
    return store.load(ATTEMPT + puzzle_id, read_attempt)


def begun(store: Store) -> list[str]:
    return [key.removeprefix(ATTEMPT) for key in store.names(ATTEMPT)]


def keep(store: Store, puzzle_id: str, kept: Attempt | None) -> None:
    if kept:
        store.save(ATTEMPT + puzzle_id, kept._asdict())
    else:
        store.write(ATTEMPT + puzzle_id, None)


def to_fields(store: Store) -> dict[str, Any]:
    attempts = [(name, each) for name in begun(store) if (each := attempt(store, name))]
    latest = sorted(attempts, key=lambda named: named[1].time)[-_MOST_ATTEMPTS:]
    return {**tally(store)._asdict(), "attempts": {name: each._asdict() for name, each in latest}}


def from_fields(fields: Any) -> Progress:
    expect(isinstance(fields, dict), KEY)
    attempts = _by_id(fields, "attempts", _MOST_ATTEMPTS)
    return Progress(read_tally(fields), {name: read_attempt(each) for name, each in attempts.items()})


def merge(store: Store, other: Progress) -> None:
    add(store, other.tally)
    solved = tally(store).solved
    for name, theirs in other.attempts.items():
        own = attempt(store, name)
        if (own or name not in solved) and (kept := later(own, theirs) if own else theirs) != own:
            keep(store, name, kept)


def later(one: Attempt, other: Attempt) -> Attempt:
    """A hint that was taken on either device was taken."""
    kept = max(one, other, key=lambda each: (each.run, each.time))
    return kept._replace(blemished=one.blemished or other.blemished) if one.letters == other.letters else kept


def read_tally(fields: dict[str, Any]) -> Tally:
    solved, runs = _by_id(fields, "solved", _MOST_SOLVED), _by_id(fields, "runs", _MOST_ATTEMPTS)
    expect(all(is_one_of(how, (SOLVED, CLEAN)) for how in solved.values()), "solved")
    expect(all(map(_is_run, runs.values())), "runs")
    return Tally(solved, runs)


def read_attempt(fields: Any) -> Attempt:
    expect(isinstance(fields, dict), "attempts")
    grade, marks, run = fields.get("grade"), fields.get("marks"), fields.get("run")
    expect(is_one_of(grade, GRADES), "grade")
    expect(isinstance(marks, list) and len(marks) <= _MOST_MARKS, "marks")
    expect(all(isinstance(each, str) and re.fullmatch("[ -~]{1,40}", each) for each in marks), "marks")
    expect(_is_run(run), "run")
    letters, time = (
        read_text(fields, "letters", "[0-9A-Z-]{0,200}"),
        read_text(fields, "time", "[0-9T:-]{0,19}"),
    )
    return Attempt(letters, grade, tuple(marks), read_flag(fields, "blemished"), run, time)


def _by_id(fields: dict[str, Any], name: str, most: int) -> dict[str, Any]:
    given: Any = fields.get(name)
    expect(isinstance(given, dict) and len(given) <= most and all(map(_ID.fullmatch, given)), name)
    return dict(given)


def _is_run(length: object) -> bool:
    return type(length) is int and 0 <= length <= _LONGEST_RUN


def _greatest(one: dict[str, int], other: dict[str, int]) -> dict[str, int]:
    return one | {name: max(value, one.get(name, 0)) for name, value in other.items()}
