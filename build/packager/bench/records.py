"""How the time to read a record grows with its length."""

import argparse
import json
import time
from contextlib import suppress
from random import Random

from game.code import rules as code
from game.core.phrases import Refusal
from game.mass import rules as mass
from game.match import Match, Player
from game.storage import document
from game.storage import record_format as record

_PLAYERS = (Player("Red"), Player("Blue"))


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rounds", type=int, default=15, metavar="N", help="keep the best of N timings")


def run(args: argparse.Namespace) -> int:
    if args.rounds < 1:
        raise Refusal("--rounds must be 1 or more, not {count}.", count=args.rounds)
    pairs = {
        "Code, 1 and 10 games": [_code_match(games) for games in (1, 10)],
        "Mass, 4 and 40 levels": [_mass_match(mass.LEVELS * times, False) for times in (1, 10)],
        "Mass, secrets unseen": [_mass_match(mass.LEVELS * times, True) for times in (1, 10)],
    }
    print(f"{'Reading a record':24}{'moves':>7}{'ms':>8}{'moves':>8}{'ms':>8}{'time ratio':>12}")
    for label, (usual, long) in pairs.items():
        short_ms, long_ms = (_read_ms(record.write(each).encode(), args.rounds) for each in (usual, long))
        print(
            f"{label:24}{len(usual.steps):7}{short_ms:8.2f}{len(long.steps):8}{long_ms:8.2f}"
            f"{long_ms / short_ms:12.1f}"
        )
    too_many = {**record.to_fields(_code_match(1)), "moves": ["1234"] * (record.MOST_MOVES + 1)}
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
            record.read(data)
        timings.append(time.perf_counter() - start)
    return 1000 * min(timings)


def _code_match(games: int) -> Match:
    match, rng = Match(code.Rules(games=games), _PLAYERS), Random(0)
    while not match.over:
        secret, *wrong = rng.sample(code.all_codes(), 7)
        for move in (f"hide {secret}", *wrong, secret):
            match.play(move)
    return match


def _mass_match(levels: tuple[int, ...], unseen: bool) -> Match:
    """Each level always gets the same layouts and guesses, so that a longer match is only longer."""
    match = Match(mass.Rules(levels), _PLAYERS)
    for stage, level in enumerate(levels):
        rng = Random(level)
        layouts = [mass.random_layout(level, rng) for _ in _PLAYERS]
        orders = [rng.sample(range(mass.HOLES), mass.HOLES) for _ in _PLAYERS]
        for layout in layouts:
            match.play(f"hide {'?' if unseen else mass.layout_name(layout)}")
        while match.stage == stage and not match.over:
            hole = orders[match.turn].pop()
            hit = any(hole in bar for bar in layouts[1 - match.turn])
            match.play(f"{mass.hole_name(hole)} {mass.FULL if hit else mass.EMPTY}")
    return match
