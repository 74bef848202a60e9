"""A player at one puzzle. It is the only writer of that puzzle's progress."""

from game.core.host import Host
from game.core.reasoning.marks import NO_MARKS, Marks, facts, read_facts
from game.core.reasoning.puzzle import Puzzle
from game.core.text.translation import tr
from game.modes.ending import Message
from game.puzzles.sources import Endless, Source
from game.sharing import links
from game.storage.collections.puzzles import ATTEMPTS, CLEAN, RUNS, SOLVED, SOLVED_PUZZLES, Attempt
from game.storage.store import Store


class PuzzleSession:
    def __init__(self, store: Store, host: Host, source: Source, attempt: Attempt, puzzle: Puzzle) -> None:
        self._store, self._host = store, host
        self.source, self.attempt, self.puzzle = source, attempt, puzzle
        self._names = puzzle.names()
        self.marks = read_facts(attempt.marks, self._names) or NO_MARKS
        self.is_solved = self.is_new_best = False

    @property
    def title(self) -> str:
        title = self.source.title()
        return tr("{title}: {count} in a row", title=title, count=self.run) if self.run else title

    @property
    def run(self) -> int:
        """In Endless, the count solved in a row. A hint or a wrong try ends the run, but not the puzzle."""
        return 0 if self.attempt.assisted else self.attempt.run

    @property
    def best_run(self) -> int:
        return self._store.get(RUNS, self.source.game.name) or 0

    def set_marks(self, marks: Marks) -> None:
        self.marks = marks
        self.keep(self.attempt._replace(marks=tuple(facts(marks, self._names))))

    def mark_assisted(self) -> None:
        self.keep(self.attempt._replace(assisted=True))

    def solve(self) -> None:
        self.is_solved, source, puzzle = True, self.source, self.puzzle
        guess = self.marks.minus(puzzle.notes(self.marks))
        self.marks = puzzle.notes(puzzle.answer()).plus(guess)
        with self._store.batch():
            self.discard()
            if isinstance(source, Endless) and not self.attempt.assisted:
                self.attempt = self.attempt._replace(run=self.attempt.run + 1)
                self.is_new_best = self.attempt.run > self.best_run
                self._store.add(RUNS, source.game.name, self.attempt.run)
                self._store.put(ATTEMPTS, source.id, Attempt(run=self.attempt.run, time=self._host.now()))
            elif source.is_tallied:
                self._store.add(SOLVED_PUZZLES, source.id, SOLVED if self.attempt.assisted else CLEAN)

    def show_as_solved(self, how: int) -> None:
        self.is_solved, self.attempt = True, self.attempt._replace(assisted=how != CLEAN)
        self.marks = self.puzzle.answer()

    def keep(self, attempt: Attempt) -> None:
        self.attempt = attempt._replace(time=self._host.now())
        self._store.put(ATTEMPTS, self.source.id, self.attempt)

    def discard(self) -> None:
        self._store.remove(ATTEMPTS, self.source.id)

    def message(self) -> Message:
        """It holds the puzzle, and nothing of its solution."""
        lines = [self.heading(), tr("Grade {grade} of 5.", grade=self.attempt.grade)]
        if self.is_solved:
            lines[-1] += f" {self.verdict()}"
        text = links.message("\n".join(lines), self.attempt.code, self._host.share_url)
        return Message(tr("Send this puzzle"), links.advice(), text)

    def heading(self) -> str:
        return f"Pegs & Pins – {self.source.game.title()}"

    def verdict(self) -> str:
        return tr("Solved.") if self.attempt.assisted else tr("Solved with no hint and no wrong try.")
