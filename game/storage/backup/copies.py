"""Another copy of a profile, read entry by entry from an export's parts or from stored texts."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from game.core.game import Game
from game.core.jobs import Job, Meter, in_steps
from game.core.text.phrases import Refusal
from game.storage import collections, document, sealing
from game.storage.collection import SET_ASIDE, Collection, Damaged
from game.storage.collections.matches import PAST, StoredMatch, filed
from game.storage.profile import Profile
from game.storage.store import as_text, entries_in

ENTRIES_A_STEP = 100


class Copy:
    def __init__(self, games: Sequence[Game], meter: Meter | None = None) -> None:
        self._games, self._meter = games, meter or Meter()
        self.values: dict[str, dict[str, Any]] = {each.key: {} for each in collections.ALL}
        self.damaged: list[str] = []  # Where each piece of damage was found.

    def reading_parts(self, parts: dict[str, Any]) -> Job[None]:
        for collection in collections.ALL:
            if collection.exported and (part := _at(parts, collection.exported.path)) is not None:
                try:
                    yield from self.reading(collection, collection.exported.unpack(part))
                except (Refusal, LookupError, TypeError):
                    self.set_aside(collection.exported.path, json.dumps(part))

    def reading_groups(self, texts: Mapping[str, str]) -> Job[None]:
        """As the store writes them."""
        for key, text in texts.items():
            try:
                entries = entries_in((yield from document.parsing(text, 2)))
                yield from self.reading(collections.of_key(key), entries.items())
            except (Refusal, KeyError):
                self.set_aside(key, text)

    def reading(self, collection: Collection[Any], entries: Iterable[tuple[str, Any]]) -> Job[None]:
        def read(entry: tuple[str, Any]) -> None:
            name, written = entry
            try:
                value = collection.read(name, written, self._games)
            except Exception:  # Whatever an entry does to its reader, it costs only itself.
                self.set_aside(f"{collection.key}:{name}", as_text({name: written}))
            else:
                self.add(collection, collection.name_of(value) if collection.name_of else name, value)

        yield from in_steps(read, list(entries), ENTRIES_A_STEP, self._meter, 0.1)

    def sifting(self, profile: Profile, *of_matches: Collection[StoredMatch]) -> Job[None]:
        """Plays each new match again, and sets aside those that cannot be played."""
        for collection in of_matches:
            matches = self.values[collection.key]
            for name, match in self._meter.through(list(matches.items()), 0.6 if collection is PAST else 0.1):
                is_new = match != profile.store.get(collection, name)
                saved = (yield from profile.checking(collection, match)) if is_new else None
                if is_new and not saved:
                    self.set_aside(f"{collection.key}:{name}", as_text({name: matches.pop(name).fields}))
                elif saved and match.note(sealing.NOTE):
                    matches[name] = filed(saved)
                yield

    def add(self, collection: Collection[Any], name: str, value: Any) -> None:
        values = self.values[collection.key]
        values[name] = collection.merge(values[name], value) if name in values else value

    def set_aside(self, key: str, text: str) -> None:
        damaged = Damaged(key, text)
        self.add(SET_ASIDE, damaged.name, damaged)
        self.damaged.append(key)


def _at(parts: Any, path: str) -> Any:
    for name in path.split("."):
        parts = parts.get(name) if isinstance(parts, dict) else parts
    return parts
