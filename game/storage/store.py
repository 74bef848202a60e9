"""Versioned documents in storage that may be missing, full or damaged."""

import json
from collections.abc import Callable
from typing import Any, TypeVar

from game.core.fields import expect
from game.core.host import Storage
from game.core.phrases import Phrase
from game.storage import document

VERSION = 1
SET_ASIDE = "set-aside:"

_Loaded = TypeVar("_Loaded")


class Store:
    def __init__(self, storage: Storage, warn: Callable[[Phrase], None]) -> None:
        self._storage = storage
        self._warn = warn
        self._warned = False
        # What storage would not take is kept here, so that play goes on. None is a removal.
        self._unsaved: dict[str, str | None] = {}
        self._untouchable: set[str] = set()

    def names(self, prefix: str) -> list[str]:
        try:
            stored = self._storage.names()
        except OSError:
            stored = []
            self._not_kept()
        names = {*stored, *self._unsaved}
        return sorted(
            key for key in names if key.startswith(prefix) and self._unsaved.get(key, "") is not None
        )

    def read(self, key: str) -> str | None:
        if key in self._unsaved:
            return self._unsaved[key]
        try:
            return self._storage.read(key)
        except OSError:
            self._not_kept()
            return None

    def write(self, key: str, text: str | None) -> bool:
        """Returns whether it was kept for next time. No text removes the key."""
        self._unsaved[key] = text
        if key in self._untouchable:
            return False
        try:
            if text is None:
                self._storage.remove(key)
            else:
                self._storage.write(key, text)
        except OSError:
            self._not_kept()
            return False
        del self._unsaved[key]
        return True

    def forget(self, key: str) -> None:
        """Removes a key for this visit, and leaves storage as it is."""
        self._unsaved[key] = None

    def save(self, key: str, fields: dict[str, Any]) -> bool:
        return self.write(key, as_text(fields))

    def load(
        self,
        key: str,
        reader: Callable[[dict[str, Any]], _Loaded],
        is_sound: Callable[[_Loaded], bool] = lambda _: True,
    ) -> _Loaded | None:
        """`is_sound` may import code, so what it raises is no fault of the value, and is not caught."""
        text = self.read(key)
        if text is None:
            return None
        warning = Phrase("A damaged save was set aside. Settings can export it.")
        try:
            loaded = reader(versioned(document.parse(text)))
        except document.TooNew:
            warning = Phrase("A save from a newer version was set aside. Settings can export it.")
        except Exception:  # Whatever a save does to its reader, it must not lock the player out.
            pass
        else:
            if is_sound(loaded):
                return loaded
        self._warn(warning)
        self._set_aside(key, text)
        return None

    def _set_aside(self, key: str, text: str) -> None:
        taken, number = self.names(SET_ASIDE), 1
        while f"{SET_ASIDE}{number}:{key}" in taken:
            number += 1
        if not self.write(f"{SET_ASIDE}{number}:{key}", text):
            self._untouchable.add(key)  # The only copy stays where it is.
        self.write(key, None)

    def _not_kept(self) -> None:
        if not self._warned:
            self._warned = True
            self._warn(Phrase("Progress is not kept: storage is blocked or full."))


def as_text(fields: dict[str, Any]) -> str:
    return json.dumps({"version": VERSION, **fields}, separators=(",", ":"))


def versioned(fields: Any) -> dict[str, Any]:
    expect(isinstance(fields, dict), "version")
    document.check_version(fields, VERSION)
    return dict(fields)
