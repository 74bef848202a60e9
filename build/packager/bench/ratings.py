"""Whether skill ranks the four opponents in order, and luck averages 50."""

import argparse
from itertools import pairwise
from statistics import fmean, stdev

from game.core.appraisal import Appraisal, Rating
from game.core.game import COMPUTERS, SOLVER, Game, Solo
from game.core.jobs import finish
from game.core.match import Player
from game.core.moves import Guess, Rules
from game.core.record import solo_record
from game.core.text.phrases import Refusal
from game.games.code.clues import CLUE_KINDS
from game.games.code.game import GAME as CODE
from game.games.code.rules import Rules as CodeRules
from game.games.mass.game import GAME as MASS
from game.games.mass.rules import Rules as MassRules
from game.games.mass.size import LEVELS

PUZZLES: dict[str, tuple[Game, Rules]] = {
    **{f"Code, {kind}": (CODE, CodeRules(games=1, clues=kind)) for kind in CLUE_KINDS},
    **{f"Mass, level {level}": (MASS, MassRules((level,), sides=1)) for level in LEVELS},
}

_MOST_GAMES = 100_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--games", type=int, default=300, metavar="N", help="games for each figure")


def run(args: argparse.Namespace) -> int:
    if not 2 <= args.games <= _MOST_GAMES:
        raise Refusal("--games runs from 2 to {most}, not {count}.", most=_MOST_GAMES, count=args.games)
    print(f"Means over {args.games} random secrets, with the standard error in brackets")
    print(f"{'':21}" + "".join(f"{computer:>13}" for computer in COMPUTERS))
    all_in_order = True
    for name, (game, rules) in PUZZLES.items():
        samples = [ratings(game, rules, computer, args.games) for computer in COMPUTERS]
        skills = [[rating.skill for rating in sample] for sample in samples]
        in_order = all(lower < higher for lower, higher in pairwise(map(fmean, skills)))
        all_in_order &= in_order
        print(f"{name:15} skill{_cells(skills)}  {'in order' if in_order else 'OUT OF ORDER'}")
        print(
            f"{'':15} luck {_cells([[rating.luck for rating in sample] for sample in samples])}", flush=True
        )
    return 0 if all_in_order else 1


def ratings(game: Game, rules: Rules, computer: str, games: int) -> list[Rating]:
    found = []
    for seed in range(games):
        secret = finish(game.choose_secret(rules, 0, "easy", seed))  # It hides anywhere with equal chance.
        record = solo_record(game, Solo(rules, secret), Player(""), Player(""))
        while not record.match.over:
            record = record.after(Guess(finish(game.choose_guess(record.match.known, computer, seed))))
        rating = finish(Appraisal(record.match).rating(SOLVER))
        assert rating
        found.append(rating)
    return found


def _cells(samples: list[list[int]]) -> str:
    return "".join(f"{fmean(each):7.1f} ({stdev(each) / len(each) ** 0.5:3.1f})" for each in samples)
