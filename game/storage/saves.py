"""Unfinished matches, one to a slot, and the latest finished ones."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol
from zlib import crc32

from game.core.fields import expect
from game.core.game import Game
from game.core.record import Record
from game.play.saved import Kind, SavedMatch
from game.storage import save_format
from game.storage.record_format import move_texts
from game.storage.store import Store, as_text

MOST_PAST = 200
MOST_PAST_LETTERS = 1_500_000
SLOT, PAST = "match:", "past:"


class Filing(Protocol):
    """What a mode says about the keeping of its matches."""

    joins_past: bool

    def slot(self, game: Game) -> str: ...
    def fits(self, record: Record) -> bool: ...


class Saves:
    def __init__(
        self, store: Store, games: Sequence[Game], mode_of: Callable[[Kind], Filing], seed: Callable[[], int]
    ) -> None:
        self._store, self._games, self._mode_of, self._seed = store, games, mode_of, seed
        self._seen: dict[str, str | None] = {}  # By slot, the text that this tab last read or wrote.

    def slot_of(self, saved: SavedMatch) -> str:
        return self._mode_of(saved.kind).slot(saved.record.match.game)

    def read(self, fields: Any) -> SavedMatch:
        saved = self._parse(fields)
        expect(self._fits_mode(saved), "kind")
        return saved

    def _parse(self, fields: Any) -> SavedMatch:
        return save_format.from_fields(fields, self._games, self._seed(), self._seed())

    def _fits_mode(self, saved: SavedMatch) -> bool:
        return self._mode_of(saved.kind).fits(saved.record)

    def unfinished(self) -> list[SavedMatch]:
        found = (self._store.load(key, self._parse, self._fits_mode) for key in self._store.names(SLOT))
        return [saved for saved in found if saved and not saved.record.match.over]

    def claim(self, slot: str) -> SavedMatch | None:
        """What the slot holds now. From here on this tab may write over it."""
        saved = self._store.load(SLOT + slot, self._parse, self._fits_mode)
        self._seen[slot] = self._store.read(SLOT + slot)
        return saved if saved and not saved.record.match.over else None

    def is_overtaken(self, slot: str) -> bool:
        """Whether another tab has written to the slot since this one read it."""
        return self._store.read(SLOT + slot) != self._seen.get(slot)

    def keep(self, saved: SavedMatch) -> SavedMatch | None:
        """Returns the match as filed, or None if the slot is overtaken. A finished one frees its slot."""
        slot = self.slot_of(saved)
        if self.is_overtaken(slot):
            return None
        text = None if saved.record.match.over else as_text(save_format.to_fields(saved))
        if text is None:
            saved = _apart_from(self.past_by_id(saved.id), saved)
            self._finish(slot, saved)
        elif text != self._seen.get(slot):
            self._store.write(SLOT + slot, text)
        self._seen[slot] = text
        return saved

    def _finish(self, slot: str, saved: SavedMatch) -> None:
        if not self._mode_of(saved.kind).joins_past or self.add_past([saved]):
            self._store.write(SLOT + slot, None)
        else:
            self._store.forget(SLOT + slot)  # Its last good save is all that storage has of it.

    def past_keys(self) -> list[str]:
        """The latest first. Keys are numbered, since a clock may be set back."""
        return self._store.names(PAST)[::-1]

    def past(self, key: str) -> SavedMatch | None:
        return self._store.load(
            key, self._parse, lambda saved: saved.record.match.over and self._fits_mode(saved)
        )

    def past_by_id(self, identity: str) -> SavedMatch | None:
        return next((self.past(key) for key in self.past_keys() if key.endswith(f":{identity}")), None)

    def add_past(self, finished: list[SavedMatch]) -> bool:
        """Returns whether all were kept. One that is there already is not added twice."""
        keys, kept = self.past_keys(), True
        known = {key.rpartition(":")[2]: key for key in keys}
        number = max((int(part) for key in keys if (part := key.split(":")[1]).isdecimal()), default=0)
        for saved in finished:
            saved = _apart_from(self.past(known[saved.id]) if saved.id in known else None, saved)
            if saved.id in known and self._store.read(known[saved.id]) is not None:
                continue
            number += 1
            known[saved.id] = f"{PAST}{number:08}:{saved.id}"
            kept &= self._store.save(known[saved.id], save_format.to_fields(saved))
        letters = 0
        for count, key in enumerate(self.past_keys() if kept else ()):
            letters += len(self._store.read(key) or "")
            if count and (count >= MOST_PAST or letters > MOST_PAST_LETTERS):
                self._store.write(key, None)
        return kept


def _apart_from(twin: SavedMatch | None, saved: SavedMatch) -> SavedMatch:
    """The same start, played out another way, gets an id of its own."""
    moves = move_texts(saved.record)
    if twin is None or move_texts(twin.record) == moves:
        return saved
    return saved._replace(id=f"{crc32(' '.join([saved.id, *moves]).encode()):x}")
