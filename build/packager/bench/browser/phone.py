"""The game on a phone's screen, with a player that makes legal moves at random."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Page

from packager.browsers.chromium import wait_until_playable

SCREEN = "390 x 844, pixel ratio 3"


def phone(browser: Browser) -> BrowserContext:
    return browser.new_context(viewport={"width": 390, "height": 844}, device_scale_factor=3, has_touch=True)


@contextmanager
def game_on_phone(browser: Browser, url: str) -> Iterator[Page]:
    with phone(browser) as context:
        page = context.new_page()
        page.goto(url)
        wait_until_playable(page.main_frame)
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        page.evaluate((Path(__file__).parent / "probe.js").read_text())
        yield page
