"""Memory over a long sitting, played as fast as the frames can be drawn."""

from collections.abc import Iterator
from typing import NamedTuple

from playwright.sync_api import Browser, Page

from packager.bench.browser.phone import SCREEN, game_on_phone

_ROWS = 5
_PLAY = """async (frames) => {
  await probe.playMatch(probe.atFullSpeed);
  while (probe.frames < frames) probe.step();
  return { frames: probe.frames, painted: probe.costs.splice(0).length, ...probe.memory() };
}"""


class Sample(NamedTuple):
    frames: int
    painted: int
    heap: int
    top: int
    stack: int


def samples(page: Page, matches: int, frames: int) -> Iterator[Sample]:
    """One after each match. Frames that the matches do not need are spent on the title screen."""
    for match in range(1, matches + 1):
        yield Sample(**page.evaluate(_PLAY, frames * match // matches))


def report(browser: Browser, url: str, matches: int, frames: int) -> None:
    print(f"\nA long sitting at {SCREEN}")
    print(f"{'matches':>8}{'frames':>10}{'painted':>10}{'heap MB':>10}{'used MB':>10}{'stack pointer':>15}")
    with game_on_phone(browser, url) as page:
        painted = 0
        for match, sample in enumerate(samples(page, matches, frames), 1):
            painted += sample.painted
            if match % (matches // _ROWS) == 0:
                memory = f"{sample.heap / 1e6:10.1f}{sample.top / 1e6:10.1f}{sample.stack:15}"
                print(f"{match:8}{sample.frames:10}{painted:10}{memory}", flush=True)
