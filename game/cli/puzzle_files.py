"""A puzzle in a file: as JSON, or as a riddle in plain text."""

import re
from collections.abc import Sequence
from typing import Any

from game.core.fields import as_object, as_written, choice, optional, required
from game.core.game import Game
from game.core.phrases import Refusal
from game.core.puzzles import Puzzle
from game.storage import document

_MOST_LINES = 200


def read(data: bytes, games: Sequence[Game]) -> tuple[Game, Puzzle]:
    text = document.decode(data)
    if not re.match(r'\s*(\{|\[\s*[]["{]|$)', text) and (riddle := _riddle(text, games)):
        return riddle
    return from_fields(document.parse(text), games)


def from_fields(fields: Any, games: Sequence[Game]) -> tuple[Game, Puzzle]:
    if not isinstance(fields, dict):
        raise Refusal("A puzzle is a JSON object, in curly brackets.")
    if isinstance(listed := fields.get("puzzles"), list) and "given" not in fields:
        if len(listed) != 1:
            raise Refusal("This file holds {count} puzzles. Give one at a time.", count=len(listed))
        return from_fields(listed[0], games)
    shelves = {game.name: (game, puzzles) for game in games if (puzzles := game.puzzles())}
    game, puzzles = shelves[choice("game", required(fields, "game"), list(shelves))]
    givens = required(fields, "given")
    if not isinstance(givens, list):
        raise Refusal("{name} must be a list, in square brackets.", name='"given"')
    for given in givens:
        if not isinstance(given, str):
            raise Refusal("{name} must be text, in quotation marks.", name=as_written(given))
    return game, puzzles.read(fields.get("kind"), as_object("rules", optional(fields, "rules", {})), givens)


def _riddle(text: str, games: Sequence[Game]) -> tuple[Game, Puzzle] | None:
    lines = list(filter(None, map(str.strip, text.splitlines())))
    for game in games if len(lines) <= _MOST_LINES else ():
        puzzles = game.puzzles()
        if puzzle := puzzles and puzzles.read_riddle(lines):
            return game, puzzle
    return None
