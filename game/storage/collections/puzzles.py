"""Solved and begun puzzles, the best runs, how each trail went, and the path's peg."""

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
CLEAN_CLUE, SLIP, HINT = ".x?"  # The letters of a track, which tells how a trail went from clue to clue.

_ID = re.compile("[a-z0-9-]{1,40}")
_MOST_MARKS, _MOST_NOTES = 200, 10_000
_OF_A_TRAIL = ("proved", "slips", "hints")


class Attempt(NamedTuple):
    code: str = ""  # The puzzle as a code. Between two puzzles a run has none.
    grade: int = 1
    marks: tuple[str, ...] = ()
    assisted: bool = False  # By a hint or a wrong try.
    run: int = 0
    time: str = ""
    started: str = ""  # Empty for the first try at a puzzle of the book or of a day.
    proved: tuple[str, ...] = ()  # These three are of a trail, and are sorted.
    slips: tuple[str, ...] = ()
    hints: tuple[str, ...] = ()


def _read_solved(name: str, how: object, games: Sequence[Game]) -> int:
    expect(_ID.fullmatch(name), "solved")
    return expect_one_of(how, "solved", (SOLVED, CLEAN))


def _read_run(name: str, length: object, games: Sequence[Game]) -> int:
    expect(_ID.fullmatch(name), "run")
    return expect_int(length, "run")


def _read_track(name: str, track: object, games: Sequence[Game]) -> str:
    expect(_ID.fullmatch(name), "trails")
    return expect_text(track, "trails", f"[{CLEAN_CLUE}{SLIP}{HINT}]+")


def _read_peg(name: str, written: object, games: Sequence[Game]) -> tuple[str, str]:
    stamp, stop = expect_list(written, "peg")
    return expect_text(stamp, "peg", STAMP), expect_text(stop, "peg", _ID)


def _read_facts(written: object, name: str, most: int) -> tuple[str, ...]:
    return tuple(expect_text(each, name, "[ -~]{1,40}") for each in expect_list(written, name, most))


def _read_attempt(name: str, written: object, games: Sequence[Game]) -> Attempt:
    fields = expect_object(written, "attempts")
    proved, slips, hints = (_read_facts(fields.get(each, []), each, _MOST_NOTES) for each in _OF_A_TRAIL)
    return Attempt(
        read_text(fields, "letters", "[0-9A-Z-]{0,200}"),
        expect_one_of(fields.get("grade"), "grade", GRADES),
        _read_facts(fields.get("marks"), "marks", _MOST_MARKS),
        read_flag(fields, "blemished"),
        _read_run(name, fields.get("run"), games),
        read_text(fields, "time", STAMP),
        read_text(fields, "dealt", STAMP),
        *map(_united, (proved, slips, hints)),
    )


def _write_attempt(attempt: Attempt) -> dict[str, object]:
    names = ("letters", "grade", "marks", "blemished", "run", "time", "dealt")
    of_a_trail = {name: list(notes) for name in _OF_A_TRAIL if (notes := getattr(attempt, name))}
    return dict(zip(names, attempt, strict=False)) | {"marks": list(attempt.marks)} | of_a_trail


def _united(*lists: Sequence[str]) -> tuple[str, ...]:
    return tuple(sorted(set().union(*lists)))


def _later(*copies: Attempt) -> Attempt:
    """What was proved on either device is proved, and a hint that was taken on either was taken."""
    puzzle = max((each.run, each.started, each.code) for each in copies)
    alike = [each for each in copies if (each.run, each.started, each.code) == puzzle]
    kept = max(alike, key=lambda each: (each.time, each.marks, each.grade))
    return kept._replace(
        assisted=any(each.assisted for each in alike),
        proved=_united(*(each.proved for each in alike)),
        slips=_united(*(each.slips for each in alike)),
        hints=_united(*(each.hints for each in alike)),
    )


def _cleaner(*tracks: str) -> str:
    return min(tracks, key=lambda track: (len(track) - track.count(CLEAN_CLUE), track))


SOLVED_PUZZLES = Collection("solved", _read_solved, merge=max, export_as="puzzles.solved")
RUNS = Collection("runs", _read_run, merge=max, export_as="puzzles.runs")  # The best, by game.
TRAIL_TRACKS = Collection(
    "trails",
    _read_track,
    merge=_cleaner,
    examples={"mass-trail-001": ("..x.?", ".....", "?...x")},
    export_as="puzzles.trails",
)
# When the player last went on along the path, and to which stop.
PEG: Collection[tuple[str, str]] = Collection(
    "peg",
    _read_peg,
    merge=max,
    write=list,
    examples={"path": (("2026-12-25T09:30:00", "a-stop"), ("2026-12-26T08:00:00", "another"))},
    export_as="puzzles.peg",
)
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
