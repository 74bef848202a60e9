"""A puzzle of Mass: some pins, the counts of some lines, and on a trail some tokens."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.digits import Digit
from game.core.reasoning.marks import NO_MARKS, Marks, Names, each
from game.core.reasoning.puzzle import PuzzleFields, to_fields
from game.core.reasoning.solver import Deduction, Logic
from game.core.reasoning.trail import KeyNames, Trail
from game.games.mass import notation
from game.games.mass.hunt import EMPTY, FULL
from game.games.mass.notation import Notation
from game.games.mass.puzzles import counting, puzzle_format
from game.games.mass.puzzles.givens import FIRST_CLUE, HOLE, Count, Given, Pin, Token, line_label
from game.games.mass.puzzles.logic import MassLogic
from game.games.mass.puzzles.sentences import MassExplainer
from game.games.mass.size import Layout, Size, mask, measures

KIND = "counts"


class MassPuzzle(NamedTuple):
    size: Size
    level: int
    givens: tuple[Given, ...]
    trail: Trail | None = None

    @property
    def first_clue(self) -> int:
        return FIRST_CLUE

    @property
    def layout(self) -> Layout:
        layouts = (counting.some_layout(self.size, self.level, givens) for givens in self._readings())
        return next(filter(None, layouts), ())

    def _readings(self) -> list[tuple[Given, ...]]:
        """The givens, and then the same without each that may be false."""
        return [self.givens, *(self.givens[:at] + self.givens[at + 1 :] for at in each(self.doubted()))]

    def doubted(self) -> int:
        if not (self.trail and self.trail.lies):
            return 0
        return mask(at for at, given in enumerate(self.givens) if not isinstance(given, Pin))

    def with_givens(self, givens: Sequence[Given], trail: Trail) -> "MassPuzzle":
        keyed = zip(trail.keys, givens, strict=True)
        clues = (Token(HOLE, *given) if key and isinstance(given, Pin) else given for key, given in keyed)
        return MassPuzzle(self.size, self.level, tuple(clues), trail)

    def key_names(self) -> KeyNames:
        return {1 << hole: name for name, hole in notation.holes_by_name(self.size).items()}

    def to_fields(self) -> PuzzleFields:
        rules = {"grid": self.size.side, "bar": self.size.bar, "levels": [self.level]}
        return to_fields(self, KIND, rules, list(map(self._text, self.givens)))

    def _text(self, given: Given) -> str:
        if isinstance(given, Count):
            return f"{'row' if given.across else 'column'} {line_label(self.size, given)} {given.full}"
        hole = self.size.hole_name(given.hole)
        if isinstance(given, Pin) or given.kind == HOLE:
            return f"{hole} {FULL if given[-1] else EMPTY}"
        return f"{given.kind} {hole} {given.number}"

    def digits(self) -> list[Digit]:
        return puzzle_format.digits(*self)

    def measures(self) -> str:
        return measures(self.size)

    def names(self) -> Names:
        clues = {
            FIRST_CLUE + at: (f"clue {at + 1} false", f"clue {at + 1} true") for at in each(self.doubted())
        }
        return {**notation.names(self.size), **clues}

    def logic(self) -> Logic:
        honest = MassLogic(self.size, self.level, self.givens)
        return self.trail.logic(honest, FIRST_CLUE, self.doubted()) if self.trail else honest

    def explainer(self, most_named: int = 100) -> MassExplainer:
        return MassExplainer(self.size, self.level, self.givens, most_named, bool(self.doubted()))

    def cited(self, step: Deduction) -> tuple[int, ...]:
        pins = (
            at
            for at, pin in enumerate(self.givens)
            if isinstance(pin, Pin) and step.basis.at(pin.hole) is not None
        )
        return (*step.givens, *pins)

    def solutions(self, enough: int | None = None) -> int:
        """A layout that fits every given is counted in each reading, so it is taken off all but the first."""
        true, *others = (counting.count(self.size, self.level, each, enough) for each in self._readings())
        return true + sum(count - true for count in others)

    def is_sound(self) -> bool:
        return self.solutions(enough=2) == 1

    def fitting(self, givens: int, marks: Marks) -> Marks | None:
        if not (
            layout := counting.some_layout(
                self.size, self.level, [self.givens[at] for at in each(givens)], marks
            )
        ):
            return None
        return as_marks(self.size, layout)

    def solution(self) -> str:
        return Notation(self.size).secret_text(self.layout)

    def answer(self, marks: Marks = NO_MARKS) -> Marks:
        return Marks(self.truth().yes)

    def truth(self) -> Marks:
        if self.trail:
            return as_marks(self.size, self.layout)
        return counting.certain(self.size, self.level, self.givens)

    def notes(self, marks: Marks) -> Marks:
        return marks


def as_marks(size: Size, layout: Layout) -> Marks:
    full = mask(hole for bar in layout for hole in bar)
    return Marks(full, size.all_holes & ~full)
