"""A puzzle of Code: some rows with their clues."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.digits import Digit, DigitReader
from game.core.reasoning import trail as trails
from game.core.reasoning.liars import OneLiar
from game.core.reasoning.marks import NO_MARKS, Marks, Names, each
from game.core.reasoning.puzzle import PuzzleFields, to_fields
from game.core.reasoning.solver import Deduction, Logic
from game.core.reasoning.trail import TRAIL, KeyNames, Trail
from game.games.code import challenge_format, spots
from game.games.code.breaker import BreakerView
from game.games.code.clues import BLURRED_DOT, CLUE_KINDS, FULL_DOT, MARKS, NO_DOT, OPEN_DOT, Turn, as_clue
from game.games.code.puzzles import counting
from game.games.code.puzzles.logic import CodeLogic, TwoLogic
from game.games.code.puzzles.sentences import CodeExplainer, Spelling
from game.games.code.puzzles.tasks import FoxExplainer, LiarExplainer, TwoExplainer
from game.games.code.size import Row, Size, measures

ROWS, LIAR, TWO = KINDS = ("rows", "liar", "two")

_IN_A_CODE, _ROWS_IN_A_CODE = (*KINDS, TRAIL), 12
_TELLERS = {ROWS: CodeExplainer, LIAR: LiarExplainer, TWO: TwoExplainer}


class CodePuzzle(NamedTuple):
    kind: str
    view: BreakerView
    trail: Trail | None = None

    @property
    def first_clue(self) -> int:
        return spots.FIRST_ROW

    @property
    def givens(self) -> tuple[Turn, ...]:
        return self.view.turns

    @property
    def codes(self) -> list[Row]:
        return counting.codes(self.view, (1,) if self.kind == LIAR else range(1 + bool(self.doubted())))

    def doubted(self) -> int:
        return (1 << len(self.givens)) - 1 if self.kind == LIAR or self.trail and self.trail.lies else 0

    def with_givens(self, givens: Sequence[Turn], trail: Trail) -> "CodePuzzle":
        return CodePuzzle(ROWS, self.view._replace(turns=tuple(givens)), trail)

    def key_names(self) -> KeyNames:
        return spots.key_names(self.view.size)

    def to_fields(self) -> PuzzleFields:
        rules = {**self.view.size._asdict(), "clues": self.view.clues}
        texts = [f"{guess} {_clue_text(clue)}" for guess, clue in self.givens]
        return to_fields(self, self.kind, rules, texts)

    def digits(self) -> list[Digit]:
        clues, turns, size = self.view
        kind = _IN_A_CODE.index(TRAIL if self.trail else self.kind)
        digits = [(kind, len(_IN_A_CODE)), *challenge_format.size_digits(size)]
        if self.trail:
            return digits + _trail_digits(self.view, self.trail)
        digits += [(CLUE_KINDS.index(clues), len(CLUE_KINDS)), (len(turns), _ROWS_IN_A_CODE)]
        for guess, clue in turns:
            digits += challenge_format.row_digits(size, guess)
            digits += [(MARKS.index(mark), len(MARKS)) for mark in clue]
        return digits

    def measures(self) -> str:
        return measures(self.view.size)

    def names(self) -> Names:
        return spots.names(self.view.size, self.doubted().bit_count(), guess=self.kind == TWO)

    def logic(self) -> Logic:
        honest = (TwoLogic if self.kind == TWO else CodeLogic)(self.view)
        if self.trail:
            return self.trail.logic(honest, self.first_clue, self.doubted())
        return OneLiar(honest, self.first_clue, self.doubted()) if self.kind == LIAR else honest

    def explainer(self, spell: Spelling = " ".join) -> CodeExplainer:
        return (FoxExplainer if self.trail and self.trail.lies else _TELLERS[self.kind])(self.view, spell)

    def cited(self, step: Deduction) -> tuple[int, ...]:
        return step.givens

    def solutions(self) -> int:
        return sum(1 for _ in counting.telling_guesses(self.view)) if self.kind == TWO else len(self.codes)

    def is_sound(self) -> bool:
        return bool(counting.telling_guess(self.view)) if self.kind == TWO else len(self.codes) == 1

    def fitting(self, givens: int, marks: Marks) -> Marks | None:
        code = counting.some_code(
            self.view._replace(turns=tuple(self.givens[at] for at in each(givens))), marks
        )
        return spots.common_to([code], self.view.size) if code else None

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


def _clue_text(clue: str) -> str:
    return str(clue.count(BLURRED_DOT)) if BLURRED_DOT in clue else clue


def _trail_clues(places: int) -> list[str]:
    """Every clue that a row of a trail can have. Codes rely on this order."""
    plain = (
        OPEN_DOT * (dots - full) + FULL_DOT * full for dots in range(places + 1) for full in range(dots + 1)
    )
    blurs = (BLURRED_DOT * dots for dots in range(1, places + 1))
    return [clue.ljust(places, NO_DOT) for clue in (*plain, *blurs)]


def _trail_digits(view: BreakerView, trail: Trail) -> list[Digit]:
    keys, clues = [0, *spots.key_names(view.size)], _trail_clues(view.size.places)
    digits = [*trail.digits(), (len(view.turns), _ROWS_IN_A_CODE)]
    for key, (guess, clue) in zip(trail.keys, view.turns, strict=True):
        digits += [(keys.index(key), len(keys)), (clues.index(clue), len(clues))]
        digits += challenge_format.row_digits(view.size, guess)
    return digits


def _read_trail(size: Size, digits: DigitReader) -> CodePuzzle | None:
    if not (trail := trails.from_digits(digits)):
        return None
    all_keys, clues, keys, turns = [0, *spots.key_names(size)], _trail_clues(size.places), [], []
    for _ in range(digits.take(_ROWS_IN_A_CODE)):
        keys.append(all_keys[digits.take(len(all_keys))])
        clue = clues[digits.take(len(clues))]
        turns.append(Turn(challenge_format.read_row(size, digits), clue))
    return CodePuzzle(ROWS, BreakerView("counts", tuple(turns), size), trail._replace(keys=tuple(keys)))


def from_digits(digits: DigitReader) -> CodePuzzle | None:
    """None for a host that came later."""
    kind, size, turns = _IN_A_CODE[digits.take(len(_IN_A_CODE))], challenge_format.read_size(digits), []
    if kind == TRAIL:
        return _read_trail(size, digits)
    clues = CLUE_KINDS[digits.take(len(CLUE_KINDS))]
    for _ in range(digits.take(_ROWS_IN_A_CODE)):
        guess = challenge_format.read_row(size, digits)
        turns.append(Turn(guess, as_clue("".join(MARKS[digits.take(len(MARKS))] for _ in guess), clues)))
    return CodePuzzle(kind, BreakerView(clues, tuple(turns), size))
