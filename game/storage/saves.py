"""Unfinished matches, one to a slot. A finished one leaves its slot for the past matches."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from game.core.fields import expect
from game.core.game import Game
from game.core.record import Record
from game.core.thinking import Thinking, finish
from game.play.saved import Kind, SavedMatch
from game.storage import save_format
from game.storage.past import Past
from game.storage.store import Store, as_text

SLOT = "match:"
REMOTE = "remote:"  # A table on two devices, one for each game. It outlasts its match, and holds keys.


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
        self.past = Past(store, self._loading_finished)

    def slot_of(self, saved: SavedMatch) -> str:
        return self._mode_of(saved.kind).slot(saved.record.match.game)

    def reading(self, fields: Any) -> Thinking[SavedMatch]:
        saved = yield from self._parsing(fields)
        expect(self._fits_mode(saved), "kind")
        return saved

    def unfinished(self) -> list[SavedMatch]:
        return list(filter(None, map(self._load_unfinished, self._store.names(SLOT))))

    def remote(self) -> list[SavedMatch]:
        """The match at each table on two devices, whether it is over or not."""
        return list(filter(None, map(self.load_remote, self._store.names(REMOTE))))

    def load_remote(self, key: str) -> SavedMatch | None:
        return finish(self._store.loading(key, self._parsing, lambda saved: saved.kind is Kind.REMOTE))

    def claim(self, slot: str) -> SavedMatch | None:
        """What the slot holds now. From here on this tab may write over it."""
        saved = self._load_unfinished(SLOT + slot)
        self._seen[slot] = self._store.read(SLOT + slot)
        return saved

    def is_overtaken(self, saved: SavedMatch) -> bool:
        """Whether another tab has written to its slot, or has finished it, since this one read it."""
        slot = self.slot_of(saved)
        text = self._store.read(SLOT + slot)
        return text != self._seen.get(slot) and (text is not None or bool(self.past.ways(saved.id)))

    def keep(self, saved: SavedMatch, score: Callable[[SavedMatch], None] = lambda _: None) -> bool:
        """Returns False, and changes nothing, if it is overtaken. `score` gets the match as it is filed."""
        if self.is_overtaken(saved):
            return False
        slot = self.slot_of(saved)
        if saved.record.match.over:
            # The slot goes last, so that its save stays in storage until all that replaces it is there.
            score(self.past.add(saved) if self._mode_of(saved.kind).joins_past else saved)
            self._write(slot, None)
        else:
            self._write(slot, as_text(save_format.to_fields(saved)))
            score(saved)
        return True

    def free(self, slot: str) -> None:
        self._write(slot, None)

    def _write(self, slot: str, text: str | None) -> None:
        if text != self._store.read(SLOT + slot):
            self._store.write(SLOT + slot, text)
        self._seen[slot] = text

    def _parsing(self, fields: Any) -> Thinking[SavedMatch]:
        return save_format.reading(fields, self._games, self._seed(), self._seed())

    def _fits_mode(self, saved: SavedMatch) -> bool:
        if saved.kind is Kind.REMOTE:
            return saved.record.match.over  # An unfinished one cannot go on without its table.
        return self._mode_of(saved.kind).fits(saved.record)

    def _load_unfinished(self, key: str) -> SavedMatch | None:
        saved = finish(self._store.loading(key, self._parsing, self._fits_mode))
        return saved if saved and not saved.record.match.over else None

    def _loading_finished(self, key: str) -> Thinking[SavedMatch | None]:
        return self._store.loading(
            key, self._parsing, lambda saved: saved.record.match.over and self._fits_mode(saved)
        )
