"""Versioned documents in storage. One that cannot be read is set aside."""

import json
from collections.abc import Callable
from typing import Any, TypeVar

from game.core.fields import expect
from game.core.phrases import Phrase
from game.core.thinking import Thinking, at_once, finish
from game.storage import document
from game.storage.mirror import Mirror

VERSION = 1
SET_ASIDE = "set-aside:"

_Loaded = TypeVar("_Loaded")


class Store:
    def __init__(self, mirror: Mirror, warn: Callable[[Phrase], None]) -> None:
        self.mirror, self._warn = mirror, warn

    def names(self, prefix: str) -> list[str]:
        return sorted(key for key in self.mirror.names() if key.startswith(prefix))

    def read(self, key: str) -> str | None:
        return self.mirror.read(key)

    def write(self, key: str, text: str | None) -> None:
        """No text removes the key."""
        self.mirror.write(key, text)

    def save(self, key: str, fields: dict[str, Any]) -> None:
        self.write(key, as_text(fields))

    def load(self, key: str, reader: Callable[[dict[str, Any]], _Loaded]) -> _Loaded | None:
        return finish(self.loading(key, lambda fields: at_once(reader(fields))))

    def loading(
        self,
        key: str,
        reader: Callable[[dict[str, Any]], Thinking[_Loaded]],
        is_sound: Callable[[_Loaded], bool] = lambda _: True,
    ) -> Thinking[_Loaded | None]:
        """`is_sound` may import code, so what it raises is no fault of the value, and is not caught."""
        text = self.read(key)
        if text is None:
            return None
        warning = Phrase("A damaged save was set aside. Settings can export it.")
        try:
            loaded = yield from reader(versioned((yield from document.parsing(text))))
        except document.TooNew:
            warning = Phrase("A save from a newer version was set aside. Settings can export it.")
        except Exception:  # Whatever a save does to its reader, it must not lock the player out.
            pass
        else:
            if is_sound(loaded):
                return loaded
        if self.read(key) == text:  # Another tab may have been quicker.
            self._warn(warning)
            self._set_aside(key, text)
        return None

    def _set_aside(self, key: str, text: str) -> None:
        taken, number = self.names(SET_ASIDE), 1
        while (place := f"{SET_ASIDE}{number}:{key}") in taken:
            number += 1
        self.write(place, text)
        self.mirror.hold(key, place)
        self.write(key, None)


def as_text(fields: dict[str, Any]) -> str:
    return json.dumps({"version": VERSION, **fields}, separators=(",", ":"))


def versioned(fields: Any) -> dict[str, Any]:
    expect(isinstance(fields, dict), "version")
    document.check_version(fields, VERSION)
    return dict(fields)
