"""How long a player waits for a new trail or puzzle in the page, over the time of a later visit's start."""

from statistics import median, quantiles

from playwright.sync_api import Browser

from game.core.reasoning.solver import GRADES
from game.core.reasoning.trail import HOSTS
from game.games.registry import GAMES
from packager.bench.browser.start import later_visit
from packager.browsers.chromium import wait_until_playable

# From the press to the first frame with the new puzzle, so drawing and the waits between frames count too.
_SKIP = """async () => {
  const button = () => document.querySelector("[data-id=skip]");
  const frame = () => new Promise(requestAnimationFrame);
  const attempts = () => PegsSaves.names("attempt:").map(PegsSaves.read).join();
  const before = attempts(), start = performance.now();
  button().click();
  do await frame(); while (!button());
  const wait = performance.now() - start;
  if (attempts() === before) throw new Error("No new puzzle came.");
  return wait;
}"""
_SEEN_MS = 450  # A second press comes no sooner.


def report(browser: Browser, url: str, count: int, rounds: int) -> None:
    with browser.new_context(viewport={"width": 960, "height": 600}) as context:
        later_visit(context, url)
        start = median(later_visit(context, url) for _ in range(rounds))
        print(f"\nNew puzzles, {count} of each. A later visit starts in {start:.0f} ms.")
        print(f"{'':20}{'median':>10}{'95%':>10}{'95% / start':>14}")
        page, heaps = context.new_page(), []
        for game in GAMES:
            for sort in (*(f"host-{host}" for host in HOSTS), *(f"grade-{grade}" for grade in GRADES)):
                page.goto(url)
                wait_until_playable(page.main_frame)
                for name in ("puzzles", f"new-{game.name}", sort):
                    page.locator(f"[data-id={name}]").click()
                    page.wait_for_timeout(_SEEN_MS)
                page.locator("[data-id=skip]").wait_for()
                waits = []
                for _ in range(count):
                    page.wait_for_timeout(_SEEN_MS)
                    waits.append(page.evaluate(_SKIP))
                most = quantiles(waits, n=20, method="inclusive")[-1]
                label = f"{game.title()}, {sort.replace('-', ' ')}"
                print(f"{label:20}{median(waits):7.0f} ms{most:7.0f} ms{most / start:14.2f}", flush=True)
                heaps.append(page.evaluate("pegsAndPins.pyodide._module.HEAPU8.length"))
        print(f"The largest heap: {max(heaps) / 1e6:.0f} MB")
