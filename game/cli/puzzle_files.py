"""A puzzle in a file: as JSON, or as a riddle in plain text."""

import re
from collections.abc import Sequence
from typing import Any

from game.core.commands import Reading, Terminal
from game.core.game import Game
from game.core.reasoning.puzzle import Puzzle
from game.core.reasoning.trail import FOX, HOSTS, RABBIT, TRAIL, Trail
from game.core.text.parsing import Fields, as_list, as_object, as_text, choice, normalize, optional, required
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
    if "hidden" in fields or normalize(str(fields.get("kind"))) == TRAIL.upper():
        puzzle = _trail(terminal, fields, rules, givens)
    else:
        puzzle = terminal.read_puzzle(fields.get("kind"), rules, givens)
    _check_strays(fields, puzzle)
    return game, puzzle


def _trail(terminal: Terminal[Any], fields: Fields, rules: Fields, givens: list[str]) -> Puzzle:
    """Its hidden clues are numbered after the givens."""
    choice("kind", optional(fields, "kind", TRAIL), (TRAIL,))
    host = choice("host", optional(fields, "host", RABBIT), HOSTS)
    lies = choice("lies", optional(rules, "lies", int(host == FOX)), (0, 1))
    hidden = as_object("hidden", optional(fields, "hidden", {}))
    others = {name: value for name, value in rules.items() if name != "lies"}
    whole = terminal.read_puzzle(None, others, [*givens, *map(as_text, hidden.values())])
    by_name = {normalize(name): key for key, name in whole.key_names().items()}
    keys = [0] * len(givens)
    for name in hidden:
        if not (key := by_name.get(normalize(name))):
            example = next(iter(whole.key_names().values()))
            raise Refusal(
                "No clue can hide under {name}. Write it as in {example}.", name=quoted(name), example=example
            )
        if key in keys:
            raise Refusal("Two clues hide under {name}.", name=quoted(name))
        keys.append(key)
    return whole.with_givens(whole.givens, Trail(host, tuple(keys), lies))


def _check_strays(fields: dict[str, object], puzzle: Puzzle) -> None:
    """Other fields are ignored, but not one that was meant to change the answer."""
    own = puzzle.to_fields()
    homes = {name.removesuffix("s"): f'"{name}"' for name in own}
    homes |= {name.removesuffix("s"): f'"{name}" inside "rules"' for name in own["rules"]}
    for name in fields:
        if name not in own and (home := homes.get(name.removesuffix("s"))):
            raise Refusal("A puzzle has no field {name}. Write {home}.", name=quoted(name), home=home)
