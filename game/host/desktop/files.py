"""The desktop's storage: one file for each key, in the user's data folder."""

import os
import secrets
import tempfile
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote, unquote

from game.core.host import Access

_SUFFIX = ".json"


class FolderStorage:
    """Version 1 kept its files in the folder itself."""

    def __init__(self, folder: Path) -> None:
        self._old, self._folder, self._writer = folder, folder / "saves", folder / "saves" / "writer"
        self._unsaved: dict[str, str | None] = {}
        self.take_over(lambda _: None)

    @property
    def access(self) -> Access:
        try:
            return Access.OURS if self._token in ("", self._writer.read_text("latin-1")) else Access.TAKEN
        except OSError:
            return Access.CLOSED if self._token else Access.OURS

    def take_over(self, done: Callable[[dict[str, str]], object]) -> None:
        self._token, self._unreadable = secrets.token_hex(8), set[str]()
        try:
            write_atomically(self._writer, self._token)
        except OSError:
            self._token = ""  # It plays on, and each write will say that it failed.
        unsaved, self._unsaved = self._unsaved, {}
        done({key: text for key, text in unsaved.items() if text})

    def names(self, prefix: str) -> list[str]:
        every = {*_keys(self._folder), *self._unsaved}
        return [key for key in every if key.startswith(prefix) and self._unsaved.get(key, "") is not None]

    def read(self, key: str) -> str | None:
        if key in self._unsaved:
            return self._unsaved[key]
        try:
            return _read(_path(self._folder, key))
        except FileNotFoundError:
            return None
        except OSError:
            self._unreadable.add(key)  # So it must not be written over.
            return None

    def write(self, texts: Mapping[str, str | None], done: Callable[[bool], object]) -> None:
        self._unsaved |= texts
        if self.access is Access.OURS and not self._unreadable & self._unsaved.keys():
            with suppress(OSError):
                self._save()
        done(not self._unsaved)

    def _save(self) -> None:
        """Removals go last, so that a match leaves the unfinished ones only once it is among the past."""
        for key, text in sorted(self._unsaved.items(), key=lambda each: each[1] is None):
            if text is None:
                _path(self._folder, key).unlink(missing_ok=True)
            else:
                write_atomically(_path(self._folder, key), text)
            del self._unsaved[key]

    def leftovers(self) -> dict[str, str]:
        found = {}
        for key in _keys(self._old):
            with suppress(OSError):
                found[key] = _read(_path(self._old, key))
        return found

    def remove_leftovers(self, texts: Mapping[str, str]) -> None:
        for key, _ in self.leftovers().items() & texts.items():
            with suppress(OSError):
                _path(self._old, key).unlink()


def _path(folder: Path, key: str) -> Path:
    return folder / (quote(key, safe="") + _SUFFIX)


def _keys(folder: Path) -> list[str]:
    return [unquote(path.stem) for path in folder.glob(f"*{_SUFFIX}")]


def _read(path: Path) -> str:
    # Bytes that are not UTF-8 survive, so that a damaged save is set aside exactly as it was.
    return path.read_bytes().decode("utf-8-sig", "surrogateescape")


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
