"""What this device has to remember. No export holds it, but for the profile's id."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.core.game import Game
from game.core.text.parsing import expect
from game.storage.collection import Collection, Entries
from game.storage.identity import STAMP
from game.storage.store import Store


class Reminders(NamedTuple):
    profile: str = ""  # A random id, by which an export is known as this player's.
    latest: str = ""  # The stamp of the latest finished match.
    told_of_relays: bool = False
    asked_to_persist: str = ""  # In which month.
    persists: bool = False  # The browser's answer.
    export_reminder: str = ""  # The month of the latest export, or of the latest reminder to make one.


def _read(name: str, value: Any, games: Sequence[Game]) -> Any:
    expect(name in Reminders._fields and type(value) is type(getattr(Reminders(), name)), name)
    expect(name != "latest" or STAMP.fullmatch(value), name)
    return value


def _read_changes(key: str, changes: Any, games: Sequence[Game]) -> Entries:
    expect(all(isinstance(each, list) and each for each in changes.values()), "undo")
    return dict(changes)


REMINDERS: Collection[Any] = Collection("reminders", _read, lambda value: value, max)
# What the last import changed, by the key of a group and then by name: a fingerprint of what it left, and
# what was there before, if anything was.
UNDO = Collection("undo", _read_changes, dict, lambda *copies: max(copies, key=repr))


def load(store: Store) -> Reminders:
    return Reminders(**store.load(REMINDERS))


def change(store: Store, **changes: Any) -> None:
    with store.batch():
        for name, value in changes.items():
            store.put(REMINDERS, name, value)
