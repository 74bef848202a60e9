"""The entries of all collections, in the host's storage. A group is parsed only when it is asked for."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from game.core.game import Game
from game.core.host import Access, Storage
from game.core.jobs import Job, finish
from game.core.text.parsing import expect_object
from game.core.text.phrases import Phrase
from game.storage import document
from game.storage.collection import SET_ASIDE, Collection, Damaged, Entries, Value

Texts = dict[str, str | None]  # By the key of a group. None removes it.

VERSION = 2
DAMAGED = Phrase("A damaged save was set aside. Settings can export it.")

_TOO_NEW = Phrase("A save from a newer version was set aside. Settings can export it.")
_MOST_OPEN_GROUPS = 16


class Store:
    def __init__(
        self,
        storage: Storage,
        games: Sequence[Game],
        warn: Callable[[Phrase], None] = lambda _: None,
        report: Callable[[bool], None] = lambda _: None,
    ) -> None:
        """`report` hears whenever storage stops or starts taking writes."""
        self.storage, self.games, self.warn, self._report = storage, games, warn, report
        self.working = True
        self.revision = 0  # Rises with every change, and so tells that a draft is out of date.
        self.changed: dict[str, Entries] = {}  # The groups that storage has not been given yet, by key.
        self._open: dict[str, Entries] = {}  # Those that were parsed last.
        self._loaded: dict[str, dict[str, Any]] = {}  # Whole collections, once they were needed.
        self._batches = 0

    def keys(self, collection: Collection[Value]) -> list[str]:
        prefix = f"{collection.key}:"
        every = {*self.storage.names(prefix), *(key for key in self.changed if key.startswith(prefix))}
        return sorted(key for key in every if self.changed.get(key, True))

    def is_empty(self, collection: Collection[Value]) -> bool:
        return not self.keys(collection)

    def get(self, collection: Collection[Value], name: str) -> Value | None:
        return self._values(collection, collection.key_of(name), [name]).get(name)

    def under(self, collection: Collection[Value], start: str) -> dict[str, Value]:
        """The entries whose names begin with that and a slash."""
        key = collection.key_of(start)
        return self._values(collection, key, (n for n in self.entries(key) if n.startswith(f"{start}/")))

    def group(self, collection: Collection[Value], key: str) -> dict[str, Value]:
        return self._values(collection, key, self.entries(key))

    def groups(self, collection: Collection[Value]) -> Iterator[dict[str, Value]]:
        return (self.group(collection, key) for key in self.keys(collection))

    def loading(self, collection: Collection[Value]) -> Job[dict[str, Value]]:
        """All of it. It then stays in memory, and follows every change."""
        while collection.key not in self._loaded:
            revision, found = self.revision, dict[str, Value]()
            for group in self.groups(collection):
                found |= group
                yield
            if revision == self.revision:
                self._loaded[collection.key] = found
        return self._loaded[collection.key]

    def load(self, collection: Collection[Value]) -> dict[str, Value]:
        return finish(self.loading(collection))

    def put(self, collection: Collection[Value], name: str, value: Value) -> None:
        self._put(collection, collection.key_of(name), {name: value})

    def add(self, collection: Collection[Value], name: str, value: Value) -> None:
        """Merges it with what is there."""
        self.add_to_group(collection, collection.key_of(name), {name: value})

    def add_to_group(self, collection: Collection[Value], key: str, values: dict[str, Value]) -> None:
        own = self._values(collection, key, values)
        self._put(collection, key, values | {name: collection.merge(own[name], values[name]) for name in own})

    def remove(self, collection: Collection[Value], name: str) -> None:
        if name in self.entries(key := collection.key_of(name)):
            with self.batch():
                del self._changing(key)[name]
                self._loaded.get(collection.key, {}).pop(name, None)

    def set_aside(
        self, collection: Collection[Value], name: str, key: str = "", warning: Phrase = DAMAGED
    ) -> None:
        with self.batch():
            key = key or collection.key_of(name)
            self._keep_damaged(Damaged(key, as_text({name: self._changing(key).pop(name)})), warning)
            self._loaded.get(collection.key, {}).pop(name, None)

    @contextmanager
    def batch(self) -> Iterator[None]:
        """What is changed in here is stored together or not at all."""
        self._batches += 1
        try:
            yield
        finally:
            self._batches -= 1
        if self.changed and not self._batches:
            self._write(finish(self.as_texts()))

    def retry(self) -> None:
        if not self.working:
            self._write(finish(self.as_texts()))

    def draft(self) -> "Store":
        """A copy to work on over many frames. Nothing of it is stored until its changes are adopted."""
        draft = Store(self.storage, self.games)
        draft._batches = 1
        return draft

    def as_texts(self) -> Job[Texts]:
        """What storage has not been given yet."""
        texts: Texts = {}
        for key, entries in self.changed.items():
            texts[key] = as_text(entries) if entries else None
            yield
        return texts

    def adopt(self, texts: Texts, done: Callable[[bool], object]) -> None:
        """What was read before is read again."""
        self._open, self._loaded = {}, {}
        self.revision += 1
        self._write(texts, done)

    def erase(self, done: Callable[[bool], object]) -> None:
        self.storage.remove_leftovers(self.storage.leftovers())
        self.adopt(dict.fromkeys(self.storage.names("")), done)

    def entries(self, key: str) -> Entries:
        if key in self.changed:
            return self.changed[key]
        if key not in self._open:
            if len(self._open) >= _MOST_OPEN_GROUPS and not self._batches:
                self._open = {}
            self._open[key], text = {}, self.storage.read(key)
            try:
                self._open[key] = {} if text is None else entries_in(json.loads(text))
            except (ValueError, RecursionError) as reason:
                with self.batch():
                    self._changing(key)
                    is_newer = isinstance(reason, document.TooNew)
                    self._keep_damaged(Damaged(key, text or ""), _TOO_NEW if is_newer else DAMAGED)
        return self._open[key]

    def _put(self, collection: Collection[Value], key: str, values: dict[str, Value]) -> None:
        entries, written = self.entries(key), zip(values, map(collection.write, values.values()), strict=True)
        if new := {name: each for name, each in written if entries.get(name, ...) != each}:
            with self.batch():
                self._changing(key).update(new)
                self._loaded.get(collection.key, {}).update(values)

    def _changing(self, key: str) -> Entries:
        self.revision += 1
        return self.changed.setdefault(key, self.entries(key))

    def _values(self, collection: Collection[Value], key: str, names: Iterable[str]) -> dict[str, Value]:
        entries, found = self.entries(key), {}
        for name in [name for name in names if name in entries]:
            try:
                found[name] = collection.read(name, entries[name], self.games)
            except Exception:  # Whatever an entry does to its reader, it must not lock the player out.
                self.set_aside(collection, name, key)
        return found

    def _keep_damaged(self, damaged: Damaged, warning: Phrase) -> None:
        self.put(SET_ASIDE, damaged.name, damaged)
        self.warn(warning)

    def _write(self, texts: Texts, done: Callable[[bool], object] = lambda _: None) -> None:
        def written(is_stored: bool) -> None:
            if is_stored != self.working and self.storage.access is Access.OURS:
                self.working = is_stored
                self._report(is_stored)
            done(is_stored)

        self.changed = {}
        self.storage.write(texts, written)


def as_text(entries: Entries) -> str:
    return json.dumps({"version": VERSION, "entries": entries}, separators=(",", ":"), check_circular=False)


def entries_in(written: object) -> Entries:
    document.check_version(fields := expect_object(written, "version"), VERSION)
    return expect_object(fields.get("entries"), "entries")
