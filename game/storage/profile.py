"""All that one player has stored, as matches and results. Saves hold secrets, so no board is handed this."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple, Protocol

from game.core.game import Game
from game.core.jobs import Job, finish
from game.core.moves import Secret
from game.core.record import Record
from game.core.text.parsing import damaged, expect, expect_object, read_text
from game.core.text.phrases import Phrase, Refusal
from game.play.saved import Kind, SavedMatch
from game.storage import save_format
from game.storage.collection import Collection, digest, stamp_after
from game.storage.collections import days, device, results
from game.storage.collections.matches import (
    PAST,
    TABLES,
    UNFINISHED,
    UNSEEN,
    UNSEEN_NAME,
    WITHDRAWN,
    StoredMatch,
    as_stored,
)
from game.storage.collections.results import RESULTS, ResultLine, Results
from game.storage.save_format import base_id
from game.storage.store import DAMAGED, Store

COUNTED: tuple[Collection[Any], ...] = (PAST, RESULTS)  # What a finished match leaves.


class StoragePolicy(Protocol):
    """What storage needs to know of a mode."""

    joins_past: bool

    def slot(self, saved: SavedMatch) -> str: ...
    def fits(self, record: Record) -> bool: ...
    def seal(self, saved: SavedMatch) -> str: ...
    def sealed_secret(self, saved: SavedMatch, seal: str) -> Secret | None: ...
    def result_of(self, saved: SavedMatch) -> ResultLine | None: ...
    def score(self, saved: SavedMatch, profile: "Profile") -> None: ...
    def was_finished(self, saved: SavedMatch, profile: "Profile") -> bool: ...


class Profile(NamedTuple):
    store: Store
    mode_of: Callable[[Kind], StoragePolicy]
    seed: Callable[[], int]

    @property
    def games(self) -> Sequence[Game]:
        return self.store.games

    def id(self) -> str:
        if not device.load(self.store).profile:
            device.change(self.store, profile=f"{self.seed():013x}{self.seed():013x}")
        return device.load(self.store).profile

    def player_id(self) -> str:
        """What friends know the player by. It does not tell them the id of the profile."""
        return digest(self.id())

    def results(self) -> Results:
        return finish(results.loading(self.store))

    def days(self) -> dict[str, days.Scores]:
        return finish(days.loading(self.store))

    def slot_of(self, saved: SavedMatch) -> str:
        return self.mode_of(saved.kind).slot(saved)

    def unfinished(self) -> list[SavedMatch]:
        """The latest of each slot first. An import may bring a second into a slot."""
        found = filter(None, map(self.unfinished_by_id, list(self.store.load(UNFINISHED))))
        return sorted(sorted(found, key=lambda saved: saved.time, reverse=True), key=self.slot_of)

    def unfinished_by_id(self, match_id: str) -> SavedMatch | None:
        return self.open(UNFINISHED, base_id(match_id))

    def remote(self) -> list[SavedMatch]:
        """The match at each table on two devices, whether it is over or not."""
        return list(filter(None, (self.open(TABLES, game.name) for game in self.games)))

    def past_names(self) -> Job[list[str]]:
        """The latest first."""
        stamped: list[tuple[str, str]] = []
        for group in self.store.groups(PAST):
            stamped += ((each.stamp, name) for name, each in group.items())
            yield
        return [name for _, name in sorted(stamped, reverse=True)]

    def endings_of(self, match_id: str) -> list[SavedMatch]:
        """Each way in which that match was played out: the player's own first, and then the latest."""
        found = self.store.under(PAST, base_id(match_id))
        names = sorted(found, key=lambda name: (not found[name].is_imported, found[name].stamp))
        return list(filter(None, (self.open(PAST, name) for name in reversed(names))))

    def past_by_id(self, match_id: str) -> SavedMatch | None:
        return min(
            self.endings_of(match_id),
            key=lambda ending: (ending.imported, ending.id != match_id),
            default=None,
        )

    def was_finished(self, saved: SavedMatch) -> bool:
        return self.mode_of(saved.kind).was_finished(saved, self)

    def may_correct(self, saved: SavedMatch) -> bool:
        """Of a finished match. Taking up an older one again would move it in the order of results."""
        kept = self.store.get(PAST, as_stored(saved).name)
        if not kept or kept.is_imported or kept.note("uncovered") == saved.progress.stage + 1:
            return False
        return kept.stamp >= device.load(self.store).latest

    def keep(self, saved: SavedMatch) -> None:
        """A finished match stays counted while it is corrected, and gives way only to another ending."""
        store, name = self.store, base_id(saved.id)
        before = store.get(UNFINISHED, name)
        corrects = before.corrects if before else ""
        with store.batch():
            if saved.record.match.over:
                if corrects and corrects != as_stored(saved).name:
                    self.withdraw(corrects)
                store.remove(UNFINISHED, name)
                self.add_to_past(saved)
                if self.mode_of(saved.kind).joins_past:
                    store.put(UNSEEN, UNSEEN_NAME, as_stored(saved))
                return
            if saved.last_guess:
                self.add_to_past(ended := _as_it_ended(saved))
                corrects = as_stored(ended).name
            self.forget_unseen_result(saved)
            store.put(UNFINISHED, name, as_stored(saved).with_notes(corrects=corrects))
            self.mode_of(saved.kind).score(saved, self)

    def discard(self, saved: SavedMatch) -> None:
        self.store.remove(UNFINISHED, base_id(saved.id))

    def add_to_past(self, saved: SavedMatch) -> None:
        """Puts a finished match among the past ones and counts it, unless that is done."""
        store, mode, new = self.store, self.mode_of(saved.kind), as_stored(saved)
        stamp = stamp_after(device.load(store).latest, saved.time)
        kept = store.get(PAST, new.name)
        with store.batch():
            if mode.joins_past and (not kept or kept.is_imported):
                store.put(PAST, new.name, new.at(stamp))
                device.change(store, latest=stamp)
                if line := mode.result_of(saved):
                    results.add(store, line._replace(stamp=stamp))
            elif kept and saved.progress.uncovered:
                store.put(PAST, new.name, kept.with_notes(uncovered=saved.progress.uncovered))
            mode.score(saved, self)

    def withdraw(self, name: str) -> None:
        """Takes a match out of the past ones and out of the results, since it has another ending now."""
        store, saved = self.store, self.open(PAST, name)
        line = saved and self.mode_of(saved.kind).result_of(saved)
        with store.batch():
            for collection, each in zip(COUNTED, (name, line.name if line else ""), strict=True):
                if kept := store.get(collection, each):
                    store.remove(collection, each)
                    store.add(WITHDRAWN, each, kept.stamp)
            if line and store.get(results.MILESTONES, line.name):
                results.note_milestones(store, self.results().lines)

    def unseen_result(self) -> SavedMatch | None:
        """The latest match, if it ended and its result was never opened."""
        return self.open(UNSEEN, UNSEEN_NAME)

    def forget_unseen_result(self, saved: SavedMatch | None = None) -> None:
        """Whichever it is, or only that of this match."""
        if (unseen := self.store.get(UNSEEN, UNSEEN_NAME)) and (not saved or unseen.id == saved.id):
            self.store.remove(UNSEEN, UNSEEN_NAME)

    def seal(self, saved: SavedMatch) -> str:
        """What a file holds in place of a scored secret. Nothing, if the secret may be written."""
        return "" if saved.record.match.over else self.mode_of(saved.kind).seal(saved)

    def reading(self, fields: object) -> Job[SavedMatch]:
        """Takes a plain record as well as a save. Raises Refusal."""
        saved = yield from self._unsealing(fields)
        expect(self._fits_mode(saved), "kind")
        return saved

    def open(self, collection: Collection[StoredMatch], name: str) -> SavedMatch | None:
        return finish(self.opening(collection, name))

    def opening(self, collection: Collection[StoredMatch], name: str) -> Job[SavedMatch | None]:
        """One that cannot be played again is set aside."""
        if not (kept := self.store.get(collection, name)):
            return None
        try:
            return (yield from self.checking(collection, kept))
        except Refusal as reason:
            if self.store.get(collection, name) == kept:  # Another reader may have been quicker.
                warning = _past_set_aside(reason) if collection is PAST else DAMAGED
                self.store.set_aside(collection, name, warning=warning)
            return None

    def checking(self, collection: Collection[StoredMatch], kept: StoredMatch) -> Job[SavedMatch]:
        """Plays it again. Raises Refusal."""
        with _only_refusing():
            saved = yield from self._unsealing(kept.fields)
        if collection is TABLES:
            expect(saved.kind is Kind.REMOTE, "kind")
        else:
            expect(saved.record.match.over != (collection is UNFINISHED), "moves")
            # A mode is imported here, and a failure of that is no fault of the save.
            expect(self._fits_mode(saved), "kind")
        return saved

    def check_outline(self, kept: StoredMatch) -> None:
        """All that can be checked without playing a move. Raises Refusal."""
        with _only_refusing():
            finish(save_format.reading(save_format.outline(kept.fields), self.games, 0, 0))

    def _unsealing(self, written: object) -> Job[SavedMatch]:
        seeds = self.seed(), self.seed()
        saved = yield from save_format.reading(written, self.games, *seeds)
        fields = expect_object(written, "moves")
        if not (seal := read_text(StoredMatch(fields).notes, save_format.SEAL, "[0-9A-Z-]{0,40}")):
            return saved
        secret = self.mode_of(saved.kind).sealed_secret(saved, seal)
        whole = save_format.unsealed(fields, saved, secret)
        return (yield from save_format.reading(whole, self.games, *seeds))

    def _fits_mode(self, saved: SavedMatch) -> bool:
        if saved.kind is Kind.REMOTE:
            return saved.record.match.over  # An unfinished one cannot go on without its table.
        return self.mode_of(saved.kind).fits(saved.record)


@contextmanager
def _only_refusing() -> Iterator[None]:
    """Whatever a save does to its reader, it must not lock the player out."""
    try:
        yield
    except Refusal:
        raise
    except Exception:
        raise damaged("moves") from None


def _past_set_aside(reason: Refusal) -> Phrase:
    """An import does not play past matches, so this is the first that the player hears of the cause."""
    return Phrase("A damaged past match was set aside: {reason} Settings can export it.", reason=reason)


def _as_it_ended(saved: SavedMatch) -> SavedMatch:
    progress = saved.progress._replace(correction=None)
    return saved._replace(record=saved.whole_record, progress=progress, last_guess=None)
