"""Matches, kept as their saves are written. Playing one again is slow, so reading one does not."""

import json
from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from game.core.game import Game
from game.core.jobs import finish
from game.core.text.parsing import Fields, expect_list, expect_object, expect_text, read_text
from game.play.saved import SavedMatch
from game.storage import save_format
from game.storage.collection import STAMP, Collection, digest, from_list, hashed_group
from game.storage.save_format import FIELD, base_id

UNSEEN_NAME = "match"
FAREWELL = "left-"  # Begins the name of a table that was left, until a relay has been told so.


class Turn(Enum):
    """What a table on two devices waits for. It is stored, so that a menu need not know the protocol."""

    YOURS = "yours"
    THEIRS = "theirs"
    JOINING = "joining"
    OVER = "over"
    REMATCH = "rematch"  # The friend has asked for one.
    CALLED_OFF = "called off"


FOR_THE_PLAYER = (Turn.YOURS, Turn.OVER, Turn.REMATCH, Turn.CALLED_OFF)


class StoredMatch(NamedTuple):
    fields: Fields

    @property
    def notes(self) -> Fields:
        """What a save has besides its record."""
        return expect_object(self.fields.get(FIELD, {}), FIELD)

    def note(self, name: str) -> object:
        return self.notes.get(name, "")

    def with_notes(self, **notes: object) -> "StoredMatch":
        own = self.notes | {name: value for name, value in notes.items() if value}
        return StoredMatch({**self.fields, FIELD: own})

    @property
    def id(self) -> str:
        return str(self.note("id"))

    @property
    def corrects(self) -> str:
        """The name of the past match that was opened for correction."""
        return str(self.note("corrects"))

    @property
    def is_imported(self) -> bool:
        return bool(self.note("imported"))

    @property
    def turn(self) -> Turn | None:
        return next((each for each in Turn if each.value == self.fields.get("turn")), None)

    @property
    def moves(self) -> list[object]:
        return expect_list(self.fields.get("moves"), "moves")

    @property
    def name(self) -> str:
        """Among the past matches. One start may have been played out in several ways."""
        return f"{base_id(self.id)}/{digest(self.moves)}"

    @property
    def stamp(self) -> str:
        notes = self.notes
        return str(notes.get("order") or notes.get("played") or notes.get("date", ""))

    def at(self, stamp: str) -> "StoredMatch":
        return self if stamp == self.stamp else self.with_notes(order=stamp)

    def plays_as(self, other: "StoredMatch") -> bool:
        """They differ at most in whose they are, and in their place among the others."""
        alike = {"imported": True, "order": True}
        return self.with_notes(**alike) == other.with_notes(**alike)

    def goes_on_from(self, earlier: "StoredMatch") -> bool:
        """A correction may have changed any answer about a secret that the game never saw."""
        return bool(self.note("own_secret")) or self.moves[: len(earlier.moves)] == earlier.moves


def as_stored(saved: SavedMatch, **more: object) -> StoredMatch:
    """Through text, so that it equals what is read back."""
    return StoredMatch(json.loads(json.dumps(save_format.to_fields(saved) | more)))


def _read(name: str, written: object, games: Sequence[Game]) -> StoredMatch:
    match = StoredMatch(fields := expect_object(written, "moves"))
    expect_list(fields.get("moves"), "moves")
    if "id" not in (own := match.notes):  # A plain record, put into an export by hand.
        seed = int(digest(fields), 16)
        return as_stored(finish(save_format.reading(fields, games, seed, seed + 1)))
    read_text(own, "id", save_format.ID)
    for note in ("order", "played", "date"):
        read_text(own, note, STAMP)
    read_text(own, "corrects", "[0-9a-z/-]*")
    return match


def _write(match: StoredMatch) -> object:
    return match.fields


def _further(*copies: StoredMatch) -> StoredMatch:
    """Moves that go further say more than two devices' clocks."""
    return max(copies, key=lambda each: (len(each.moves), each.stamp, _text(each)))


def _later(*copies: StoredMatch) -> StoredMatch:
    """A match of the player's own stays so."""
    if copies[0] == copies[1]:
        return copies[0]
    return max(copies, key=lambda each: (not each.is_imported, each.stamp, _text(each)))


def _text(match: StoredMatch) -> str:
    return json.dumps(match.fields, sort_keys=True)


def _in_order(matches: dict[str, StoredMatch], games: Sequence[Game]) -> list[Fields]:
    return [match.fields for match in sorted(matches.values(), key=lambda each: each.stamp)]


UNFINISHED = Collection(
    "unfinished",
    _read,
    merge=_further,
    write=_write,
    group=str,  # Each has a text of its own, since it is written at every key.
    name_of=lambda match: base_id(match.id),
    pack=_in_order,
    unpack=from_list,
)
PAST = UNFINISHED._replace(key="past", merge=_later, group=hashed_group, name_of=lambda match: match.name)
# The names of past matches and results that a correction replaced, and when. No older copy brings one back.
WITHDRAWN = Collection("withdrawn", lambda name, stamp, games: expect_text(stamp, name, STAMP), merge=max)
# The latest match, until its result is opened.
UNSEEN = Collection("unseen", _read, merge=_later, write=_write, is_exported=False)
# The match on two devices, by game. It holds the player's private key.
TABLES = Collection("table", _read, merge=_later, write=_write, group=str, is_exported=False)
