"""Mass on the command line."""

from collections.abc import Mapping
from typing import Any

from game.mass.rules import Rules
from game.mass.size import LEVELS


class MassTerminal:
    secret, secrets = "layout", "layouts"
    solve_summary = "the computer hunts masses on your real board"
    solve_options: Mapping[str, Mapping[str, Any]] = {
        "--level": {"choices": LEVELS, "type": int, "required": True, "help": "how many masses you hide"}
    }

    def solve_rules(self, options: Mapping[str, Any]) -> Rules:
        return Rules((options["level"],), sides=1)

    def solve_opening(self, rules: Rules) -> str:
        return (
            f"Set up level {rules.levels[0]} on your board. Letters are rows, and numbers are columns.\n"
            "Answer EMPTY or FULL."
        )

    def read_answer(self, rules: Rules, text: str) -> str:
        return rules.notation.plain_answer(rules.notation.parse_answer(text))

    def stage_heading(self, rules: Rules, stage: int) -> str:
        return f"Round {stage + 1} of {rules.stage_count}, level {rules.levels[stage]}"
