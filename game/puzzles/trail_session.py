"""A player on a trail: what they have proved, and the slips and hints on the way."""

from game.core.host import Host
from game.core.reasoning import proofs
from game.core.reasoning.marks import NO_MARKS, Marks, facts, first, read_facts
from game.core.reasoning.proofs import Slip
from game.core.reasoning.puzzle import Puzzle
from game.core.text.translation import tr
from game.modes.daily import in_shapes
from game.puzzles import hosts
from game.puzzles.session import PuzzleSession
from game.puzzles.sources import Source
from game.storage.collections.puzzles import CLEAN_CLUE, HINT, SLIP, TRAIL_TRACKS, Attempt
from game.storage.store import Store

_MOST_SHARED = 40


class TrailSession(PuzzleSession):
    def __init__(self, store: Store, host: Host, source: Source, attempt: Attempt, puzzle: Puzzle) -> None:
        super().__init__(store, host, source, attempt, puzzle)
        assert puzzle.trail
        self.trail, self._logic = puzzle.trail, puzzle.logic()
        stored = read_facts(attempt.proved, self._names) or NO_MARKS
        # A false fact from a damaged save would make every move look proved.
        self.known = self._logic.closed(self._logic.start.plus(stored.minus(stored.against(puzzle.truth()))))
        self.track = ""  # How it went, once it is solved.

    @property
    def is_first(self) -> bool:
        """The player has not begun it, nor finished any other of this game."""
        finished = (name for name in self._store.load(TRAIL_TRACKS) if name.startswith(self.source.game.name))
        return not (self.attempt.proved or self.attempt.assisted or any(finished))

    def resume(self, fills: bool) -> None:
        """Two devices' moves together may have finished it."""
        self.known = proofs.filled(self._logic, self.known) if fills else self.known
        if not self.is_solved and self._logic.is_solved(self.known):
            self.solve()

    def judge(self, move: Marks) -> Slip | None:
        if slip := proofs.slip_in(self.puzzle, self.known, move):
            self.keep(self.attempt._replace(assisted=True, slips=self._noted(self.attempt.slips, slip.mark)))
        return slip

    def count_hint(self, about: Marks) -> bool:
        """Returns whether it is a new one."""
        hints = self._noted(self.attempt.hints, about)
        if is_new := hints != self.attempt.hints:
            self.keep(self.attempt._replace(assisted=True, hints=hints))
        return is_new

    def place(self, move: Marks, fills: bool) -> list[Marks]:
        """The move must be proved. Returns what was known after it, and after each wave that followed."""
        logic, before = self._logic, self.known
        waves = [logic.closed(before.plus(move))]
        if fills:
            waves.append(logic.closed(before.plus(proofs.for_the_same_reason(logic, before, move))))
            waves += proofs.ripple(logic, waves[-1])
        self.known = waves[-1]
        if logic.is_solved(self.known):
            self.solve()
            return [*waves, self.known]
        self.keep(self.attempt._replace(proved=tuple(sorted(facts(self.known, self._names)))))
        return waves

    def solve(self) -> None:
        at_first = self.trail.shown(self._logic.start).bit_count()
        self.track = "".join(map(self._track_at, range(at_first, len(self.trail.keys) + 1)))
        with self._store.batch():
            super().solve()
            self._store.add(TRAIL_TRACKS, self.source.id, self.track)
        self._show_all()

    def show_as_solved(self, how: int) -> None:
        super().show_as_solved(how)
        self.track = self._store.get(TRAIL_TRACKS, self.source.id) or ""
        self._show_all()

    def heading(self) -> str:
        trail = tr("{name}'s trail", name=hosts.name(self.trail.host))
        return f"{super().heading()} – {trail}"

    def verdict(self) -> str:
        return f"{tr('Solved.')} {tally(self.track)}\n{in_shapes(marks_of(self.track))}"

    def _show_all(self) -> None:
        self.known = proofs.ending(self.puzzle, self.known)

    def _noted(self, notes: tuple[str, ...], marks: Marks) -> tuple[str, ...]:
        """Each says when and where, so the same one counts once, on however many devices it is stored."""
        (fact,) = facts(marks.within(1 << first(marks.spots)), self._names)
        return tuple(sorted({*notes, f"{self.trail.shown(self.known).bit_count()} {fact}"}))

    def _track_at(self, clues: int) -> str:
        slips, hints = (
            sum(note.startswith(f"{clues} ") for note in notes)
            for notes in (self.attempt.slips, self.attempt.hints)
        )
        return SLIP * slips + HINT * hints or CLEAN_CLUE


def tally(track: str) -> str:
    return tr("Slips: {slips}. Hints: {hints}.", slips=track.count(SLIP), hints=track.count(HINT))


def marks_of(track: str) -> list[int]:
    """As a share grid has them."""
    return [(HINT + SLIP + CLEAN_CLUE).index(letter) for letter in track[:_MOST_SHARED]]
