"""Match <-> record. A record is checked by replaying it."""

import json
from collections.abc import Sequence
from typing import Any, TypeVar

from game.code import rules as code
from game.core.notation import normalize
from game.core.phrases import Refusal, quoted
from game.mass import rules as mass
from game.match import COMPUTERS, GAMES, Match, Player, Rules
from game.storage import document

VERSION = 1
MOST_MOVES = 20_000
MOST_LEVELS = 100
MOST_NAME_LETTERS = 100
MOST_MOVE_LETTERS = 200
SEAT_NAMES = ("Red", "Blue")

_FIELDS = ("version", "game", "rules", "players", "first", "moves")
_Choice = TypeVar("_Choice", int, str)


class TooNew(Refusal):
    """Written by a later release."""


def read(data: bytes) -> Match:
    return from_fields(document.parse(document.decode(data)))


def write(match: Match) -> str:
    return json.dumps(to_fields(match), indent=1) + "\n"


def to_fields(match: Match) -> dict[str, Any]:
    rules = match.rules._asdict()
    if isinstance(match.rules, mass.Rules):
        rules["levels"] = list(match.rules.levels)
        if match.rules.sides == 2:
            del rules["sides"]
    players = [
        {key: value for key, value in each._asdict().items() if value is not None} for each in match.players
    ]
    fields = (VERSION, match.game, rules, players, match.first, match.moves)
    return {**dict(zip(_FIELDS, fields, strict=True)), **match.extras}


def from_fields(fields: Any) -> Match:
    if not isinstance(fields, dict):
        raise Refusal("A record is a JSON object, in curly brackets.")
    check_version(fields, VERSION)
    game = _choice("game", _required(fields, "game"), GAMES)
    moves = _required(fields, "moves")
    if not isinstance(moves, list):
        raise Refusal("{name} must be a list, in square brackets.", name='"moves"')
    if len(moves) > MOST_MOVES:
        raise Refusal("There are too many moves. The limit is {limit}.", limit=MOST_MOVES)
    first = _choice("first", _optional(fields, "first", 0), (0, 1))
    match = Match(_rules(game, _optional(fields, "rules", {})), _players(_required(fields, "players")), first)
    match.extras = {key: value for key, value in fields.items() if key not in _FIELDS}
    for number, move in enumerate(moves, 1):
        try:
            match.play(_move_text(move))
        except Refusal as reason:
            raise Refusal("move {number}: {reason}", number=number, reason=reason) from None
    return match


def check_version(fields: dict[str, Any], known: int) -> None:
    version = _required(fields, "version")
    if type(version) is int and version > known:
        raise TooNew("This is format version {version}, from a newer Pegs & Pins.", version=version)
    _choice("version", version, range(1, known + 1))


def _required(fields: dict[str, Any], name: str) -> Any:
    if fields.get(name) is None:
        raise Refusal("The field {name} is missing.", name=quoted(name))
    return fields[name]


def _optional(fields: dict[str, Any], name: str, default: Any) -> Any:
    return default if fields.get(name) is None else fields[name]


def _choice(name: str, value: Any, choices: Sequence[_Choice]) -> _Choice:
    if type(value) in (int, float, str):
        text = normalize(str(value)[:MOST_MOVE_LETTERS]).removesuffix(".0")
        for choice in choices:
            if text == str(choice).upper():
                return choice
    allowed = ", ".join(map(str, choices))
    raise Refusal(
        "{name} cannot be {value}. Allowed: {allowed}.",
        name=quoted(name),
        value=_as_written(value),
        allowed=allowed,
    )


def _object(name: str, value: Any) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise Refusal("{name} must be an object, in curly brackets.", name=quoted(name))
    return value


def _rules(game: str, given: Any) -> Rules:
    defaults = (code.Rules() if game == "code" else mass.Rules())._asdict()
    # A mistyped rule must not pass for a missing one, which would change the result in silence.
    for name in _object("rules", given):
        if name not in defaults:
            raise Refusal(
                "There is no rule {name}. Allowed: {allowed}.", name=quoted(name), allowed=", ".join(defaults)
            )
    rules = {name: _optional(given, name, default) for name, default in defaults.items()}
    if game == "code":
        return code.Rules(
            _choice("guesses", rules["guesses"], code.GUESS_LIMITS),
            _choice("games", rules["games"], range(1, code.MOST_GAMES + 1)),
            _choice("clues", rules["clues"], code.CLUE_KINDS),
        )
    levels = rules["levels"] if isinstance(rules["levels"], list | tuple) else [rules["levels"]]
    if not 1 <= len(levels) <= MOST_LEVELS:
        raise Refusal("A match has from 1 to {limit} levels.", limit=MOST_LEVELS)
    return mass.Rules(
        tuple(_choice("levels", level, mass.LEVELS) for level in levels),
        _choice("sides", rules["sides"], (1, 2)),
    )


def _players(given: Any) -> tuple[Player, Player]:
    if not isinstance(given, list) or len(given) != 2:
        raise Refusal('"players" must be a list of two players.')
    red, blue = (_player(each, name) for each, name in zip(given, SEAT_NAMES, strict=True))
    return red, blue


def _player(given: Any, seat_name: str) -> Player:
    fields = {"name": given} if isinstance(given, str) else _object("players", given)
    name, computer = _optional(fields, "name", seat_name), fields.get("computer")
    if not isinstance(name, str):
        raise Refusal("{name} must be text, in quotation marks.", name='"name"')
    if len(name) > MOST_NAME_LETTERS:
        raise Refusal("A name is too long. The limit is {limit} characters.", limit=MOST_NAME_LETTERS)
    return Player(name, None if computer is None else _choice("computer", computer, COMPUTERS))


def _move_text(move: Any) -> str:
    if type(move) not in (int, str):
        raise Refusal("{name} must be text, in quotation marks.", name=_as_written(move))
    if len(text := str(move)) > MOST_MOVE_LETTERS:
        raise Refusal("The move is too long. The limit is {limit} characters.", limit=MOST_MOVE_LETTERS)
    return text


def _as_written(value: Any) -> str:
    return quoted(value if isinstance(value, str) else json.dumps(value))
