"""The desktop's storage: one file for each key, in the user's data folder."""

import os
import tempfile
from pathlib import Path
from urllib.parse import quote, unquote

_SUFFIX = ".json"


class FolderStorage:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def _path(self, key: str) -> Path:
        return self._folder / (quote(key, safe="") + _SUFFIX)

    def names(self) -> list[str]:
        return [unquote(path.stem) for path in self._folder.glob(f"*{_SUFFIX}")]

    def read(self, key: str) -> str | None:
        try:
            # Bytes that are not UTF-8 survive, so that a damaged save is set aside exactly as it was.
            return self._path(key).read_bytes().decode("utf-8-sig", "surrogateescape")
        except FileNotFoundError:
            return None

    def write(self, key: str, text: str) -> None:
        write_atomically(self._path(key), text)

    def remove(self, key: str) -> None:
        self._path(key).unlink(missing_ok=True)


def write_atomically(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, draft = tempfile.mkstemp(dir=path.parent, suffix=".part")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(text.encode("utf-8", "surrogateescape"))
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)
    finally:
        Path(draft).unlink(missing_ok=True)


def free_name(path: Path) -> Path:
    candidate, number = path, 1
    while candidate.exists():
        number += 1
        candidate = path.with_stem(f"{path.stem}-{number}")
    return candidate
