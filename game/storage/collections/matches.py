"""Matches, kept as their saves are written. Playing one again is slow, so reading one does not."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from game.core.game import Game
from game.core.jobs import finish
from game.core.text.parsing import expect, read_text
from game.play.saved import SavedMatch
from game.storage import identity, save_format
from game.storage.collection import Collection, Part, from_list, spread
from game.storage.save_format import FIELD

UNSEEN_NAME = "match"


class StoredMatch(NamedTuple):
    fields: dict[str, Any]

    def note(self, name: str) -> Any:
        return self.fields[FIELD].get(name, "")

    def pencil_mode(self, **notes: Any) -> "StoredMatch":
        own = self.fields[FIELD] | {name: value for name, value in notes.items() if value}
        return StoredMatch({**self.fields, FIELD: own})

    @property
    def root(self) -> str:
        return identity.root(self.note("id"))

    @property
    def name(self) -> str:
        """Among the past matches. One start may have been played out in several ways."""
        return f"{self.root}/{identity.digest(self.fields['moves'])}"

    @property
    def stamp(self) -> str:
        return str(self.note("order") or self.note("played") or self.note("date"))

    def at(self, stamp: str) -> "StoredMatch":
        return self if stamp == self.stamp else self.pencil_mode(order=stamp)

    def goes_on_from(self, earlier: "StoredMatch") -> bool:
        """A correction may have changed any answer about a secret that the game never saw."""
        moves = earlier.fields["moves"]
        return bool(self.note("own_secret")) or self.fields["moves"][: len(moves)] == moves


def filed(saved: SavedMatch, **more: Any) -> StoredMatch:
    """Through text, so that it equals what is read back."""
    return StoredMatch(json.loads(json.dumps(save_format.to_fields(saved) | more)))


def _read(name: str, fields: Any, games: Sequence[Game]) -> StoredMatch:
    expect(isinstance(fields, dict) and isinstance(fields.get("moves"), list), "moves")
    if "id" not in (own := fields.get(FIELD, {})):  # A plain record, put into an export by hand.
        seed = int(identity.digest(fields), 16)
        return filed(finish(save_format.reading(fields, games, seed, seed + 1)))
    read_text(own, "id", save_format.ID)
    for note in ("order", "played", "date"):
        read_text(own, note, identity.STAMP)
    read_text(own, "corrects", "[0-9a-z/-]*")
    return StoredMatch(fields)


def _write(match: StoredMatch) -> Any:
    return match.fields


def _further(*copies: StoredMatch) -> StoredMatch:
    """Moves that go further say more than two devices' clocks."""
    return max(copies, key=lambda each: (len(each.fields["moves"]), each.stamp, _text(each)))


def _later(*copies: StoredMatch) -> StoredMatch:
    """A match of the player's own stays so."""
    if copies[0] == copies[1]:
        return copies[0]
    return max(copies, key=lambda each: (not each.note("imported"), each.stamp, _text(each)))


def _text(match: StoredMatch) -> str:
    return json.dumps(match.fields, sort_keys=True)


def _in_order(entries: dict[str, Any], games: Sequence[Game]) -> list[Any]:
    return [
        entries[name] for name in sorted(entries, key=lambda name: (StoredMatch(entries[name]).stamp, name))
    ]


def _read_stamp(name: str, stamp: Any, games: Sequence[Game]) -> str:
    expect(isinstance(stamp, str) and identity.STAMP.fullmatch(stamp), "withdrawn")
    return str(stamp)


# Each has a text of its own, since it is written at every key.
UNFINISHED = Collection(
    "unfinished",
    _read,
    _write,
    _further,
    Part("unfinished", _in_order, from_list),
    str,
    lambda each: each.root,
)
PAST = Collection(
    "past", _read, _write, _later, Part("past", _in_order, from_list), spread, lambda each: each.name
)
# The names of past matches and results that a correction replaced, and when. No older copy brings one back.
WITHDRAWN = Collection("withdrawn", _read_stamp, str, max, Part("withdrawn"))
UNSEEN = Collection("unseen", _read, _write, _later)  # The latest match, until its result is opened.
TABLES = Collection("table", _read, _write, _later, group=str)  # On two devices, by game. They hold keys.
