"""The built game in Chromium: its start against stock Pyodide's, drawing, files, puzzles and more."""

import argparse
from importlib.util import find_spec
from typing import TYPE_CHECKING

from game.core.text.phrases import Refusal

if TYPE_CHECKING:
    from playwright.sync_api import Browser

PARTS = ("start", "drawing", "files", "growth", "puzzles", "judging", "answer", "sitting")
_SHORT_SITTING, _FULL_SITTING = (10, 25_000), (200, 500_000)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--only", choices=PARTS, help="measure one part")
    parser.add_argument("--rounds", type=int, default=5, metavar="N", help="starts for each median (5)")
    parser.add_argument(
        "--full", action="store_true", help="sit for 200 matches, and make 200 puzzles of each sort"
    )


def run(args: argparse.Namespace) -> int:
    if args.rounds < 1:
        raise Refusal("--rounds must be 1 or more, not {count}.", count=args.rounds)
    # Playwright is an extra, which the other benches do without.
    from packager.bench.browser import drawing, files, growth, judging, puzzles, sitting, start
    from packager.browsers.chromium import chromium
    from packager.browsers.hosts import ItchHost
    from packager.site.building import current_bundle
    from packager.site.bundle import ITCH_ZIP

    upload, stock = current_bundle()[ITCH_ZIP], start.stock_upload()
    with chromium() as browser, ItchHost(upload) as game, ItchHost(stock) as baseline:
        print(f"Chromium {browser.version}, on a stand-in for itch.io on loopback", flush=True)
        if args.only in (None, "start"):
            start.report(browser, game, baseline, args.rounds)
        if args.only in (None, "drawing"):
            drawing.report(browser, game.game_url)
        if args.only in (None, "files"):
            files.report(browser, game.game_url, args.rounds)
        if args.only in (None, "growth"):
            growth.report(browser, game.game_url, args.rounds)
        if args.only in (None, "puzzles"):
            puzzles.report(browser, game.game_url, 200 if args.full else 40, args.rounds)
        if args.only in (None, "judging"):
            judging.report(browser, game.game_url)
        if args.only in (None, "answer"):
            _report_answer(browser)
        if args.only in (None, "sitting"):
            sitting.report(browser, game.game_url, *(_FULL_SITTING if args.full else _SHORT_SITTING))
    return 0


def _report_answer(browser: "Browser") -> None:
    from packager.bench.browser import answer
    from packager.site.building import current_bundle

    if find_spec("nostr_relay"):
        answer.report(browser, current_bundle())
    else:
        print("\nTwo devices: not measured. That needs nostr-relay, which python3 build/check.py installs.")
