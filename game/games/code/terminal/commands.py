"""Code on the command line."""

from collections.abc import Mapping

from game.core.text.phrases import spelled
from game.games.code.clues import CLUE_KINDS, Clue
from game.games.code.rules import Rules, read_rules
from game.games.code.size import DIGITS, PLACES, SYMBOLS, Size
from game.games.code.terminal import puzzles
from game.games.code.terminal.clues import read_clue


class CodeTerminal:
    secret, secrets = "code", "codes"
    solve_summary = "the computer breaks a code that you keep to yourself"
    solve_options: Mapping[str, Mapping[str, object]] = {
        "--clues": {"choices": CLUE_KINDS, "type": str.lower, "default": "counts", "help": "default: counts"},
        "--places": {"choices": PLACES, "type": int, "help": "the length of the code; default: 4"},
        "--symbols": {"choices": SYMBOLS, "type": int, "help": "how many there are; default: 8"},
        "--repeats": {"action": "store_true", "help": "the code may repeat a symbol"},
    }
    read_puzzle = staticmethod(puzzles.read_puzzle)
    read_riddle = staticmethod(puzzles.read_riddle)

    def solve_rules(self, options: Mapping[str, object]) -> Rules:
        return read_rules({"games": 1, **{name: options[name] for name in ("clues", *Size._fields)}})

    def solve_opening(self, rules: Rules) -> str:
        size, places = rules.size, spelled(rules.size.places)
        marks = f"* right place, o wrong place, . {'no match' if size.repeats else 'not in the code'}"
        if rules.clues == "boxes":
            how = f"Give {places} marks, box by box: {marks}."
        else:
            how = f"Give marks in any order: {marks}. 1A2B, 1B2C, +1 -2 and BWW all mean oo*."
        last = "9 and 0" if size.digits == DIGITS else size.symbols
        if size.repeats:
            return f"Think of {places} symbols from 1 to {last}. They may repeat.\n{how}"
        return f"Think of {places} different symbols from 1 to {last}.\n{how}"

    def read_answer(self, rules: Rules, text: str) -> Clue:
        return read_clue(text, rules.size.places, rules.clues)

    def stage_heading(self, rules: Rules, stage: int) -> str:
        return f"Game {stage + 1} of {rules.games}"
