"""Another copy of a profile, read entry by entry from an export's parts or from stored texts."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from game.core.game import Game
from game.core.jobs import Job, Meter
from game.core.text.parsing import Fields
from game.core.text.phrases import Refusal
from game.storage import collections, document, save_format
from game.storage.collection import SET_ASIDE, Collection, Damaged, Value
from game.storage.collections.matches import StoredMatch, as_stored
from game.storage.profile import Profile
from game.storage.store import as_text, entries_in

_ENTRIES_A_STEP = 100


class ProfileCopy:
    def __init__(self, games: Sequence[Game], meter: Meter | None = None) -> None:
        self._games, self._meter = games, meter or Meter()
        self._values: dict[str, dict[str, Any]] = {each.key: {} for each in collections.ALL}
        self.damaged: list[str] = []  # Where each piece of damage was found.

    def of(self, collection: Collection[Value]) -> dict[str, Value]:
        return self._values[collection.key]

    def reading_parts(self, parts: Fields) -> Job[None]:
        for collection in collections.EXPORTED:
            if (part := _at(parts, collection.export_path)) is not None:
                try:
                    yield from self.reading(collection, collection.unpack(part))
                except (Refusal, LookupError, TypeError):
                    self.set_aside(collection.export_path, json.dumps(part))

    def reading_groups(self, texts: Mapping[str, str]) -> Job[None]:
        """As the store writes them."""
        for key, text in texts.items():
            try:
                entries = entries_in((yield from document.parsing(text, 2)))
                yield from self.reading(collections.of_key(key), entries.items())
            except (Refusal, KeyError):
                self.set_aside(key, text)

    def reading(self, collection: Collection[Value], entries: Iterable[tuple[str, object]]) -> Job[None]:
        listed, values = list(entries), self.of(collection)
        read, name_of = collection.read, collection.name_of
        for start in self._meter.through(range(0, len(listed), _ENTRIES_A_STEP), 0.1):
            for name, written in listed[start : start + _ENTRIES_A_STEP]:
                try:
                    value = read(name, written, self._games)
                except Exception:  # Whatever an entry does to its reader, it costs only itself.
                    self.set_aside(f"{collection.key}:{name}", as_text({name: written}))
                    continue
                own = name_of(value) if name_of else name
                values[own] = collection.merge(values[own], value) if own in values else value
            yield

    def checking_matches(
        self, profile: Profile, collection: Collection[StoredMatch], in_outline: bool = False
    ) -> Job[None]:
        """Plays each new match again, and sets aside those that cannot be played.

        With `in_outline` the moves wait until the match is opened, unless it could replace a stored one.
        """
        matches = self.of(collection)
        for name, match in self._meter.through(list(matches.items()), 0.2):
            yield
            if match == (kept := profile.store.get(collection, name)):
                continue
            try:
                if in_outline and (not kept or match.plays_as(kept)):
                    profile.check_outline(match)
                else:
                    saved = yield from profile.checking(collection, match)
                    matches[name] = as_stored(saved) if match.note(save_format.SEAL) else match
            except Refusal:
                self.set_aside(f"{collection.key}:{name}", as_text({name: matches.pop(name).fields}))

    def add(self, collection: Collection[Value], name: str, value: Value) -> None:
        values = self.of(collection)
        values[name] = collection.merge(values[name], value) if name in values else value

    def set_aside(self, key: str, text: str) -> None:
        damaged = Damaged(key, text)
        self.add(SET_ASIDE, damaged.name, damaged)
        self.damaged.append(key)


def _at(parts: object, path: str) -> object:
    for name in path.split("."):
        parts = parts.get(name) if isinstance(parts, dict) else parts
    return parts
