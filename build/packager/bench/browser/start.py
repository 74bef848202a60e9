"""The time to the first clue, against stock Pyodide starting with no pygame and no game.

A player with no delay presses Play Code and guesses, each as soon as the screen shows that it can. Both
come from the stand-in for itch.io, and the ratio is the median over pairs of visits. A first visit has an
empty profile. A later one is a new tab in that profile, with what the first one saved, but not its match.
Bytes in all include those for offline play.
"""

from pathlib import Path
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
<script>
loadPyodide().then(() => ["playable", "first-clue"].map((name) => performance.mark(name)))
</script>"""
_PLAYER = Path(__file__).with_name("first_clue.js")
# Playwright's own waiting would load its script into the page, and be timed with it.
_AWAIT_THE_CLUE = """() => new Promise((done, giveUp) => {
  new PerformanceObserver((marks) => marks.getEntriesByName("first-clue").length && done())
    .observe({ type: "mark", buffered: true });
  setTimeout(giveUp, 120_000, new Error("No clue came."));
})"""
_TIME_OF = "(mark) => performance.getEntriesByName(mark)[0].startTime"
# Or Play Code would ask whether to replace it.
_DROP_THE_MATCH = """() => globalThis.pegsAndPins && navigator.serviceWorker.ready.then(() =>
  PegsSaves.write(Object.fromEntries(PegsSaves.names("unfinished:").map((key) => [key, null]))))"""
_SLOW_CPU = {"rate": 4}
_SLOW_NETWORK = {"offline": False, "latency": 40, "downloadThroughput": 10e6 / 8, "uploadThroughput": 1e6}
_SETTLE_MS = 500


class Visit(NamedTuple):
    clue_ms: float
    playable_ms: float
    bytes: int = 0


def stock_upload() -> bytes:
    files = read_tree(npm_package(pins.PYODIDE), "pyodide.js", "pyodide.asm.*", "pyodide-lock.json", "*.zip")
    return zipped({**files, "index.html": _STOCK_PAGE}, deflate=False)


def report(browser: Browser, game: ItchHost, stock: ItchHost, rounds: int) -> None:
    print(f"\n{'Start, medians':44}{'game':>10}{'stock':>10}{'ratio':>8}")
    for label, slow, count in (("", False, rounds), (", slow phone", True, (rounds + 1) // 2)):
        # Taken in turns, so that a busy machine slows both alike.
        pairs = [(_visits(browser, game, slow), _visits(browser, stock, slow)) for _ in range(count)]
        for mark, until in enumerate(("First clue", "Playable")):
            for visit, which in enumerate(("first", "later")):
                times = [(ours[visit][mark], theirs[visit][mark]) for ours, theirs in pairs]
                ours, theirs = map(median, zip(*times, strict=True))
                ratio, name = median(a / b for a, b in times), f"{until}, {which} visit{label}"
                print(f"{name:44}{ours:7.0f} ms{theirs:7.0f} ms{ratio:8.2f}", flush=True)
    ours, theirs = (first.bytes / 1e6 for first, _ in pairs[0])
    print(f"{'Bytes in all, first visit':44}{ours:7.2f} MB{theirs:7.2f} MB{ours / theirs:8.2f}")


def later_visit(context: BrowserContext, url: str) -> float:
    """The time to `playable`, if the context has been there before."""
    with context.new_page() as page:
        page.wait_for_timeout(_SETTLE_MS)
        page.goto(url)
        wait_until_playable(page.main_frame)
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        return float(page.evaluate(_TIME_OF, "playable"))


def _visits(browser: Browser, host: ItchHost, slow: bool) -> tuple[Visit, Visit]:
    with phone(browser) if slow else browser.new_context(viewport={"width": 960, "height": 600}) as context:
        host.log.clear()
        first = _visit(context, host.game_url, slow)._replace(bytes=sum(served.size for served in host.log))
        return first, _visit(context, host.game_url, slow)


def _visit(context: BrowserContext, url: str, slow: bool) -> Visit:
    """In a new tab: a reload would find the WebAssembly already compiled, and flatter both."""
    with context.new_page() as page:
        page.add_init_script(path=_PLAYER)
        if slow:
            devtools = context.new_cdp_session(page)
            devtools.send("Network.enable")
            devtools.send("Network.emulateNetworkConditions", _SLOW_NETWORK)
            devtools.send("Emulation.setCPUThrottlingRate", _SLOW_CPU)
        page.wait_for_timeout(_SETTLE_MS)
        page.goto(url, wait_until="commit")
        page.evaluate(_AWAIT_THE_CLUE)
        page.evaluate(_DROP_THE_MATCH)
        return Visit(page.evaluate(_TIME_OF, "first-clue"), page.evaluate(_TIME_OF, "playable"))
