"""Measure the opponents, their ratings, the record reader, the use of relays, and the game in a browser."""

import argparse

from game.core.text.phrases import Refusal
from packager.bench import browser, ratings, records, relays
from packager.bench.opponents import report
from packager.progress import announce

BENCHES = {
    "opponents": (report, "each opponent's strength and time"),
    "ratings": (ratings, "the skill and luck that the review gives each opponent"),
    "records": (records, "how reading a record grows with its length"),
    "relays": (relays, "how much longer a match takes when four of six relays misbehave"),
    "browser": (browser, "start-up, bytes, drawing and memory in Chromium"),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(bench=None)
    benches = parser.add_subparsers(metavar="NAME", help="all of them unless one is named")
    for name, (bench, summary) in BENCHES.items():
        options = benches.add_parser(name, help=summary)
        bench.add_arguments(options)
        options.set_defaults(bench=bench)


def run(args: argparse.Namespace) -> int:
    if args.bench:
        return int(args.bench.run(args))
    parser = argparse.ArgumentParser()
    add_arguments(parser)
    statuses = []
    for name, (_, summary) in BENCHES.items():
        print(f"\n== {name}: {summary}\n", flush=True)
        try:
            statuses.append(run(parser.parse_args([name])))
        except Refusal as missing:
            announce(f"Not measured. {missing}")
    return max(statuses, default=2)
