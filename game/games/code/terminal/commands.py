"""Code on the command line, and its puzzles as people write them: rows with marks, or lock riddles."""

import re
from collections.abc import Mapping

from game.core.commands import Reading
from game.core.reasoning.puzzle import read_each
from game.core.text.parsing import choice, normalize
from game.core.text.phrases import Refusal, quoted, spelled
from game.games.code.breaker import BreakerView
from game.games.code.clues import BLURRED_DOT, CLUE_KINDS, FULL_DOT, NO_DOT, OPEN_DOT, Clue, Turn
from game.games.code.puzzles.puzzle import KINDS, ROWS, CodePuzzle
from game.games.code.rules import Rules, read_rules
from game.games.code.size import DIGITS, PLACES, SYMBOLS, Size
from game.games.code.spots import MOST_ROWS
from game.games.code.terminal.clues import read_clue
from game.games.code.terminal.riddles import riddle
from game.games.code.terminal.riddles.turns import read_given

_BLURRED = re.compile(r"(\w+)[\s:=]+([0-9])")  # A row, and how many dots it has.


class CodeTerminal:
    secret, secrets = "code", "codes"
    solve_summary = "the computer breaks a code that you keep to yourself"
    solve_options: Mapping[str, Mapping[str, object]] = {
        "--clues": {"choices": CLUE_KINDS, "type": str.lower, "default": "counts", "help": "default: counts"},
        "--places": {"choices": PLACES, "type": int, "help": "the length of the code; default: 4"},
        "--symbols": {"choices": SYMBOLS, "type": int, "help": "how many there are; default: 8"},
        "--repeats": {"action": "store_true", "help": "the code may repeat a symbol"},
    }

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

    def read_puzzle(self, kind: object, fields: dict[str, object], givens: list[str]) -> CodePuzzle:
        rules = read_rules(fields)
        turns = read_each(givens, lambda text: _turn(rules, text), MOST_ROWS)
        kind = ROWS if kind is None else choice("kind", kind, KINDS)
        return CodePuzzle(kind, BreakerView(rules.clues, turns, rules.size))

    def read_riddle(self, text: str) -> tuple[CodePuzzle, list[Reading]] | None:
        """A lock has the ten digits."""
        if not (read := riddle.read_riddle(text)):
            return None
        turns, readings = read
        size = Size(len(turns[0].guess), len(DIGITS))
        return CodePuzzle(ROWS, BreakerView("counts", turns, size)), readings


def _turn(rules: Rules, text: str) -> Turn:
    notation, places = rules.notation, rules.size.places
    found = _BLURRED.fullmatch(text.strip())
    if found and rules.clues == "counts" and len(normalize(found[1])) == places:
        if int(found[2]) > places:
            raise Refusal("{text} has more dots than the {places} boxes.", text=quoted(text), places=places)
        return Turn(notation.parse_guess(found[1]), (BLURRED_DOT * int(found[2])).ljust(places, NO_DOT))
    # Every wording has a letter that is neither a symbol nor a mark.
    if re.search("[k-np-z]", text.lower()) and re.search(r"\d", text):
        return read_given(notation, text)
    row, marks = notation.split_answer(text)
    if not marks:
        example = f"{notation.size.codes[0]} {(OPEN_DOT + FULL_DOT).ljust(notation.size.places, NO_DOT)}"
        raise Refusal(
            "{text} is not a row with its clue, such as {example}", text=quoted(text), example=example
        )
    return Turn(notation.parse_guess(row), notation.parse_answer(marks))
