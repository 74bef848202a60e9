"""A player at one puzzle. It is the only writer of that puzzle's progress."""

from enum import Enum

from game.core.host import Host
from game.core.jobs import Job
from game.core.reasoning.marks import NO_MARKS, Marks, facts, read_facts
from game.core.reasoning.puzzle import Puzzle
from game.core.text.phrases import Refusal
from game.core.text.translation import tr
from game.modes.ending import Message
from game.puzzles import lists
from game.puzzles.sources import OfDay, Sent, Source, unfinished
from game.sharing import links
from game.storage.collections import puzzles
from game.storage.collections.puzzles import ATTEMPTS, CLEAN, RUNS, SOLVED, SOLVED_PUZZLES, Attempt
from game.storage.store import Store


class State(Enum):
    OPEN, SOLVED, FAILED = range(3)  # Only a run can fail.


class PuzzleSession:
    def __init__(self, store: Store, host: Host, source: Source, attempt: Attempt, puzzle: Puzzle) -> None:
        self._store, self._host = store, host
        self.source, self.attempt, self.puzzle = source, attempt, puzzle
        self._names = puzzle.names()
        self.marks = read_facts(attempt.marks, self._names) or NO_MARKS
        self.state = State.OPEN
        self.is_new_best = False

    @property
    def title(self) -> str:
        return self.source.title(self.attempt.run)

    @property
    def best_run(self) -> int:
        return self._store.get(RUNS, self.source.game.name) or 0

    def set_marks(self, marks: Marks) -> None:
        self.marks = marks
        self.keep(self.attempt._replace(marks=tuple(facts(marks, self._names))))

    def mark_assisted(self) -> None:
        self.keep(self.attempt._replace(assisted=True))

    def miss(self) -> None:
        if self.source.is_run:
            self.state = State.FAILED
            self.discard()
        else:
            self.mark_assisted()

    def solve(self) -> None:
        self.state, source, puzzle = State.SOLVED, self.source, self.puzzle
        guess = self.marks.minus(puzzle.notes(self.marks))
        self.marks = puzzle.notes(puzzle.answer()).plus(guess)
        with self._store.batch():
            self.discard()
            if source.is_run:
                self.attempt = self.attempt._replace(run=self.attempt.run + 1)
                self.is_new_best = self.attempt.run > self.best_run
                self._store.add(RUNS, source.game.name, self.attempt.run)
                self._store.put(ATTEMPTS, source.id, Attempt(run=self.attempt.run, time=self._host.now()))
            elif source.is_tallied:
                self._store.add(SOLVED_PUZZLES, source.id, SOLVED if self.attempt.assisted else CLEAN)

    def keep(self, attempt: Attempt) -> None:
        self.attempt = attempt._replace(time=self._host.now())
        self._store.put(ATTEMPTS, self.source.id, self.attempt)

    def discard(self) -> None:
        self._store.remove(ATTEMPTS, self.source.id)

    def message(self) -> Message:
        """It holds the puzzle, and nothing of its solution."""
        source, code = self.source, self.attempt.code
        heading = f"Pegs & Pins – {source.game.title()}"
        if isinstance(source, OfDay):
            heading += f" – {tr('Puzzle of the day')} {source.date}"
        lines = [heading, tr("Grade {grade} of 5.", grade=self.attempt.grade)]
        if self.state is State.SOLVED:
            lines[-1] += f" {self.verdict()}"
        text = links.message("\n".join(lines), code, self._host.share_url)
        advice = links.advice()
        return Message(tr("Send this puzzle"), advice, text)

    def verdict(self) -> str:
        return tr("Solved.") if self.attempt.assisted else tr("Solved with no hint and no wrong try.")


def sit_down(store: Store, host: Host, source: Source, again: bool = False) -> Job[PuzzleSession]:
    """Where the player left off, and a solved puzzle as solved. With `again`, the source deals anew."""
    if isinstance(source, Sent):  # It may be one that was begun in another way, such as yesterday's.
        same = (each for each, attempt in unfinished(store, source.game) if attempt.code == source.code)
        source = next(same, source)
    stored = puzzles.begun(store, source.id) or Attempt()
    if stored.code and not again:
        try:
            return PuzzleSession(store, host, source, stored, lists.puzzle_in(source.game, stored.code))
        except Refusal:
            store.remove(ATTEMPTS, source.id)  # Marks are of no use without their puzzle.
    grade, code = yield from source.fetch(host.seed(), stored.run)
    attempt = Attempt(
        code, grade, run=stored.run, started=host.now() if again or not source.is_tallied else ""
    )
    session = PuzzleSession(store, host, source, attempt, lists.puzzle_in(source.game, code))
    if not source.is_tallied:
        session.keep(attempt)  # Or a run could be reloaded until an easy one came.
    elif not again and (how := store.get(SOLVED_PUZZLES, source.id)):
        session.state, session.attempt = State.SOLVED, attempt._replace(assisted=how != CLEAN)
        session.marks = session.puzzle.answer()
    return session
