"""Compute the opponents' strategy tables, and the puzzles."""

import argparse
import importlib

from packager.errors import BuildError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", choices=("code", "mass", "puzzles"))
    parser.add_argument("options", nargs=argparse.REMAINDER, help="see `tables GAME --help`")


def run(args: argparse.Namespace) -> int:
    # The generators need libraries that playing does not, so only the chosen one is imported.
    try:
        generator = importlib.import_module(f"packager.tables.{args.game}")
    except ModuleNotFoundError as error:
        raise BuildError(
            f'The tables need {error.name}. In a checkout, run: pip install -e ".[tables]"'
        ) from None
    parser = argparse.ArgumentParser(prog=f"pegs-and-pins tables {args.game}", description=generator.__doc__)
    generator.add_arguments(parser)
    status: int = generator.run(parser.parse_args(args.options))
    return status
