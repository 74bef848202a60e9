"""Chromium under Playwright, able to reach loopback and nothing else."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.core.phrases import Refusal
from packager.browsers.finding import CHROMIUM_VARIABLE, find_chromium

try:
    from playwright.sync_api import Browser, BrowserContext, Frame, Playwright, sync_playwright
except ModuleNotFoundError:
    raise Refusal(
        "This needs Playwright: {python} -m pip install playwright", python=sys.executable
    ) from None

_ONLY_LOOPBACK = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
_STARTED = """() => performance.getEntriesByName("playable").length || document.getElementById("failure")"""
START_TIMEOUT_MS = 180_000


@contextmanager
def chromium(*switches: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        program, args = _program(playwright), [_ONLY_LOOPBACK, *switches]
        with playwright.chromium.launch(executable_path=program, args=args) as browser:
            yield browser


@contextmanager
def chromium_with_profile(folder: Path) -> Iterator[BrowserContext]:
    """Unlike a private window, it follows the profile's settings and keeps its storage when it quits."""
    with sync_playwright() as playwright:
        launch = playwright.chromium.launch_persistent_context
        with launch(folder, executable_path=_program(playwright), args=[_ONLY_LOOPBACK]) as context:
            yield context


def wait_until_playable(frame: Frame) -> None:
    frame.wait_for_function(_STARTED, timeout=START_TIMEOUT_MS, polling=50)
    if failure := frame.query_selector("#failure"):
        raise AssertionError(f"The game did not start:\n{failure.inner_text()}")


def _program(playwright: Playwright) -> str:
    program = find_chromium() or playwright.chromium.executable_path
    if not Path(program).is_file():
        raise Refusal(
            "No Chromium, Chrome or Edge was found. Install one, name one in {variable}, "
            "or run: {python} -m playwright install chromium",
            variable=CHROMIUM_VARIABLE,
            python=sys.executable,
        )
    return program
