"""A record as JSON. It is checked by playing its moves again."""

import json
from collections.abc import Sequence

from game.core.game import COMPUTERS, Game
from game.core.jobs import Job, finish
from game.core.match import SEAT_NAMES, Match, Player, Players, new_match
from game.core.moves import Guess, Hide, Move, Notation
from game.core.record import Record
from game.core.text.parsing import as_list, as_object, as_text, choice, normalize, optional, required
from game.core.text.phrases import Refusal
from game.storage import document

VERSION = 1
MOST_MOVES = 20_000
MOST_NAME_LETTERS = 100
MOST_MOVE_LETTERS = 200

FIELDS = ("version", "game", "rules", "players", "first", "moves")
_MOVES_A_STEP = 20
_HIDE, _UNSEEN = "HIDE", "?"


def read(data: bytes, games: Sequence[Game]) -> Record:
    return from_fields(document.parse(document.decode(data)), games)


def from_fields(fields: object, games: Sequence[Game]) -> Record:
    return finish(reading(fields, games))


def write(record: Record) -> str:
    return json.dumps(to_fields(record), indent=1) + "\n"


def to_fields(record: Record) -> dict[str, object]:
    match = record.match
    return {
        "version": VERSION,
        "game": match.game.name,
        "rules": match.game.write_rules(match.rules),
        "players": list(map(_player_fields, match.players)),
        "first": match.first,
        "moves": move_texts(record),
        **record.extras,
    }


def move_texts(record: Record) -> list[str]:
    notation = record.match.notation
    return [move_text(notation, played.move) for played in record.played()]


def move_text(notation: Notation, move: Move) -> str:
    if isinstance(move, Hide):
        return f"hide {_UNSEEN if move.secret is None else notation.secret_text(move.secret)}"
    guess = notation.guess_text(move.guess)
    return f"{guess} {move.answer}" if move.answer else guess


def reading(fields: object, games: Sequence[Game]) -> Job[Record]:
    if not isinstance(fields, dict):
        raise Refusal("A record is a JSON object, in curly brackets.")
    document.check_version(fields, VERSION)
    by_name = {game.name: game for game in games}
    game = by_name[choice("game", required(fields, "game"), list(by_name))]
    moves = as_list("moves", required(fields, "moves"))
    if len(moves) > MOST_MOVES:
        raise Refusal("There are too many moves. The limit is {limit}.", limit=MOST_MOVES)
    first = choice("first", optional(fields, "first", 0), (0, 1))
    rules = game.read_rules(as_object("rules", optional(fields, "rules", {})))
    match = new_match(game, rules, _players(required(fields, "players")), first)
    record = Record(match, extras={key: value for key, value in fields.items() if key not in FIELDS})
    for number, move in enumerate(moves, 1):
        try:
            record = record.after(parse_move(record.match, _checked_move(move)))
        except Refusal as reason:
            raise Refusal("move {number}: {reason}", number=number, reason=reason) from None
        if not number % _MOVES_A_STEP:
            yield
    return record


def parse_move(match: Match, text: str) -> Move:
    notation, normal = match.notation, normalize(text)
    # That it is the wrong kind of move says more than that it cannot be read.
    match.expect(hiding=normal.startswith(_HIDE))
    if not match.hiding:
        return parse_guess(notation, text)
    secret = normal.removeprefix(_HIDE).lstrip(":")
    return Hide(None if secret == _UNSEEN else notation.parse_secret(secret))


def parse_guess(notation: Notation, text: str) -> Guess:
    guess, answer = notation.split_answer(text)
    return Guess(notation.parse_guess(guess), notation.parse_answer(answer) if answer else None)


def _player_fields(player: Player) -> dict[str, object]:
    more = {"computer": player.computer, "chosen": player.chosen}
    return {"name": player.name, **{name: value for name, value in more.items() if value}}


def _players(given: object) -> Players:
    if not isinstance(given, list) or len(given) != 2:
        raise Refusal('"players" must be a list of two players.')
    red, blue = (_player(each, name) for each, name in zip(given, SEAT_NAMES, strict=True))
    return red, blue


def _player(given: object, seat_name: str) -> Player:
    fields = {"name": given} if isinstance(given, str) else as_object("players", given)
    name, computer = as_text(optional(fields, "name", seat_name), "name"), fields.get("computer")
    if len(name) > MOST_NAME_LETTERS:
        raise Refusal("A name is too long. The limit is {limit} characters.", limit=MOST_NAME_LETTERS)
    level = None if computer is None else choice("computer", computer, COMPUTERS)
    return Player(name, level, fields.get("chosen") is True)


def _checked_move(move: object) -> str:
    if len(text := str(move) if type(move) is int else as_text(move)) > MOST_MOVE_LETTERS:
        raise Refusal("The move is too long. The limit is {limit} characters.", limit=MOST_MOVE_LETTERS)
    return text
