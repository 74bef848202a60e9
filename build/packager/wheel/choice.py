"""Which pygame-ce wheel a build uses: a given file, our own, or the one that Pyodide publishes."""

import errno
import json
import time
import zipfile
from pathlib import Path

from game.core.text.phrases import Refusal
from packager.errors import BuildError
from packager.inputs import pins
from packager.inputs.cache import cache_root, disk_advice
from packager.inputs.downloads import already_fetched, download, pinned_file
from packager.inputs.node import npm_package
from packager.progress import announce
from packager.trees import Tree, unzipped
from packager.wheel.compiling import compiled_earlier, folder_name, own_wheel

OWN, OFFICIAL = "own", "official"
OFFICIAL_FOLDER = f"https://cdn.jsdelivr.net/pyodide/v{pins.PYODIDE.version}/full/"
# The game brings its own fonts, and pygame-ce's is under the GPL.
_FONTS = (".ttf", ".otf")
_DISK_FAULTS = (errno.ENOSPC, errno.EACCES, errno.EROFS, errno.ENOTDIR, errno.EEXIST)
REMEMBERED_SECONDS = 24 * 60 * 60  # Finding out again that our own wheel fails can take minutes.


def pygame_wheel(wanted: str | None) -> Tree:
    if wanted == OWN:
        return _opened(own_wheel())
    if wanted == OFFICIAL:
        return _opened(official_wheel(official_pin()))
    return _opened(Path(wanted) if wanted else compiled_earlier() or _best_wheel())


def version_of(wheel: Tree) -> str:
    return next((name.split("-")[1].partition(".dist")[0] for name in wheel if ".dist-info/" in name), "")


def official_pin() -> pins.Pin:
    lock = json.loads((npm_package(pins.PYODIDE) / "pyodide-lock.json").read_bytes())
    entry = lock["packages"]["pygame-ce"]
    return pins.Pin("pygame-ce", entry["version"], entry["file_name"], entry["sha256"])


def official_wheel(pin: pins.Pin) -> Path:
    return pinned_file(pin, lambda folder: download(OFFICIAL_FOLDER + pin.filename, folder / pin.filename))


def _best_wheel() -> Path:
    cause = _recent_failure()
    if cause and (fetched := already_fetched(official_pin())):
        _announce_fallback(cause)
        return fetched
    try:
        return own_wheel()
    except Exception as error:  # Whatever it was, the other wheel may do. Ctrl-C is no Exception.
        cause = _explained(error)
    _announce_fallback(cause)
    try:
        wheel = official_wheel(official_pin())
    except (BuildError, OSError) as error:
        raise BuildError(
            "There is no pygame-ce to build with.\n"
            f"Our own could not be made: {cause}\nNor could Pyodide's be had: {_explained(error)}"
        ) from error
    _remember_failure(cause)
    return wheel


def _explained(error: Exception) -> str:
    if isinstance(error, OSError) and error.errno in _DISK_FAULTS:
        return disk_advice(error)
    return str(error) if isinstance(error, BuildError) else f"{type(error).__name__}: {error}"


def _announce_fallback(cause: str) -> None:
    announce(
        f"Our own pygame-ce could not be made: {cause}\n"
        "Using Pyodide's, with which the game is larger and slower. "
        f"Ours is tried again after a day, or at once with --pygame-wheel {OWN}."
    )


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
    return {name: content for name, content in files.items() if not name.lower().endswith(_FONTS)}


def _recent_failure() -> str | None:
    note = _failure_note()
    if note.is_file() and abs(time.time() - note.stat().st_mtime) < REMEMBERED_SECONDS:
        return note.read_text(encoding="utf-8", errors="replace")
    return None


def _remember_failure(cause: str) -> None:
    _failure_note().parent.mkdir(parents=True, exist_ok=True)
    _failure_note().write_text(cause, encoding="utf-8", errors="replace")


def _failure_note() -> Path:
    """It is named for the recipe, so that a changed one is tried at once."""
    return cache_root() / f"{folder_name()}.failed"
