"""Unfinished matches, one to a slot, and the latest finished ones."""

from collections.abc import Callable
from typing import Any

from game.profile import sitting as sittings
from game.profile.sitting import Sitting
from game.storage.store import Store, as_text, expect

MOST_PAST = 200
MOST_PAST_LETTERS = 1_500_000
SLOT, PAST = "match:", "past:"


class Overtaken(Exception):
    """Another tab has written to this slot since this one read it."""


class Saves:
    def __init__(self, store: Store, seed: Callable[[], int]) -> None:
        self._store = store
        self._seed = seed
        self._seen: dict[str, str | None] = {}  # By slot, the text that this tab last read or wrote.

    def read(self, fields: Any) -> Sitting:
        return sittings.from_fields(fields, self._seed(), self._seed())

    def unfinished(self) -> list[Sitting]:
        found = (self._store.load(key, self.read) for key in self._store.names(SLOT))
        return [sitting for sitting in found if sitting and not sitting.match.over]

    def claim(self, slot: str) -> Sitting | None:
        """What the slot holds now. From here on this tab may write over it."""
        sitting = self._store.load(SLOT + slot, self.read)
        self._seen[slot] = self._store.read(SLOT + slot)
        return sitting if sitting and not sitting.match.over else None

    def is_overtaken(self, slot: str) -> bool:
        return self._store.read(SLOT + slot) != self._seen.get(slot)

    def keep(self, sitting: Sitting) -> None:
        slot, text = sitting.slot, as_text(sitting.to_fields())
        if self.is_overtaken(slot):
            raise Overtaken
        if text != self._seen.get(slot):
            self._store.write(SLOT + slot, text)
            self._seen[slot] = text

    def finish(self, sitting: Sitting) -> None:
        if self.is_overtaken(sitting.slot):
            raise Overtaken
        if sitting.kind == sittings.LESSON or self.add_past([sitting]):
            self._store.write(SLOT + sitting.slot, None)
        else:
            self._store.forget(SLOT + sitting.slot)  # Its last good save is all that storage has of it.
        self._seen[sitting.slot] = None

    def past_keys(self) -> list[str]:
        """The latest first. Keys are numbered, since a clock may be set back."""
        return self._store.names(PAST)[::-1]

    def past(self, key: str) -> Sitting | None:
        def read_finished(fields: Any) -> Sitting:
            sitting = self.read(fields)
            expect(sitting.match.over, "moves")
            return sitting

        return self._store.load(key, read_finished)

    def past_by_id(self, identity: str) -> Sitting | None:
        return next((self.past(key) for key in self.past_keys() if key.endswith(f":{identity}")), None)

    def add_past(self, finished: list[Sitting]) -> bool:
        """Returns whether all were kept. One that is there already is not added twice."""
        keys, kept = self.past_keys(), True
        known = {key.rpartition(":")[2]: key for key in keys}
        number = max((int(part) for key in keys if (part := key.split(":")[1]).isdecimal()), default=0)
        for sitting in finished:
            if (twin := self.past(known[sitting.id]) if sitting.id in known else None) is not None:
                if twin.match.moves == sitting.match.moves:
                    continue
                sitting.id = f"{self._seed():x}"  # The same start, played out another way.
            number += 1
            known[sitting.id] = f"{PAST}{number:08}:{sitting.id}"
            kept &= self._store.save(known[sitting.id], sitting.to_fields())
        letters = 0
        for count, key in enumerate(self.past_keys() if kept else ()):
            letters += len(self._store.read(key) or "")
            if count and (count >= MOST_PAST or letters > MOST_PAST_LETTERS):
                self._store.write(key, None)
        return kept
