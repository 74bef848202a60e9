"""Chromium under Playwright, able to reach loopback and nothing else."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.core.text.phrases import Refusal
from packager.browsers.finding import CHROMIUM_VARIABLE, find_chromium

try:
    from playwright.sync_api import Browser, BrowserContext, BrowserType, Frame, sync_playwright
except ModuleNotFoundError:
    raise Refusal(
        "This needs Playwright: {python} -m pip install playwright", python=sys.executable
    ) from None

_ONLY_LOOPBACK = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
# Each new window would load two hidden pages for its address bar, and start a process that it never uses.
_UNUSED = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess"
# Chromium heeds only its last --disable-features, so Playwright's own list is repeated.
_OFF_IN_PLAYWRIGHT = (
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,"
    "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,MediaRouter,"
    "NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,"
    "SuppressFullscreenFromUnfocusedView,TcpPortRandomizationWin,ThirdPartyStoragePartitioning,"
    "msEdgeUpdateLaunchServicesPreferredVersion,msForceBrowserSignIn"
)
_SWITCHES = (_ONLY_LOOPBACK, f"--disable-features={_OFF_IN_PLAYWRIGHT},{_UNUSED}")
DROP_FILE = """(text) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "dropped.json"));
  dispatchEvent(new DragEvent("drop", { dataTransfer }));
}"""
_STARTED = """() => performance.getEntriesByName("playable").length || document.getElementById("failure")"""
START_TIMEOUT_MS = 180_000


@contextmanager
def chromium(*switches: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        program, args = _program(playwright.chromium), [*_SWITCHES, *switches]
        with playwright.chromium.launch(executable_path=program, args=args) as browser:
            yield browser


@contextmanager
def chromium_with_profile(engine: BrowserType, folder: Path) -> Iterator[BrowserContext]:
    """Unlike a private window, it follows the profile's settings and keeps its storage when it quits."""
    with engine.launch_persistent_context(
        folder, executable_path=_program(engine), args=_SWITCHES
    ) as context:
        yield context


def wait_until_playable(frame: Frame) -> None:
    frame.wait_for_function(_STARTED, timeout=START_TIMEOUT_MS, polling=50)
    if failure := frame.query_selector("#failure"):
        raise AssertionError(f"The game did not start:\n{failure.inner_text()}")


def _program(engine: BrowserType) -> str:
    program = find_chromium() or engine.executable_path
    if not Path(program).is_file():
        raise Refusal(
            "No Chromium, Chrome or Edge was found. Install one, name one in {variable}, "
            "or run: {python} -m playwright install chromium",
            variable=CHROMIUM_VARIABLE,
            python=sys.executable,
        )
    return program
