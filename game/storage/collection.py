"""How a collection is declared, and how its entries are named and stamped.

Loading, migration, import, export, undo and the tests all go by the declaration alone.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar
from zlib import crc32

from game.core.game import Game
from game.core.text.parsing import expect_list, expect_object, expect_text

Value = TypeVar("Value")
Entries = dict[str, object]  # By name, each as JSON.

STAMP = re.compile(r"[0-9T:-]{0,19}(\+[0-9]{6})?")  # A local time that gives the order of play.
PLAYER_ID = "([0-9a-f]{8})?"  # What friends know each other by. It may be unknown.


def stamp_after(latest: str, time: str) -> str:
    """The time itself, unless the clock was set back or has not moved. Then it counts on from the latest."""
    if time > latest and STAMP.fullmatch(time):
        return time
    start, _, count = latest.partition("+")
    return f"{start}+{int(count or 0) + 1:06}"


def digest(content: object) -> str:
    return f"{crc32(ascii(content).encode()):08x}"


def hashed_group(name: str) -> str:
    """One of 256, so that a write stays small. Names that agree up to a slash stay together."""
    return f"{crc32(name.partition('/')[0].encode(errors='replace')) % 256:02x}"


def from_object(part: object) -> Iterable[tuple[str, object]]:
    return expect_object(part, "entries").items()


def from_list(part: object) -> Iterable[tuple[str, object]]:
    """For entries that name themselves."""
    return ((str(number), entry) for number, entry in enumerate(expect_list(part, "entries"), 1))


class Collection(NamedTuple, Generic[Value]):
    """Named entries of one kind. Keys and names are in lower case, since an import reads them so."""

    key: str
    read: Callable[[str, object, Sequence[Game]], Value]  # Takes a name and JSON. Raises if it is damaged.
    merge: Callable[[Value, Value], Value]  # Idempotent, commutative and associative, as `max` is.
    write: Callable[[Value], object] = lambda value: value  # As JSON.
    examples: Mapping[str, Sequence[Value]] = {}  # For the tests: an entry's name, and values it may have.
    group: Callable[[str], str] = lambda name: ""  # The entries of one group are stored as one text.
    name_of: Callable[[Value], str] | None = None  # If an entry's content gives its name.

    # By default an export has one part under the key: an object with the entries by name.
    is_exported: bool = True
    export_as: str = ""  # Another path for the part, with a dot between its two levels if it has two.
    pack: Callable[[dict[str, Value], Sequence[Game]], object] | None = None  # Another shape for it.
    unpack: Callable[[object], Iterable[tuple[str, object]]] = from_object

    @property
    def export_path(self) -> str:
        return self.export_as or self.key

    def key_of(self, name: str) -> str:
        return f"{self.key}:{self.group(name)}"

    def packed(self, values: dict[str, Value], games: Sequence[Game]) -> object:
        """Every shape gets the entries sorted by name, so that equal profiles give equal files."""
        values = {name: values[name] for name in sorted(values)}
        if self.pack:
            return self.pack(values, games)
        return {name: self.write(value) for name, value in values.items()}


class Damaged(NamedTuple):
    key: str  # Where it was found.
    text: str

    @property
    def name(self) -> str:
        return f"{digest(self.text)}:{self.key}".lower()


def _read_damaged(name: str, text: object, games: Sequence[Game]) -> Damaged:
    return Damaged(name.partition(":")[2], expect_text(text, "set_aside"))


SET_ASIDE = Collection(
    "set-aside",
    _read_damaged,
    merge=max,
    write=lambda damaged: damaged.text,
    name_of=lambda damaged: damaged.name,
    export_as="set_aside",
)
