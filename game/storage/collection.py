"""How a collection is declared. Loading, migration, import, export and the tests all go by this alone."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar
from zlib import crc32

from game.core.game import Game
from game.core.text.parsing import expect
from game.storage.identity import digest

Value = TypeVar("Value")
Entries = dict[str, Any]  # By name, each as JSON.


def by_name(part: Any) -> Iterable[tuple[str, Any]]:
    expect(isinstance(part, dict), "entries")
    return dict(part).items()


def from_list(part: Any) -> Iterable[tuple[str, Any]]:
    """For entries that name themselves."""
    expect(isinstance(part, list), "entries")
    return ((str(number), entry) for number, entry in enumerate(part, 1))


def spread(name: str) -> str:
    """Over 256 groups, so that a write stays small. Names that agree up to a slash stay together."""
    return f"{crc32(name.partition('/')[0].encode(errors='replace')) % 256:02x}"


class Part(NamedTuple):
    """Where a collection stands in an export, and in what shape."""

    path: str  # With dots between its levels.
    pack: Callable[[Entries, Sequence[Game]], Any] = lambda entries, games: entries
    unpack: Callable[[Any], Iterable[tuple[str, Any]]] = by_name


class Collection(NamedTuple, Generic[Value]):
    key: str
    read: Callable[[str, Any, Sequence[Game]], Value]  # Takes a name and JSON. Raises if it is damaged.
    write: Callable[[Value], Any]
    merge: Callable[[Value, Value], Value]  # Idempotent, commutative and associative.
    exported: Part | None = None
    group: Callable[[str], str] = lambda name: ""  # The entries of one group are stored as one text.
    name_of: Callable[[Value], str] | None = None  # Where an entry's content gives its name.

    def key_of(self, name: str) -> str:
        return f"{self.key}:{self.group(name)}"


class Damaged(NamedTuple):
    key: str  # Where it was found.
    text: str

    @property
    def name(self) -> str:
        return f"{digest(self.text)}:{self.key}".lower()


def _read_damaged(name: str, text: Any, games: Sequence[Game]) -> Damaged:
    expect(isinstance(text, str), "set_aside")
    return Damaged(name.partition(":")[2], text)


SET_ASIDE = Collection(
    "set-aside",
    _read_damaged,
    lambda damaged: damaged.text,
    max,
    Part("set_aside"),
    name_of=lambda damaged: damaged.name,
)
