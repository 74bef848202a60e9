"""Installing the browsers that the tests need, with root or without."""

import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from packager.browsers.finding import UNPACKED_CHROMIUM, find_chromium, find_firefox, find_webkit
from packager.errors import BuildError
from packager.inputs.cache import cached_folder
from packager.processes import run_program
from packager.progress import announce

_APT_PACKAGES = {
    "chromium": (find_chromium, ["chromium"]),
    "firefox": (find_firefox, ["firefox-esr"]),
    "webkit": (find_webkit, ["webkit2gtk-driver", "xvfb"]),
}
ENGINES = tuple(_APT_PACKAGES)


def ensure_browsers(engines: list[str]) -> None:
    missing = [engine for engine in engines if not _APT_PACKAGES[engine][0]()]
    packages = [package for engine in missing for package in _APT_PACKAGES[engine][1]]
    if packages and _on_debian() and os.geteuid() == 0:
        _install_with_apt(packages)
    elif "chromium" in missing:
        _fetch_chromium()
    for engine in missing:
        find, packages = _APT_PACKAGES[engine]
        if engine != "chromium" and not find():
            raise BuildError(f"No {engine} was found. On Debian: sudo apt-get install {' '.join(packages)}")


def _on_debian() -> bool:
    """Ubuntu has apt too, but its browser packages only point to snaps."""
    release = Path("/etc/os-release")
    return bool(shutil.which("apt-get")) and release.exists() and "ID=debian" in release.read_text().split()


def _install_with_apt(packages: list[str]) -> None:
    announce(f"Installing {', '.join(packages)} with apt")
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    # One unreachable list fails the update, though the packages may all be there.
    subprocess.run(["apt-get", "update"], capture_output=True)
    command = ["apt-get", "install", "--yes", "--no-install-recommends", *packages]
    run_program(command, "apt could not install the browsers.", env=environment)


def _fetch_chromium() -> None:
    if _on_debian():
        cached_folder(UNPACKED_CHROMIUM, unpack_debian_chromium)
    else:
        announce("Looking for Playwright's Chromium, and fetching it if need be")
        command = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
        run_program(
            command, "Playwright could not fetch Chromium. Install Chrome or Chromium, and try again."
        )


def unpack_debian_chromium(folder: Path) -> None:
    """Debian's Chromium and whichever of its libraries are not installed, in a folder of the user's."""
    announce("Fetching Chromium from Debian's mirror (first time only)")
    failure = "Chromium could not be fetched. Install Chrome or Chromium, and try again."
    with tempfile.TemporaryDirectory(dir=folder) as state:
        for name in ("lists/partial", "archives/partial"):
            Path(state, name).mkdir(parents=True)
        apt = [
            "apt-get",
            f"-oDir::State::Lists={state}/lists",
            f"-oDir::Cache={state}",
            "-oDebug::NoLocking=1",
        ]
        subprocess.run([*apt, "update"], capture_output=True)
        options = ["--yes", "--download-only", "--reinstall", "--no-install-recommends"]
        run_program([*apt, "install", *options, "chromium", "chromium-common"], failure)
        for package in Path(state, "archives").glob("*.deb"):
            run_program(["dpkg-deb", "--extract", package, folder], failure)
    libraries = [
        path for place in ("lib/*", "usr/lib/*", "usr/lib/*/pulseaudio") for path in folder.glob(place)
    ]
    launcher = folder / "chromium"
    launcher.write_text(
        f"#!/bin/sh\nexport LD_LIBRARY_PATH={shlex.quote(':'.join(map(str, libraries)))}\n"
        f'exec {shlex.quote(str(folder / "usr/lib/chromium/chromium"))} "$@"\n'
    )
    launcher.chmod(0o755)
    run_program([launcher, "--version"], failure)
