"""Reads a file that a player brings: one match, or everything. All of it is checked, and nothing changes."""

from typing import Any, NamedTuple

from game.core.fields import expect
from game.core.phrases import Refusal
from game.core.thinking import Meter, Thinking
from game.play.saved import Kind, SavedMatch
from game.storage import days, document, ledger, past, puzzle_progress, results_format, settings
from game.storage.exports import EVERYTHING
from game.storage.profile import Profile
from game.storage.results import Results
from game.storage.saves import Saves
from game.storage.store import versioned

_AROUND_A_RECORD = 3  # Levels of brackets, in an export of everything.


class Everything(NamedTuple):
    settings: settings.Settings
    results: Results
    days: days.Days
    challenges: list[ledger.Entry]
    unfinished: list[SavedMatch]
    past: list[SavedMatch]  # The oldest first.
    puzzles: puzzle_progress.Progress | None = None


def reading(data: bytes, profile: Profile, meter: Meter) -> Thinking[SavedMatch | Everything]:
    _, games, saves = profile
    text = document.decode(data)
    fields = yield from document.parsing(text, _AROUND_A_RECORD)
    if not isinstance(fields, dict) or EVERYTHING not in fields or "moves" in fields:
        yield from document.check_nesting(text)
        return (yield from saves.reading(fields))
    parts = versioned(fields)[EVERYTHING]
    expect(isinstance(parts, dict), EVERYTHING)
    for name in ("settings", "daily"):
        expect(isinstance(parts.get(name), dict), name)
    _check_count(parts, "unfinished", len(games) * len(Kind))
    _check_count(parts, "past", past.MOST_MATCHES)
    chosen = settings.from_fields(parts["settings"], games)
    results = yield from results_format.read_latest(parts, games)
    if results_format.LIFETIME in parts:
        lifetime = yield from results_format.read_lifetime(parts[results_format.LIFETIME], games)
        results = lifetime.followed_by(results.lines)
    scores = yield from days.reading(parts["daily"], games)
    challenges = (yield from ledger.reading(parts[ledger.KEY], games)) if ledger.KEY in parts else []
    puzzles = (
        puzzle_progress.from_fields(parts[puzzle_progress.KEY]) if puzzle_progress.KEY in parts else None
    )
    unfinished = yield from _matches(parts, "unfinished", saves, Meter())
    finished = yield from _matches(parts, "past", saves, meter)
    return Everything(chosen, results, scores, challenges, unfinished, finished, puzzles)


def _check_count(parts: dict[str, Any], name: str, most: int) -> None:
    expect(isinstance(parts.get(name), list), name)
    if len(parts[name]) > most:
        raise Refusal("There are too many matches. The limit is {limit}.", limit=most)


def _matches(parts: dict[str, Any], name: str, saves: Saves, meter: Meter) -> Thinking[list[SavedMatch]]:
    found = []
    for number, fields in enumerate(meter.through(parts[name]), 1):
        try:
            found.append((yield from saves.reading(fields)))
            expect(found[-1].record.match.over == (name == "past"), name)
        except Refusal as reason:
            raise Refusal("match {number}: {reason}", number=number, reason=reason) from None
        yield
    return found
