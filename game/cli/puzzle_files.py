"""A puzzle in a file: as JSON, or as a riddle in plain text."""

import re
from collections.abc import Sequence

from game.core.commands import Reading
from game.core.game import Game
from game.core.reasoning.puzzle import Puzzle
from game.core.text.parsing import as_list, as_object, as_text, choice, optional, required
from game.core.text.phrases import Refusal, quoted
from game.storage import document

# A bracket alone does not tell, since a riddle may begin with [6][8][2].
_JSON = re.compile(r'\A\s*+(\{(?!\d)|\[\s*+[]["{]|\Z)|\{\s*+"')


def read(data: bytes, games: Sequence[Game]) -> tuple[Puzzle, list[Reading]]:
    text = document.decode(data)
    if _JSON.search(text):
        return from_fields(document.parse(text), games)[1], []
    for game in games:
        if (terminal := game.terminal()) and (riddle := terminal.read_riddle(text)):
            return riddle
    raise Refusal(
        "This is no puzzle. A riddle needs a line with a row of digits, and JSON begins with a curly bracket."
    )


def from_fields(fields: object, games: Sequence[Game]) -> tuple[Game, Puzzle]:
    if not isinstance(fields, dict):
        raise Refusal("A puzzle is a JSON object, in curly brackets.")
    if isinstance(listed := fields.get("puzzles"), list) and "given" not in fields:
        if len(listed) != 1:
            raise Refusal("This file holds {count} puzzles. Give one at a time.", count=len(listed))
        return from_fields(listed[0], games)
    by_name = {
        game.name: (game, terminal) for game in games if game.puzzles() and (terminal := game.terminal())
    }
    game, terminal = by_name[choice("game", required(fields, "game"), list(by_name))]
    givens = [as_text(given) for given in as_list("given", required(fields, "given"))]
    rules = as_object("rules", optional(fields, "rules", {}))
    puzzle = terminal.read_puzzle(fields.get("kind"), rules, givens)
    _check_strays(fields, puzzle)
    return game, puzzle


def _check_strays(fields: dict[str, object], puzzle: Puzzle) -> None:
    """Other fields are ignored, but not one that was meant to change the answer."""
    own = puzzle.to_fields()
    homes = {name.removesuffix("s"): f'"{name}"' for name in own}
    homes |= {name.removesuffix("s"): f'"{name}" inside "rules"' for name in own["rules"]}
    for name in fields:
        if name not in own and (home := homes.get(name.removesuffix("s"))):
            raise Refusal("A puzzle has no field {name}. Write {home}.", name=quoted(name), home=home)
