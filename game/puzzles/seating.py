"""Sitting down to a puzzle: a new one, or one that was begun or solved."""

from game.core.host import Host
from game.core.jobs import Job
from game.core.text.phrases import Refusal
from game.puzzles import lists
from game.puzzles.session import PuzzleSession
from game.puzzles.sources import Sent, Source, unfinished
from game.puzzles.trail_session import TrailSession
from game.storage.collections import puzzles
from game.storage.collections.puzzles import ATTEMPTS, SOLVED_PUZZLES, Attempt
from game.storage.store import Store


def sit_down(store: Store, host: Host, source: Source, again: bool = False) -> Job[PuzzleSession]:
    """Where the player left off, and a solved puzzle as solved. With `again`, the source deals anew."""
    if isinstance(source, Sent):  # It may be one that was begun in another way, such as yesterday's.
        same = (each for each, attempt in unfinished(store, source.game) if attempt.code == source.code)
        source = next(same, source)
    stored = puzzles.begun(store, source.id) or Attempt()
    if stored.code and not again:
        try:
            return _session(store, host, source, stored)
        except Refusal:
            store.remove(ATTEMPTS, source.id)  # Marks are of no use without their puzzle.
    grade, code = yield from source.fetch(host.seed(), stored.run)
    attempt = Attempt(
        code, grade, run=stored.run, started=host.now() if again or not source.is_tallied else ""
    )
    session = _session(store, host, source, attempt)
    if not source.is_tallied:
        session.keep(attempt)  # Or a run could be reloaded until an easy one came.
    elif not again and (how := store.get(SOLVED_PUZZLES, source.id)):
        session.show_as_solved(how)
    return session


def _session(store: Store, host: Host, source: Source, attempt: Attempt) -> PuzzleSession:
    puzzle = lists.puzzle_in(source.game, attempt.code)
    return (TrailSession if puzzle.trail else PuzzleSession)(store, host, source, attempt, puzzle)
