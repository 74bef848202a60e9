"""What the commands need of a game. All of it is in English."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from game.core.rules import Rules

if TYPE_CHECKING:
    from game.core.reasoning.puzzle import Puzzle


class Reading(NamedTuple):
    """What a line of a riddle, or a part of one, was taken for."""

    line: int
    given: str | None  # None for words that were skipped.
    meaning: str


class Terminal(Protocol):
    secret: str  # What one is called.
    secrets: str
    solve_summary: str
    solve_options: Mapping[str, Mapping[str, Any]]  # By flag, the keywords of argparse's add_argument.

    def solve_rules(self, options: Mapping[str, Any]) -> Rules: ...
    def solve_opening(self, rules: Any) -> str:
        """What to hide, and how to answer."""

    def read_answer(self, rules: Any, text: str) -> str:
        """As a person may write it, which can be freer than a record."""

    def stage_heading(self, rules: Any, stage: int) -> str: ...
    def read_puzzle(self, kind: Any, rules: dict[str, Any], givens: list[str]) -> "Puzzle": ...
    def read_riddle(self, text: str) -> "tuple[Puzzle, list[Reading]] | None":
        """From plain text. None if it is nothing like a puzzle of this game."""
