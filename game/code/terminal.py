"""Code on the command line."""

from collections.abc import Mapping
from typing import Any

from game.code.clues import CLUE_KINDS, Clue
from game.code.rules import Rules
from game.code.terminal_clues import read_clue


class CodeTerminal:
    secret, secrets = "code", "codes"
    solve_summary = "the computer breaks a code that you keep to yourself"
    solve_options: Mapping[str, Mapping[str, Any]] = {
        "--clues": {"choices": CLUE_KINDS, "type": str.lower, "default": "counts", "help": "default: counts"}
    }

    def solve_rules(self, options: Mapping[str, Any]) -> Rules:
        return Rules(games=1, clues=options["clues"])

    def solve_opening(self, rules: Rules) -> str:
        marks = "* right place, o wrong place, . not in the code"
        if rules.clues == "boxes":
            how = f"Give four marks, box by box: {marks}."
        else:
            how = f"Give marks in any order: {marks}. 1A2B, 1B2C, +1 -2 and BWW all mean oo*."
        return f"Think of four different symbols from 1 to 8.\n{how}"

    def read_answer(self, rules: Rules, text: str) -> Clue:
        return read_clue(text, rules.size.places, rules.clues)

    def stage_heading(self, rules: Rules, stage: int) -> str:
        return f"Game {stage + 1} of {rules.games}"
