"""How the time to read a record grows with its length."""

import argparse
import json
import time
from contextlib import suppress
from random import Random

from game.core.match import Player, new_match
from game.core.moves import Guess, Hide
from game.core.record import Record
from game.core.text.phrases import Refusal
from game.games.code.game import GAME as CODE
from game.games.code.rules import Rules as CodeRules
from game.games.mass.game import GAME as MASS
from game.games.mass.rules import Rules as MassRules
from game.games.mass.size import LEVELS
from game.games.registry import GAMES
from game.storage import document, record_format

_PLAYERS = (Player("Red"), Player("Blue"))


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rounds", type=int, default=15, metavar="N", help="keep the best of N timings")


def run(args: argparse.Namespace) -> int:
    if args.rounds < 1:
        raise Refusal("--rounds must be 1 or more, not {count}.", count=args.rounds)
    pairs = {
        "Code, 1 and 10 games": [_code_match(games) for games in (1, 10)],
        "Mass, 4 and 40 levels": [_mass_match(LEVELS * times, False) for times in (1, 10)],
        "Mass, secrets unseen": [_mass_match(LEVELS * times, True) for times in (1, 10)],
    }
    print(f"{'Reading a record':24}{'moves':>7}{'ms':>8}{'moves':>8}{'ms':>8}{'time ratio':>12}")
    for label, (usual, long) in pairs.items():
        short_ms, long_ms = (
            _read_ms(record_format.write(each).encode(), args.rounds) for each in (usual, long)
        )
        print(
            f"{label:24}{len(list(usual.played())):7}{short_ms:8.2f}{len(list(long.played())):8}{long_ms:8.2f}"
            f"{long_ms / short_ms:12.1f}"
        )
    too_many = {**record_format.to_fields(_code_match(1)), "moves": ["1234"] * (record_format.MOST_MOVES + 1)}
    for label, data in {
        "too large": b" " * (document.MOST_BYTES + 1),
        "too deep": b"[" * document.MOST_BYTES,
        "too many moves": json.dumps(too_many).encode(),
    }.items():
        print(f"{'Refusing: ' + label:31}{_read_ms(data, args.rounds):8.2f}")
    return 0


def _read_ms(data: bytes, rounds: int) -> float:
    timings = []
    for _ in range(rounds):
        start = time.perf_counter()
        with suppress(Refusal):
            record_format.read(data, GAMES)
        timings.append(time.perf_counter() - start)
    return 1000 * min(timings)


def _code_match(games: int) -> Record:
    rules, rng = CodeRules(games=games), Random(0)
    record = Record(new_match(CODE, rules, _PLAYERS))
    while not record.match.over:
        secret, *wrong = rng.sample(rules.size.codes, 7)
        record = record.after_all([Hide(secret), *map(Guess, wrong), Guess(secret)])
    return record


def _mass_match(levels: tuple[int, ...], unseen: bool) -> Record:
    """Each level always gets the same layouts and guesses, so that a longer match is only longer."""
    rules = MassRules(levels)
    record, size = Record(new_match(MASS, rules, _PLAYERS)), rules.size
    for stage, level in enumerate(levels):
        rng = Random(level)
        layouts = [size.random_layout(level, rng.choice) for _ in _PLAYERS]
        orders = [rng.sample(range(size.holes), size.holes) for _ in _PLAYERS]
        record = record.after_all(Hide(None if unseen else layout) for layout in layouts)
        while not record.match.stages[stage].over:
            hunter = record.match.turn
            hole = orders[hunter].pop()
            record = record.after(Guess(hole, record.match.answer(layouts[1 - hunter], hole)))
    return record
