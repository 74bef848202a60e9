"""The pegs-and-pins command. Only the chosen subcommand's module is imported."""

import argparse
import importlib
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from game.core.phrases import Refusal
from packager.errors import BuildError

COMMANDS = {
    "serve": "build if needed, and play in the browser (the default)",
    "build": "write the static site, the itch.io zip and the single page",
    "desktop": "play in a window",
    "replay": "check a record and print its course and result",
    "review": "print the move-by-move review of a record",
    "solve": "let the computer find a secret that you keep to yourself",
    "bench": "measure the opponents, start-up and drawing against their baselines",
    "pictures": "make the README's pictures, the cover and the icons from the real game",
    "tables": "compute the opponents' strategy tables",
}
FAILED, REFUSED, INTERRUPTED, PIPE_CLOSED = 1, 2, 130, 141


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        # The stock usage block would bury the cause.
        self.exit(REFUSED, f"{self.prog}: {message}\nSee {self.prog} --help.\n")


def main(argv: Sequence[str] | None = None) -> int:
    try:
        status = _dispatch(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except (Refusal, BuildError) as error:
        print(f"pegs-and-pins: {error}", file=sys.stderr)
        return REFUSED if isinstance(error, Refusal) else FAILED
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    return status


def _dispatch(words: list[str]) -> int:
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words.insert(0, "serve")
    parser = _Parser(
        prog="pegs-and-pins", description="Pegs & Pins: two deduction board games, Code and Mass."
    )
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        if name == words[0]:
            module = importlib.import_module(f"packager.commands.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    args = parser.parse_args(words)
    status: int = args.run(args)
    return status
