"""What the commands need of a game. All of it is in English."""

from collections.abc import Mapping
from typing import Any, Protocol

from game.core.rules import Rules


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
