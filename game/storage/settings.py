"""The player's preferences, and each game's options as they were last set."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.core.fields import expect, is_one_of
from game.core.game import Choices, Game
from game.core.relay_addresses import MOST_LIST_LETTERS
from game.core.words import LANGUAGES
from game.storage.record_format import MOST_NAME_LETTERS
from game.storage.store import Store

KEY = "settings"


class Settings(NamedTuple):
    choices: Choices  # For the options of all games. They are stored beside the other fields.
    sound: bool = True
    theme: str = "system"
    motion: str = "system"
    pace: str = "normal"
    language: str = "system"
    name: str = ""
    friend_name: str = ""
    relays: str = ""  # Addresses with spaces between them. With none, the build's own are used.

    def to_fields(self) -> dict[str, Any]:
        return {
            "sound": self.sound,
            "theme": self.theme,
            "motion": self.motion,
            "pace": self.pace,
            "language": self.language,
            "name": self.name,
            "friend_name": self.friend_name,
            **({"relays": self.relays} if self.relays else {}),
            **self.choices,
        }

    def changed(self, changes: Choices) -> "Settings":
        choices = {name: changes.get(name, value) for name, value in self.choices.items()}
        general = {name: value for name, value in changes.items() if name not in choices}
        return self._replace(choices=choices, **general)


_TEXTS = {"name": MOST_NAME_LETTERS, "friend_name": MOST_NAME_LETTERS, "relays": MOST_LIST_LETTERS}
_ALLOWED: dict[str, Sequence[Any]] = {
    "sound": (True, False),
    "theme": ("system", "light", "dark"),
    "motion": ("system", "full", "reduced"),
    "pace": ("slow", "normal", "fast", "instant"),
    "language": ("system", *LANGUAGES),
}


def defaults(games: Sequence[Game]) -> Settings:
    return Settings({name: option.default for game in games for name, option in game.options.items()})


def from_fields(fields: dict[str, Any], games: Sequence[Game]) -> Settings:
    allowed = _ALLOWED | {name: option.allowed for game in games for name, option in game.options.items()}
    given = {name: value for name, value in fields.items() if name in allowed or name in _TEXTS}
    for name, value in given.items():
        if name in _TEXTS:
            expect(isinstance(value, str) and len(value) <= _TEXTS[name], name)
        else:
            expect(is_one_of(value, allowed[name]), name)
    return defaults(games).changed(given)


def load(store: Store, games: Sequence[Game]) -> Settings:
    return store.load(KEY, lambda fields: from_fields(fields, games)) or defaults(games)


def change(store: Store, games: Sequence[Game], changes: Choices) -> Settings:
    """Starts from what is stored, so that another tab's changes stand."""
    settings = load(store, games).changed(changes)
    store.save(KEY, settings.to_fields())
    return settings
