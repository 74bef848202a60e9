"""The player's preferences, and each game's options as they were last set."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.core.game import Choices, Game
from game.core.relay_addresses import MOST_LIST_LETTERS
from game.core.text.parsing import damaged, expect, expect_text, is_one_of
from game.core.text.translation import LANGUAGES
from game.storage.collection import STAMP, Collection, from_object, stamp_after
from game.storage.record_format import MOST_NAME_LETTERS
from game.storage.store import Store

FOR_A_FRIEND = "friend."  # Before an option's name.


class Settings(NamedTuple):
    choices: Choices  # For the options of all games, and the rules that were chosen for a friend.
    sound: bool = True
    theme: str = "system"
    motion: str = "system"
    pace: str = "normal"
    language: str = "system"
    fills: bool = True  # On a trail, trivial steps fill themselves in.
    name: str = ""
    friend_name: str = ""
    relays: str = ""  # Addresses with spaces between them. With none, the build's own are used.

    def to_fields(self) -> dict[str, object]:
        general = {name: value for name, value in self._asdict().items() if name != "choices"}
        return {**general, **self.choices}

    def changed(self, changes: Choices) -> "Settings":
        general = {name: value for name, value in changes.items() if name in self._fields}
        choices = {name: value for name, value in changes.items() if name not in general}
        return self._replace(choices={**self.choices, **choices}, **general)

    def with_a_friend(self) -> "Settings":
        """Until rules are chosen for a friend, they are those against the computer."""
        return self.changed(
            {name: self.choices.get(FOR_A_FRIEND + name, value) for name, value in self.choices.items()}
        )


_TEXTS = {"name": MOST_NAME_LETTERS, "friend_name": MOST_NAME_LETTERS, "relays": MOST_LIST_LETTERS}
_ALLOWED: dict[str, Sequence[object]] = {
    "sound": (True, False),
    "fills": (True, False),
    "theme": ("system", "light", "dark"),
    "motion": ("system", "full", "reduced"),
    "pace": ("slow", "normal", "fast", "instant"),
    "language": ("system", *LANGUAGES),
}


def defaults(games: Sequence[Game]) -> Settings:
    return Settings({name: option.default for game in games for name, option in game.options.items()})


def _read(name: str, entry: object, games: Sequence[Game]) -> tuple[str, object]:
    if not isinstance(entry, Iterable):
        raise damaged(name)
    stamp, value = entry
    options = {key: option.allowed for game in games for key, option in game.options.items()}
    if name in _TEXTS:
        expect(isinstance(value, str) and len(value) <= _TEXTS[name], name)
    else:
        expect(is_one_of(value, _ALLOWED.get(name, options.get(name.removeprefix(FOR_A_FRIEND), ()))), name)
    return expect_text(stamp, name, STAMP), value


def _pack(entries: dict[str, tuple[str, object]], games: Sequence[Game]) -> object:
    return defaults(games).to_fields() | {name: value for name, (_, value) in entries.items()}


# Each choice is stored with when it was made. A file does not say, so its choices are the older ones.
SETTINGS: Collection[tuple[str, object]] = Collection(
    "settings",
    _read,
    merge=lambda *copies: max(copies, key=lambda entry: (entry[0], repr(entry[1]))),
    write=list,
    pack=_pack,
    unpack=lambda part: ((name, ["", value]) for name, value in from_object(part)),
)


def load(store: Store) -> Settings:
    return defaults(store.games).changed({name: value for name, (_, value) in store.load(SETTINGS).items()})


def change(store: Store, changes: Choices, now: str) -> None:
    with store.batch():
        for name, value in changes.items():
            stamp, _ = store.get(SETTINGS, name) or ("", None)
            store.put(SETTINGS, name, (stamp_after(stamp, now), value))
