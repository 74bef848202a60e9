"""A puzzle of Code: some rows with their clues."""

from typing import NamedTuple

from game.core.digits import Digit, DigitReader
from game.core.reasoning.marks import NO_MARKS, Marks, Names
from game.core.reasoning.puzzle import PuzzleFields
from game.core.reasoning.solver import Deduction
from game.games.code import challenge_format, spots
from game.games.code.breaker import BreakerView
from game.games.code.clues import CLUE_KINDS, MARKS, Turn, as_clue
from game.games.code.puzzles import counting
from game.games.code.puzzles.logic import CodeLogic, LiarLogic, TwoLogic
from game.games.code.puzzles.sentences import CodeExplainer, Spelling
from game.games.code.puzzles.tasks import LiarExplainer, TwoExplainer
from game.games.code.size import Row, measures

ROWS, LIAR, TWO = KINDS = ("rows", "liar", "two")

_KINDS_IN_A_CODE, _ROWS_IN_A_CODE = 4, 12
_LOGIC = {ROWS: CodeLogic, LIAR: LiarLogic, TWO: TwoLogic}
_TELLERS = {ROWS: CodeExplainer, LIAR: LiarExplainer, TWO: TwoExplainer}


class CodePuzzle(NamedTuple):
    kind: str
    view: BreakerView

    @property
    def givens(self) -> tuple[Turn, ...]:
        return self.view.turns

    @property
    def codes(self) -> list[Row]:
        return counting.codes(self.view, lies=self.kind == LIAR)

    def to_fields(self) -> PuzzleFields:
        rules = {**self.view.size._asdict(), "clues": self.view.clues}
        return {"kind": self.kind, "rules": rules, "given": [" ".join(turn) for turn in self.givens]}

    def digits(self) -> list[Digit]:
        clues, turns, size = self.view
        digits = [(KINDS.index(self.kind), _KINDS_IN_A_CODE), *challenge_format.size_digits(size)]
        digits += [(CLUE_KINDS.index(clues), len(CLUE_KINDS)), (len(turns), _ROWS_IN_A_CODE)]
        for guess, clue in turns:
            digits += challenge_format.row_digits(size, guess)
            digits += [(MARKS.index(mark), len(MARKS)) for mark in clue]
        return digits

    def measures(self) -> str:
        return measures(self.view.size)

    def names(self) -> Names:
        return spots.names(self.view.size, len(self.givens) * (self.kind == LIAR), guess=self.kind == TWO)

    def logic(self) -> CodeLogic:
        return _LOGIC[self.kind](self.view)

    def explainer(self, spell: Spelling = " ".join) -> CodeExplainer:
        return _TELLERS[self.kind](self.view, spell)

    def cited(self, step: Deduction) -> tuple[int, ...]:
        return step.givens

    def solutions(self) -> int:
        return sum(1 for _ in counting.telling_guesses(self.view)) if self.kind == TWO else len(self.codes)

    def is_sound(self) -> bool:
        return bool(counting.telling_guess(self.view)) if self.kind == TWO else len(self.codes) == 1

    def solution(self) -> Row:
        return next(counting.telling_guesses(self.view)) if self.kind == TWO else self.codes[0]

    def answer(self, marks: Marks = NO_MARKS) -> Marks:
        if self.kind != TWO:
            return self.truth()
        guesses = map(spots.as_guess, counting.telling_guesses(self.view))
        keeping = (guess for guess in guesses if not marks.yes & spots.GUESS & ~guess.yes)
        return self.truth().plus(next(keeping, spots.as_guess(self.solution())))

    def truth(self) -> Marks:
        marks = spots.common_to(self.codes, self.view.size)
        if self.kind == LIAR:
            liar = counting.false_row(self.view, self.codes[0])
            return self.logic().closed(marks.with_mark(spots.FIRST_ROW + liar, True))
        return marks

    def notes(self, marks: Marks) -> Marks:
        return marks.within(~spots.GUESS)


def from_digits(digits: DigitReader) -> CodePuzzle | None:
    """None for a kind that came later."""
    if (kind := digits.take(_KINDS_IN_A_CODE)) >= len(KINDS):
        return None
    size, turns = challenge_format.read_size(digits), []
    clues = CLUE_KINDS[digits.take(len(CLUE_KINDS))]
    for _ in range(digits.take(_ROWS_IN_A_CODE)):
        guess = challenge_format.read_row(size, digits)
        turns.append(Turn(guess, as_clue("".join(MARKS[digits.take(len(MARKS))] for _ in guess), clues)))
    return CodePuzzle(KINDS[kind], BreakerView(clues, tuple(turns), size))
