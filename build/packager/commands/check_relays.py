"""Try relays with one event each, and say which would carry a match."""

import argparse
import sys
from concurrent.futures import ThreadPoolExecutor

from game.core import relay_addresses
from packager.nostr.checking import fault_of
from packager.site.relays import PUBLIC_RELAYS

_AT_ONCE = 16


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("urls", nargs="*", metavar="URL", help="the built-in relays unless any is given")


def run(args: argparse.Namespace) -> int:
    urls = tuple(dict.fromkeys(map(relay_addresses.parse, args.urls))) or PUBLIC_RELAYS
    width, working = max(map(len, urls)), 0
    with ThreadPoolExecutor(_AT_ONCE) as threads:
        for url, fault in zip(urls, threads.map(fault_of, urls), strict=True):
            working += not fault
            verdict = f"FAILS  {fault}" if fault else "works  another key read the event back"
            # A relay may write in letters that this terminal lacks.
            line = f"{url:{width}}  {verdict}".encode(sys.stdout.encoding, "replace")
            print(line.decode(sys.stdout.encoding), flush=True)
    is_enough = 2 * working >= len(urls)
    print(f"Working: {working} of {len(urls)}.{'' if is_enough else ' That is fewer than half.'}")
    return 0 if is_enough else 1
