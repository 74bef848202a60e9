"""Where this machine's browsers are."""

import os
import shutil
from pathlib import Path

from packager.inputs.cache import finished_folder

CHROMIUM_VARIABLE = "PEGS_AND_PINS_CHROMIUM"
UNPACKED_CHROMIUM = "programs/chromium"
_CHROMIUMS = (
    "chromium",
    "google-chrome",
    "google-chrome-stable",
    "chromium-browser",
    "microsoft-edge",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)


def find_chromium() -> str | None:
    """The one that the variable names, one that is installed, or one that the test command fetched."""
    if chosen := os.environ.get(CHROMIUM_VARIABLE):
        return chosen
    if installed := _first_found(*_CHROMIUMS):
        return installed
    unpacked = finished_folder(UNPACKED_CHROMIUM)
    return str(unpacked / "chromium") if unpacked else None


def find_firefox() -> str | None:
    return _first_found("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox")


def find_webkit() -> str | None:
    """WebKitGTK's MiniBrowser, if its driver and a virtual screen are there too."""
    if not shutil.which("WebKitWebDriver") or not shutil.which("Xvfb"):
        return None
    places = ("lib/*/webkit2gtk-*/MiniBrowser", "libexec/webkit2gtk-*/MiniBrowser")
    return _first_found(*(str(path) for place in places for path in sorted(Path("/usr").glob(place))))


def _first_found(*names: str) -> str | None:
    return next(filter(None, map(shutil.which, names)), None)
