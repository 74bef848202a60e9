"""The one that got away: a position of a match that held a sure win, which the player missed."""

from collections.abc import Container

from game.core.jobs import Job
from game.core.match import Match
from game.puzzles.sources import Missed
from game.storage.collections.puzzles import ATTEMPTS, SOLVED_PUZZLES, Attempt
from game.storage.store import Store

_MOST_MISSED = 5  # Of those that wait untouched. An older one can still be opened from its match.


def find(match: Match, people: Container[int]) -> Job[Missed | None]:
    """The first, since any later one of the same game only followed from it."""
    puzzles = match.game.puzzles()
    for step in (step for step in match.steps if step.player in people):
        if puzzles and (puzzle := (yield from puzzles.missed(match.rules, match.known_before(step), step))):
            return Missed(match.game, puzzle)
    return None


def keep_waiting(store: Store, missed: Missed, now: str) -> Job[None]:
    if store.get(SOLVED_PUZZLES, missed.id) or store.get(ATTEMPTS, missed.id):
        return
    grade, code = yield from missed.fetch(0, 0)
    untouched = [
        (attempt.time, name)
        for name, attempt in store.load(ATTEMPTS).items()
        if f"-{Missed.prefix}-" in name and not attempt.marks and not attempt.assisted
    ]
    with store.batch():
        for _, name in sorted(untouched, reverse=True)[_MOST_MISSED - 1 :]:
            store.remove(ATTEMPTS, name)
        store.add(ATTEMPTS, missed.id, Attempt(code, grade, time=now))
