"""All that is stored. Every `Collection` that a file in this folder declares is found by itself."""

import os
from collections.abc import Iterator
from importlib import import_module
from typing import Any

from game.storage.collection import SET_ASIDE, Collection

# Exports list their parts in this order, and then any others by key. A new collection need not be added.
_FIRST = (
    *("settings", "results", "best-runs", "milestones", "daily", "challenges", "solved", "runs", "attempt"),
    *("unfinished", "past", "withdrawn", "unseen", "table", "reminders", "undo"),
)


def _declared() -> Iterator[object]:
    """The page has only bytecode, and no `pkgutil`. If it has a snapshot, this runs when that is made."""
    for module, ending in map(os.path.splitext, sorted(os.listdir(__path__[0]))):
        if ending in (".py", ".pyc") and module[0].isalpha():
            yield from vars(import_module(f"{__name__}.{module}")).values()


def _place(key: str) -> tuple[bool, int, str]:
    """What is set aside comes last, since reading any other collection may add to it."""
    return key == SET_ASIDE.key, _FIRST.index(key) if key in _FIRST else len(_FIRST), key


# One file may import another's collection, which is still only one.
_FOUND = {id(each): each for each in (*_declared(), SET_ASIDE) if isinstance(each, Collection)}
ALL: list[Collection[Any]] = sorted(_FOUND.values(), key=lambda each: _place(each.key))
EXPORTED = [each for each in ALL if each.is_exported]
_BY_KEY = {each.key: each for each in ALL}


def of_key(key: str) -> Collection[Any]:
    """The one that a group belongs to."""
    return _BY_KEY[key.partition(":")[0]]
