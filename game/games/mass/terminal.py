"""Mass on the command line, and its puzzles as people write them."""

import re
from collections.abc import Mapping

from game.core.reasoning.puzzle import read_each
from game.core.text.parsing import choice, normalize
from game.core.text.phrases import Refusal, quoted
from game.games.mass.hunt import EMPTY
from game.games.mass.notation import Notation
from game.games.mass.puzzles.givens import Count, Given, Pin, Token, most_on_token
from game.games.mass.puzzles.puzzle import KIND, MassPuzzle
from game.games.mass.rules import Rules, read_rules
from game.games.mass.size import BARS, LEVELS, SIDES, STANDARD, Size

MOST_GIVENS = 200

# Only what cannot change a number may stand before one: not the sign of "-1", "<2" or ".5".
_GAP = r"(?>[-=]>|[-.] |(?<=[A-Z])-|[ :=,;#|()\[\]→])"
_COUNT = re.compile(
    rf"(?:ROW{_GAP}*([A-Z]){_GAP}*([0-9]{{1,3}})|COL(?:UMN|\.)?{_GAP}*([0-9]{{1,3}}){_GAP}+([0-9]{{1,3}}))[.)\]]?"
)
_TOKEN = re.compile(rf"(AROUND|NEAREST){_GAP}*([A-Z] ?[0-9]{{1,3}}){_GAP}+([0-9]{{1,3}})[.)\]]?")


def read_puzzle(kind: object, fields: dict[str, object], givens: list[str]) -> MassPuzzle:
    levels, _, size = read_rules(fields)
    choice("kind", KIND if kind is None else kind, (KIND,))
    if len(levels) > 1:
        raise Refusal("A puzzle has one level, and this one has {count}.", count=len(levels))
    return MassPuzzle(size, levels[0], read_each(givens, lambda text: _given(size, text), MOST_GIVENS))


def _given(size: Size, text: str) -> Given:
    # Only a space parts the number of a column from its count.
    words, notation = " ".join(filter(None, map(normalize, text.split()))), Notation(size)
    if found := _COUNT.fullmatch(words):
        return _count(size, text, found)
    if found := _TOKEN.fullmatch(words):
        token = Token(found[1].lower(), notation.parse_guess(found[2]), int(found[3]))
        if token.number > (most := most_on_token(size, token.kind)):
            raise Refusal("{text} counts too many. The most is {most}.", text=quoted(text), most=most)
        return token
    hole, answer = notation.split_answer(text)
    if not answer or re.search(r"\d\s+\d", text):
        raise Refusal(
            "{text} is no given. Write A4 EMPTY, A4 FULL, row A 4, column 3 0, around B3 2 or nearest B3 2.",
            text=quoted(text),
        )
    return Pin(notation.parse_guess(hole), notation.parse_answer(answer) != EMPTY)


def _count(size: Size, text: str, found: re.Match[str]) -> Count:
    across = bool(found[1])
    line, full = (size.rows.find(found[1]), int(found[2])) if across else (int(found[3]) - 1, int(found[4]))
    if line not in range(size.side):
        raise Refusal(
            "{text} is off the grid. Rows run from A to {last}, and columns from 1 to {side}.",
            text=quoted(text),
            last=size.rows[-1],
            side=size.side,
        )
    if full > size.side:
        raise Refusal("{text} counts too many. A line has {side} holes.", text=quoted(text), side=size.side)
    return Count(across, line, full)


class MassTerminal:
    secret, secrets = "layout", "layouts"
    solve_summary = "the computer hunts masses on your real board"
    solve_options: Mapping[str, Mapping[str, object]] = {
        "--level": {"choices": LEVELS, "type": int, "required": True, "help": "how many masses you hide"},
        "--grid": {"choices": SIDES, "type": int, "help": "the holes along a side; default: 9"},
        "--bar": {"choices": BARS, "type": int, "help": "the holes in a mass; default: 4"},
    }
    read_puzzle = staticmethod(read_puzzle)

    def read_riddle(self, text: str) -> None:
        """Nobody passes these around in words."""

    def solve_rules(self, options: Mapping[str, object]) -> Rules:
        size = {name: options[name] for name in ("grid", "bar")}
        return read_rules({"levels": options["level"], "sides": 1, **size})

    def solve_opening(self, rules: Rules) -> str:
        side, bar = rules.size
        board = (
            "your board" if rules.size == STANDARD else f"a {side} x {side} grid, with masses of {bar} holes"
        )
        return (
            f"Set up level {rules.levels[0]} on {board}. Letters are rows, and numbers are columns.\n"
            "Answer EMPTY or FULL."
        )

    def read_answer(self, rules: Rules, text: str) -> str:
        return rules.notation.plain_answer(rules.notation.parse_answer(text))

    def stage_heading(self, rules: Rules, stage: int) -> str:
        return f"Round {stage + 1} of {len(rules.levels)}, level {rules.levels[stage]}"
