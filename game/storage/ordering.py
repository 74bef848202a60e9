"""Joins two lists of matches or results in the order in which they were played."""

from collections.abc import Hashable, Sequence
from typing import TypeVar

_Name = TypeVar("_Name", bound=Hashable)
_LATEST = "9"  # A time is a local date, perhaps with the time of day, so text order is the order of time.


def interleaved(own: Sequence[tuple[_Name, str]], other: Sequence[tuple[_Name, str]]) -> list[_Name]:
    """Takes names with their times, and gives each name once, the oldest first.

    Where a time is missing or equal, what is here counts as the newer, so doubt never pushes it out.
    """
    places: dict[_Name, tuple[str, int, int]] = {}
    time = _LATEST
    for index in reversed(range(len(own))):
        time = own[index][1] or time
        places[own[index][0]] = time, index, 0
    time, shared = "", -1
    for index, (name, played) in enumerate(other, 1):
        if name not in places:
            time = played or time
            places[name] = time, shared, index
        elif not places[name][2]:
            # What follows it in the other list was played after it.
            time, shared, _ = places[name]
    return sorted(places, key=places.__getitem__)
