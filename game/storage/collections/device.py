"""What this device has to remember. No export holds it, but for the profile's id."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.core.game import Game
from game.core.text.parsing import expect, expect_list, expect_object, expect_text
from game.storage.collection import STAMP, Collection
from game.storage.store import Store

# By an entry's name: a fingerprint of what an import left, and what was there before, if anything was.
Changes = dict[str, list[object]]


class DeviceState(NamedTuple):
    profile: str = ""  # A random id, by which an export is known as this player's.
    latest: str = ""  # The stamp of the latest finished match.
    told_of_relays: bool = False
    notifies: bool = False  # The player has asked for notifications.
    asked_to_persist: str = ""  # In which month.
    persists: bool = False  # The browser's answer.
    export_reminder: str = ""  # The month of the latest export, or of the latest reminder to make one.


def _read(name: str, value: object, games: Sequence[Game]) -> object:
    expect(name in DeviceState._fields and type(value) is type(getattr(DeviceState(), name)), name)
    return expect_text(value, name, STAMP) if name == "latest" else value


def _read_changes(key: str, written: object, games: Sequence[Game]) -> Changes:
    changes = {name: expect_list(each, "undo") for name, each in expect_object(written, "undo").items()}
    expect(all(changes.values()), "undo")
    return changes


DEVICE_STATE: Collection[Any] = Collection("reminders", _read, merge=max, is_exported=False)
# What the last import changed, by the key of a group.
UNDO = Collection("undo", _read_changes, merge=lambda *copies: max(copies, key=repr), is_exported=False)


def load(store: Store) -> DeviceState:
    return DeviceState(**store.load(DEVICE_STATE))


def change(store: Store, **changes: object) -> None:
    with store.batch():
        for name, value in changes.items():
            store.put(DEVICE_STATE, name, value)
