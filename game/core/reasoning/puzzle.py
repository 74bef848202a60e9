"""Puzzles that reasoning alone solves, as shared code sees them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, NotRequired, Protocol, TypedDict, TypeVar

from game.core.dice import Dice
from game.core.digits import Digit, DigitReader
from game.core.jobs import Job
from game.core.moves import Step
from game.core.paper import Printer
from game.core.reasoning.explainer import StepExplainer
from game.core.reasoning.marks import NO_MARKS, Marks, Names
from game.core.reasoning.solver import HARD, Deduction, Logic, grade_of, reason
from game.core.reasoning.trail import TRAIL, KeyNames, Trail
from game.core.text.phrases import Refusal

MOST_TRIALS = 3  # More would be drudgery.

_MOST_LETTERS = 200
_Given = TypeVar("_Given")


class PuzzleFields(TypedDict):
    kind: str
    rules: dict[str, object]
    given: list[str]
    host: NotRequired[str]
    hidden: NotRequired[dict[str, str]]


class Puzzle(Protocol):
    """A value. It holds what the player sees, and works out the rest."""

    @property
    def givens(self) -> tuple[object, ...]: ...
    @property
    def trail(self) -> Trail | None:
        """Without one, all the givens show from the start."""

    @property
    def first_clue(self) -> int:
        """The spot that says whether the first given is false. The others follow it."""

    def doubted(self) -> int:
        """A bit for each given of a trail that may be false."""

    def with_givens(self, givens: Sequence[Any], trail: Trail) -> "Puzzle": ...
    def key_names(self) -> KeyNames: ...
    def to_fields(self) -> PuzzleFields:
        """As `explain` reads them."""

    def digits(self) -> list[Digit]:
        """Codes that were sent must open for good, so these never change."""

    def measures(self) -> str:
        """Its size, in words."""

    def names(self) -> Names: ...
    def logic(self) -> Logic: ...
    def explainer(self) -> StepExplainer: ...
    def cited(self, step: Deduction) -> tuple[int, ...]:
        """The givens that it rests on, with those that are marks themselves."""

    # These count, and explain nothing.
    def solutions(self) -> int: ...
    def is_sound(self) -> bool:
        """Whether it has the solutions that its kind promises."""

    def fitting(self, givens: int, marks: Marks) -> Marks | None:
        """Any secret that fits these marks, and the givens that have a bit."""

    def solution(self) -> str:
        """Of a sound one, like the next."""

    def answer(self, marks: Marks = NO_MARKS) -> Marks:
        """Its solution, as a player would mark it. Of several, one that keeps the guess in these marks."""

    def truth(self) -> Marks:
        """Every mark that follows from the givens."""

    def notes(self, marks: Marks) -> Marks:
        """Those that claim something, without a guess that is only being tried."""


class Recipe(Protocol):
    def draft(self, dice: Dice) -> Puzzle | None:
        """One quick try at a sound puzzle, of whatever grade."""


class TrailRecipe(Protocol):
    @property
    def heaviest(self) -> int:
        """The weight of the hardest technique that its trails may need."""

    @property
    def rounds(self) -> range:
        """How often new clues turn up."""

    @property
    def most_clues(self) -> int: ...
    def begin(self, dice: Dice) -> tuple[Marks, Puzzle]:
        """A secret, and a puzzle with no clue yet."""

    def clues(
        self, puzzle: Any, secret: Marks, known: Marks, keys: Sequence[int], dice: Dice
    ) -> Iterator[tuple[int, object]]:
        """True ones that may come next, each with the key that it would lie under. The most fitting first."""


class Chapter(NamedTuple):
    technique: str  # Its first puzzle teaches it, and the others practise it.
    title: str
    principle: str
    parts: Sequence[tuple[int, int, Recipe]]  # So many puzzles of a grade, by a recipe.

    @property
    def length(self) -> int:
        return sum(count for count, _, _ in self.parts)


class Puzzles(Protocol):
    """The puzzles of one game."""

    recipes: Mapping[int, Sequence[Recipe]]  # By grade.
    trail_recipes: Mapping[str, Sequence[TrailRecipe]]  # By host, the gentlest first.

    def chapters(self) -> list[Chapter]:
        """Progress is stored by a puzzle's number, so new ones can only come last."""

    def from_digits(self, digits: DigitReader) -> Puzzle | None:
        """None for a kind that came with a later release."""

    def of_match(self, known: Any) -> Puzzle:
        """The guesses so far as givens. It is seldom sound."""

    def missed(self, rules: Any, known: Any, step: Step) -> Job[Puzzle | None]:
        """That position as a puzzle, if it held a sure win in two guesses and that step was not the way."""

    def printer(self) -> Printer: ...


class Made(NamedTuple):
    puzzle: Puzzle
    steps: tuple[Deduction, ...]


def make(recipe: Recipe, grade: int, dice: Dice) -> Job[Made]:
    while True:
        yield
        if puzzle := recipe.draft(dice):
            steps, _, solved = yield from reason(
                puzzle.logic(), min(grade, HARD), most_hard=_most_hard(grade)
            )
            if solved and grade_of(steps) == grade and _has_opening(steps):
                return Made(puzzle, steps)


def make_any(puzzles: Puzzles, grade: int, dice: Dice) -> Job[Made]:
    return make(dice.pick(puzzles.recipes[grade]), grade, dice)


def _most_hard(grade: int) -> int:
    return MOST_TRIALS if grade > HARD else 1


def _has_opening(steps: Sequence[Deduction]) -> bool:
    return len(steps) > 2 and steps[0].weight < HARD


def to_fields(puzzle: Puzzle, kind: str, rules: dict[str, object], texts: list[str]) -> PuzzleFields:
    if not (trail := puzzle.trail):
        return {"kind": kind, "rules": rules, "given": texts}
    keyed, names = list(zip(trail.keys, texts, strict=True)), puzzle.key_names()
    return {
        "kind": TRAIL,
        "host": trail.host,
        "rules": {**rules, "lies": trail.lies},
        "given": [text for key, text in keyed if not key],
        "hidden": {names[key]: text for key, text in keyed if key},
    }


def read_each(texts: Sequence[str], read: Callable[[str], _Given], most: int) -> tuple[_Given, ...]:
    if len(texts) > most:
        raise Refusal("There are too many givens. The limit is {limit}.", limit=most)
    givens = []
    for number, text in enumerate(texts, 1):
        try:
            if len(text) > _MOST_LETTERS:
                raise Refusal("It is too long. The limit is {limit} characters.", limit=_MOST_LETTERS)
            givens.append(read(text))
        except Refusal as reason:
            raise Refusal("given {number}: {reason}", number=number, reason=reason) from None
    return tuple(givens)
