"""Which pygame-ce wheel a build uses: a given file, our own, or the one that Pyodide publishes."""

import json
import sys
import zipfile
from pathlib import Path

from game.core.phrases import Refusal
from packager.inputs import pins
from packager.inputs.debian import NoSources
from packager.inputs.downloads import already_fetched, download, pinned_file
from packager.inputs.node import npm_package
from packager.progress import announce
from packager.trees import Tree, unzipped
from packager.wheel.compiling import compile_wheel, compiled_earlier
from packager.wheel.sources import fetch_tarballs

OFFICIAL = "official"
OFFICIAL_FOLDER = f"https://cdn.jsdelivr.net/pyodide/v{pins.PYODIDE.version}/full/"


def pygame_wheel(wanted: str | None) -> Tree:
    if wanted == OFFICIAL:
        return _opened(official_wheel(official_pin()))
    return _opened(Path(wanted) if wanted else compiled_earlier() or _first_wheel())


def official_pin() -> pins.Pin:
    lock = json.loads((npm_package(pins.PYODIDE) / "pyodide-lock.json").read_bytes())
    entry = lock["packages"]["pygame-ce"]
    return pins.Pin("pygame-ce", entry["version"], entry["file_name"], entry["sha256"])


def official_wheel(pin: pins.Pin) -> Path:
    return pinned_file(pin, lambda folder: download(OFFICIAL_FOLDER + pin.filename, folder / pin.filename))


def _first_wheel() -> Path:
    if sys.platform == "linux" and not already_fetched(official_pin()):
        try:
            return compile_wheel(fetch_tarballs())
        except NoSources as reason:
            announce(f"{reason} Using Pyodide's own pygame-ce instead.")
    return official_wheel(official_pin())


def _opened(path: Path) -> Tree:
    try:
        files = unzipped(path.read_bytes())
    except OSError as error:
        raise Refusal("Cannot read {path}: {cause}.", path=path, cause=error.strerror) from None
    except zipfile.BadZipFile:
        raise Refusal("{path} is not a wheel.", path=path) from None
    compiled = any(name.endswith(".so") and content.startswith(b"\0asm") for name, content in files.items())
    if not compiled or "pygame/__init__.py" not in files:
        raise Refusal("{path} is not a WebAssembly wheel of pygame-ce.", path=path)
    return files
