"""The time to `playable`, against stock Pyodide starting with no pygame and no game.

Both come from the stand-in for itch.io, and the ratio is the median over pairs of visits. A first visit has
an empty profile, and a later one is a new tab in that profile. Bytes in all include those for offline play.
"""

from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, BrowserContext

from packager.bench.browser.phone import phone
from packager.browsers.chromium import wait_until_playable
from packager.browsers.hosts import ItchHost
from packager.inputs import pins
from packager.inputs.node import npm_package
from packager.trees import read_tree, zipped

_STOCK_PAGE = b"""<!doctype html><link rel="icon" href="data:,"><script src="pyodide.js"></script>
<script>loadPyodide().then(() => ["playable", "whole"].forEach((name) => performance.mark(name)))</script>"""
_ASKED_AFTER = """(time) => performance.getEntriesByType("resource")
  .filter((entry) => entry.startTime >= time)
  .map((entry) => new URL(entry.name).pathname.slice(1)).filter((name) => !name.endsWith(".html"))"""
# With anything saved, the title waits for the whole game.
_SAVING = """globalThis.pegsAndPins?.send(["press", "mute", "mouse"])"""
_SLOW_CPU = {"rate": 4}
_SLOW_NETWORK = {"offline": False, "latency": 40, "downloadThroughput": 10e6 / 8, "uploadThroughput": 1e6}
_SETTLE_MS = 500


class Visits(NamedTuple):
    first_ms: float
    later_ms: float
    saved_ms: float
    early_bytes: int
    first_bytes: int


def stock_upload() -> bytes:
    files = read_tree(npm_package(pins.PYODIDE), "pyodide.js", "pyodide.asm.*", "pyodide-lock.json", "*.zip")
    return zipped({**files, "index.html": _STOCK_PAGE}, deflate=False)


def report(browser: Browser, game: ItchHost, stock: ItchHost, rounds: int) -> None:
    print(f"\n{'Start, medians':44}{'game':>10}{'stock':>10}{'ratio':>8}")
    for label, slow, count in (("", False, rounds), (", slow phone", True, (rounds + 1) // 2)):
        # Taken in turns, so that a busy machine slows both alike.
        pairs = [(_visits(browser, game, slow), _visits(browser, stock, slow)) for _ in range(count)]
        for visit, name in enumerate(("First visit", "Later visit", "Later visit with a save")):
            ours, theirs = (median(pair[side][visit] for pair in pairs) for side in (0, 1))
            ratio = median(pair[0][visit] / pair[1][visit] for pair in pairs)
            print(f"{name + label:44}{ours:7.0f} ms{theirs:7.0f} ms{ratio:8.2f}", flush=True)
    for count, name in enumerate(("Bytes before playable, first visit", "Bytes in all, first visit"), 3):
        ours, theirs = (visits[count] / 1e6 for visits in pairs[0])
        print(f"{name:44}{ours:7.2f} MB{theirs:7.2f} MB{ours / theirs:8.2f}")


def later_visit(context: BrowserContext, url: str) -> float:
    """If the context has been there before."""
    return _visit(context, url, slow=False)[0]


def _visits(browser: Browser, host: ItchHost, slow: bool) -> Visits:
    with phone(browser) if slow else browser.new_context(viewport={"width": 960, "height": 600}) as context:
        host.log.clear()
        first, late = _visit(context, host.game_url, slow)
        sent = sum(served.size for served in host.log)
        early = sum({served.name: served.size for served in host.log if served.name not in late}.values())
        later, _ = _visit(context, host.game_url, slow, _SAVING)
        return Visits(first, later, _visit(context, host.game_url, slow)[0], early, sent)


def _visit(context: BrowserContext, url: str, slow: bool, afterwards: str = "") -> tuple[float, list[str]]:
    """The time to `playable`, and the files first asked for after it.

    In a new tab: a reload would find the WebAssembly already compiled, and flatter both.
    """
    with context.new_page() as page:
        if slow:
            devtools = context.new_cdp_session(page)
            devtools.send("Network.enable")
            devtools.send("Network.emulateNetworkConditions", _SLOW_NETWORK)
            devtools.send("Emulation.setCPUThrottlingRate", _SLOW_CPU)
        page.wait_for_timeout(_SETTLE_MS)
        page.goto(url)
        wait_until_playable(page.main_frame)
        page.evaluate("globalThis.pegsAndPins && navigator.serviceWorker.ready.then(() => {})")
        playable = float(page.evaluate("performance.getEntriesByName('playable')[0].startTime"))
        page.evaluate(afterwards)
        return playable, page.evaluate(_ASKED_AFTER, playable)
