"""The latest finished matches. Keys are numbered in the order of play, since a clock may be set back."""

from collections.abc import Callable, Iterable

from game.core.thinking import Thinking, finish
from game.play.saved import SavedMatch
from game.storage import identity, save_format
from game.storage.record_format import move_texts
from game.storage.store import Store

PREFIX = "past:"
MOST_MATCHES = 200
MOST_LETTERS = 1_500_000


class Past:
    def __init__(self, store: Store, loading: Callable[[str], Thinking[SavedMatch | None]]) -> None:
        self._store, self.loading = store, loading

    def latest_first(self) -> list[str]:
        """Their keys."""
        return self._keys_and_copies()[0]

    def is_latest(self, saved: SavedMatch) -> bool:
        return [id_of(key) for key in self.latest_first()[:1]] == [saved.id]

    def get(self, key: str) -> SavedMatch | None:
        return finish(self.loading(key))

    def by_id(self, match_id: str) -> SavedMatch | None:
        return next((way for way in self.ways(match_id) if way.id == match_id), None)

    def ways(self, match_id: str) -> list[SavedMatch]:
        """Each way in which that match was played out, the latest first."""
        root = identity.root(match_id)
        return list(
            filter(None, (self.get(key) for key in self.latest_first() if identity.root(id_of(key)) == root))
        )

    def add(self, saved: SavedMatch) -> SavedMatch:
        """As the latest, unless it is there already. Returns it with the id that it is kept under."""
        moves, ways = move_texts(saved.record), self.ways(saved.id)
        same = next((way for way in ways if move_texts(way.record) == moves), None)
        if same and not same.imported:
            return same
        if same:
            saved = saved._replace(id=same.id)
        elif any(way.id == saved.id for way in ways):
            saved = saved._replace(id=identity.of_other_way(saved.id, moves))
        before = self.latest_first()
        key = key_of(max(map(number_of, before), default=0) + 1, saved.id)
        self._store.save(key, save_format.to_fields(save_format.without_long_extras(saved)))
        keys, copies = self._keys_and_copies()
        imported = [old for old in before if same and id_of(old) == same.id]
        keys = [each for each in keys if each not in imported]
        kept = how_many_fit(len(self._store.read(each) or "") for each in keys)
        for old in (*copies, *imported, *keys[kept:]):
            self._store.write(old, None)
        return saved

    def remove(self, match_id: str) -> None:
        for key in self._store.names(PREFIX):
            if id_of(key) == match_id:
                self._store.write(key, None)

    def _keys_and_copies(self) -> tuple[list[str], list[str]]:
        """A match is under two keys if an import was cut off while moving it, or two tabs put it back."""
        keys: list[str] = []
        copies: list[str] = []
        by_id: dict[str, str] = {}
        for key in reversed(self._store.names(PREFIX)):
            later = by_id.setdefault(id_of(key), key)
            is_copy = later != key and self._store.read(later) == self._store.read(key)
            (copies if is_copy else keys).append(key)
        return keys, copies


def how_many_fit(sizes: Iterable[int]) -> int:
    """Of matches with so many letters, the latest first. That one always does."""
    count = letters = 0
    for size in sizes:
        letters += size
        if count and (count == MOST_MATCHES or letters > MOST_LETTERS):
            break
        count += 1
    return count


def key_of(number: int, match_id: str) -> str:
    return f"{PREFIX}{number:08}:{match_id}"


def id_of(key: str) -> str:
    return key.rpartition(":")[2]


def number_of(key: str) -> int:
    return int(digits) if (digits := key.split(":")[1]).isdecimal() else 0
