"""Runs one subcommand, and imports only its module."""

import argparse
import importlib
import sys
from collections.abc import Mapping, Sequence
from typing import NamedTuple, NoReturn

from game.cli import console
from game.cli.console import Failure
from game.core.text.phrases import Refusal
from game.games.registry import GAMES


class Command(NamedTuple):
    module: str  # It has add_arguments(parser) and run(args).
    summary: str


COMMANDS = {
    "desktop": Command("game.cli.desktop", "play in a window"),
    "explain": Command("game.cli.explain", "count a puzzle's solutions, and reason to the only one"),
    "puzzles": Command("game.cli.puzzles", "print a game's book of puzzles or its trails, or make new ones"),
    "replay": Command("game.cli.replay", "check a record and print its course and result"),
    "review": Command("game.cli.review", "print the move-by-move review of a record"),
    "solve": Command("game.cli.solve", "let the computer find a secret that you keep to yourself"),
}
FAILED, REFUSED, INTERRUPTED, PIPE_CLOSED = 1, 2, 130, 141


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        # The stock usage block would bury the cause.
        self.exit(REFUSED, f"{self.prog}: {message}\nSee {self.prog} --help.\n")


def run(argv: Sequence[str] | None, commands: Mapping[str, Command], default: str) -> int:
    console.discard_closed_outputs()
    try:
        status = _dispatch(list(sys.argv[1:] if argv is None else argv), commands, default)
        sys.stdout.flush()
    except (Refusal, Failure) as error:
        print(f"pegs-and-pins: {error}", file=sys.stderr)
        return REFUSED if isinstance(error, Refusal) else FAILED
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return INTERRUPTED
    except OSError as error:
        console.give_up_unwritable_output()
        if isinstance(error, BrokenPipeError):
            return PIPE_CLOSED
        print(f"pegs-and-pins: {error}", file=sys.stderr)
        return FAILED
    return status


def _dispatch(words: list[str], commands: Mapping[str, Command], default: str) -> int:
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words.insert(0, default)
    titles = " and ".join(game.title() for game in GAMES)
    parser = _Parser(prog="pegs-and-pins", description=f"Pegs & Pins: two deduction board games, {titles}.")
    subparsers = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, (module_name, summary) in commands.items():
        command = subparsers.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        if name == words[0]:
            module = importlib.import_module(module_name)
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    args = parser.parse_args(words)
    status: int = args.run(args)
    return status
