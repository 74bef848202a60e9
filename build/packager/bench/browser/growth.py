"""What years of play cost: ending a match and opening its result, and the start."""

from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median

from playwright.sync_api import Browser, Page

from packager.bench.browser import profiles
from packager.bench.browser.start import later_visit
from packager.browsers.chromium import DROP_FILE, wait_until_playable

_FEW, _MANY, _YEARS = 500, 50_000, 10
_SECRET = """PegsSaves.names("unfinished:").map(PegsSaves.read).join().match(/hide (\\d+)/)[1]"""
# From the press to the frame after the one that shows what it leads to.
_TIME = """async ([press, awaited]) => {
  const element = (id) => document.querySelector(`[data-id="${id}"]`);
  const frame = () => new Promise(requestAnimationFrame);
  const began = performance.now();
  element(press).click();
  do await frame(); while (!element(awaited));
  await frame();
  return performance.now() - began;
}"""
_SEEN_MS = 600  # A second press comes no sooner.


def report(browser: Browser, url: str, rounds: int) -> None:
    print(f"\n{'Results, medians':24}{_FEW:10,}{_MANY:10,}{'ratio':>8}")
    with (
        _having(browser, url, profiles.export(results=_FEW)) as few,
        _having(browser, url, profiles.export(results=_MANY)) as many,
    ):
        # Taken in turns, so that a busy machine slows both alike.
        wins = [(_win(few, url), _win(many, url)) for _ in range(rounds)]
        for at, label in enumerate(("Ending a match", "Opening its result")):
            _print(label, [(one[at], other[at]) for one, other in wins])
        _report_start(few, many, url, rounds)
    print(f"\n{'Years of dailies':24}{0:10}{_YEARS:10}{'ratio':>8}")
    with (
        _having(browser, url, profiles.export()) as few,
        _having(browser, url, profiles.export(years=_YEARS)) as many,
    ):
        _report_start(few, many, url, rounds)


def _report_start(few: Page, many: Page, url: str, rounds: int) -> None:
    for page in (few, many):
        page.goto("about:blank")
    _print(
        "Later visit",
        [(later_visit(few.context, url), later_visit(many.context, url)) for _ in range(rounds)],
    )


def _print(label: str, pairs: list[tuple[float, float]]) -> None:
    few, many = map(median, zip(*pairs, strict=True))
    print(f"{label:24}{few:7.0f} ms{many:7.0f} ms{many / few:8.2f}", flush=True)


@contextmanager
def _having(browser: Browser, url: str, export: str) -> Iterator[Page]:
    with browser.new_context(viewport={"width": 960, "height": 600}) as context:
        page = context.new_page()
        page.set_default_timeout(300_000)
        page.goto(url)
        wait_until_playable(page.main_frame)
        page.evaluate(DROP_FILE, export)
        page.click("[data-id=confirm]")
        page.wait_for_selector("[data-id=undo]")
        yield page


def _win(page: Page, url: str) -> tuple[float, float]:
    """The first match of a visit, when nothing is in memory yet."""
    page.goto(url)
    wait_until_playable(page.main_frame)
    page.click("[data-id=play-code]")
    page.keyboard.type(page.evaluate(_SECRET))
    page.wait_for_timeout(_SEEN_MS)
    ending = page.evaluate(_TIME, ["submit", "go-on"])
    page.wait_for_timeout(_SEEN_MS)
    return ending, page.evaluate(_TIME, ["go-on", "rematch"])
