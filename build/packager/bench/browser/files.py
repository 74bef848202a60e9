"""How long the page stands still while a large profile is imported and exported."""

from playwright.sync_api import Browser

from packager.bench.browser import profiles
from packager.bench.browser.phone import SCREEN, game_on_phone
from packager.browsers.chromium import DROP_FILE

# A timer that keeps asking for its turn finds every stretch in which the page did not answer.
_TIME = """async ([text, press, awaited]) => {
  const element = (id) => document.querySelector(`[data-id="${id}"]`);
  const began = performance.now();
  if (text) (DROP_FILE)(text);
  else element(press).click();
  let [last, longest] = [began, 0];
  do {
    await new Promise((later) => setTimeout(later));
    longest = Math.max(longest, -last + (last = performance.now()));
  } while (!element(awaited));
  return [last - began, longest];
}""".replace("DROP_FILE", DROP_FILE)


def report(browser: Browser, url: str) -> None:
    text = profiles.export(results=5000, years=10, matches=200)
    print(f"\nA large export, of {len(text) / 1e6:.1f} MB, at {SCREEN}")
    print(f"{'':10}{'in all':>10}{'longest stall':>15}{'ratio':>8}")
    with game_on_phone(browser, url) as page:

        def measure(label: str, *what: str) -> None:
            whole, longest = page.evaluate(_TIME, what)
            print(f"{label:10}{whole:7.0f} ms{longest:12.0f} ms{longest / whole:8.2f}", flush=True)

        measure("Check", text, "", "confirm")
        measure("Import", "", "confirm", "undo")
        for target in ("okay", "settings"):
            page.tap(f"[data-id={target}]")
        while not page.query_selector("[data-id=export]"):
            page.tap("[data-id=page-after]")
        measure("Export", "", "export", "okay")
