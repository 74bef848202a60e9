"""Code on the command line."""

from collections.abc import Mapping
from typing import Any

from game.code.clues import CLUE_KINDS
from game.code.rules import Rules


class CodeTerminal:
    secret, secrets = "code", "codes"
    answer_pattern = "[*O.]+"
    solve_summary = "the computer breaks a code that you keep to yourself"
    solve_options: Mapping[str, Mapping[str, Any]] = {
        "--clues": {"choices": CLUE_KINDS, "type": str.lower, "default": "counts", "help": "default: counts"}
    }

    def solve_rules(self, options: Mapping[str, Any]) -> Rules:
        return Rules(games=1, clues=options["clues"])

    def solve_opening(self, rules: Rules) -> str:
        order = "box by box" if rules.clues == "boxes" else "in any order"
        return (
            "Think of four different symbols from 1 to 8.\n"
            f"Give four marks, {order}: * right place, o wrong place, . not in the code."
        )

    def stage_heading(self, rules: Rules, stage: int) -> str:
        return f"Game {stage + 1} of {rules.games}"
