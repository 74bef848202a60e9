"""What the commands need of a game. All of it is in English."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeVar

if TYPE_CHECKING:
    from game.core.reasoning.puzzle import Puzzle

_Rules = TypeVar("_Rules")


class Reading(NamedTuple):
    """What a line of a riddle, or a part of one, was taken for."""

    line: int
    given: str | None  # None for words that were skipped.
    meaning: str


class Terminal(Protocol[_Rules]):
    secret: str  # What one is called.
    secrets: str
    solve_summary: str
    solve_options: Mapping[str, Mapping[str, Any]]  # By flag, the keywords of argparse's add_argument.

    def solve_rules(self, options: Mapping[str, object]) -> _Rules: ...
    def solve_opening(self, rules: _Rules) -> str:
        """What to hide, and how to answer."""

    def read_answer(self, rules: _Rules, text: str) -> str:
        """As a person may write it, which can be freer than a record."""

    def stage_heading(self, rules: _Rules, stage: int) -> str: ...
    def read_puzzle(self, kind: object, rules: dict[str, object], givens: list[str]) -> "Puzzle": ...
    def read_riddle(self, text: str) -> "tuple[Puzzle, list[Reading]] | None":
        """From plain text. None if it is nothing like a puzzle of this game."""
