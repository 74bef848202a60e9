"""A match of Mass through six relays of which two are healthy, over the same match with all six healthy."""

import argparse

from game.core.text.phrases import Refusal


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--pace", type=float, default=4, metavar="SECONDS", help="a player's thought before each guess (4)"
    )


def run(args: argparse.Namespace) -> int:
    if not 0 <= args.pace <= 60:
        raise Refusal("--pace must be from 0 to 60 seconds, not {count}.", count=args.pace)
    try:
        from packager.bench.relays import report
    except ModuleNotFoundError as error:
        raise Refusal(f"This needs {error.name}, which python3 build/check.py installs.") from None
    report.report(args.pace)
    return 0
