"""A puzzle of Mass: some pins, and the counts of some lines."""

from typing import NamedTuple

from game.core.digits import Digit, DigitReader
from game.core.reasoning.marks import NO_MARKS, Marks, Names
from game.core.reasoning.puzzle import PuzzleFields
from game.core.reasoning.solver import Deduction
from game.games.mass import challenge_format, notation
from game.games.mass.hunt import EMPTY, FULL
from game.games.mass.notation import Notation
from game.games.mass.puzzles import counting
from game.games.mass.puzzles.givens import Count, Given, Pin, all_lines, line_label
from game.games.mass.puzzles.logic import MassLogic
from game.games.mass.puzzles.sentences import MassExplainer
from game.games.mass.size import LEVELS, Layout, Size, measures

KIND = "counts"

_KINDS_IN_A_CODE = 4


class MassPuzzle(NamedTuple):
    size: Size
    level: int
    givens: tuple[Given, ...]

    @property
    def layout(self) -> Layout:
        return counting.some_layout(*self) or ()

    def to_fields(self) -> PuzzleFields:
        rules = {"grid": self.size.side, "bar": self.size.bar, "levels": [self.level]}
        return {"kind": KIND, "rules": rules, "given": list(map(self._text, self.givens))}

    def _text(self, given: Given) -> str:
        if isinstance(given, Pin):
            return f"{self.size.hole_name(given.hole)} {FULL if given.full else EMPTY}"
        return f"{'row' if given.across else 'column'} {line_label(self.size, given)} {given.full}"

    def digits(self) -> list[Digit]:
        size = self.size
        counts = {given[:2]: given.full + 1 for given in self.givens if isinstance(given, Count)}
        return [
            (0, _KINDS_IN_A_CODE),
            challenge_format.size_digit(size),
            (self.level - 1, len(LEVELS)),
            *((counts.get(line, 0), size.side + 2) for line in all_lines(size)),
            *((2 * pin.hole + pin.full, 2 * size.holes) for pin in self.givens if isinstance(pin, Pin)),
        ]

    def measures(self) -> str:
        return measures(self.size)

    def names(self) -> Names:
        return notation.names(self.size)

    def logic(self) -> MassLogic:
        return MassLogic(*self)

    def explainer(self, most_named: int = 100) -> MassExplainer:
        return MassExplainer(*self, most_named)

    def cited(self, step: Deduction) -> tuple[int, ...]:
        pins = (
            at
            for at, pin in enumerate(self.givens)
            if isinstance(pin, Pin) and step.basis.at(pin.hole) is not None
        )
        return (*step.givens, *pins)

    def solutions(self) -> int:
        return counting.count(*self)

    def is_sound(self) -> bool:
        return counting.count(*self, enough=2) == 1

    def solution(self) -> str:
        return Notation(self.size).secret_text(self.layout)

    def answer(self, marks: Marks = NO_MARKS) -> Marks:
        return Marks(self.truth().yes)

    def truth(self) -> Marks:
        return counting.certain(*self)

    def notes(self, marks: Marks) -> Marks:
        return marks


def from_digits(digits: DigitReader) -> MassPuzzle | None:
    """None for a kind that came later."""
    if digits.take(_KINDS_IN_A_CODE):
        return None
    size, level = challenge_format.read_size(digits), digits.take(len(LEVELS)) + 1
    givens: list[Given] = [
        Count(*line, count - 1) for line in all_lines(size) if (count := digits.take(size.side + 2))
    ]
    while digits.more:
        hole, full = divmod(digits.take(2 * size.holes), 2)
        givens.append(Pin(hole, bool(full)))
    return MassPuzzle(size, level, tuple(givens))
