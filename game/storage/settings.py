"""The player's preferences, and the last set-up of each game against the computer."""

from typing import Any, NamedTuple

from game.code import rules as code
from game.core.words import LANGUAGES
from game.mass import rules as mass
from game.match import COMPUTERS
from game.storage.record_format import MOST_NAME_LETTERS
from game.storage.store import Store, expect, is_one_of

KEY = "settings"
SERIES = 0  # The "level" that stands for all four in turn.
FRIEND = "friend"


class Settings(NamedTuple):
    sound: bool = True
    theme: str = "system"
    motion: str = "system"
    pace: str = "normal"
    symbols: str = "numbers"
    language: str = "system"
    name: str = ""
    friend_name: str = ""

    code_opponent: str = "easy"
    guesses: int = 10
    games: int = 2
    clues: str = "counts"
    breaks_first: bool = True
    code_in_head: bool = False

    mass_opponent: str = "easy"
    level: int = 2
    seat: int = 0
    guesses_first: bool = True
    real_board: bool = False


_CHOICES = {
    "theme": ("system", "light", "dark"),
    "motion": ("system", "full", "reduced"),
    "pace": ("slow", "normal", "fast", "instant"),
    "symbols": ("numbers", "letters", "pegs"),
    "language": ("system", *LANGUAGES),
    "code_opponent": COMPUTERS,
    "guesses": code.GUESS_LIMITS,
    "games": range(1, code.MOST_GAMES + 1),
    "clues": code.CLUE_KINDS,
    "mass_opponent": COMPUTERS,
    "level": (*mass.LEVELS, SERIES),
    "seat": (0, 1),
}


def from_fields(fields: dict[str, Any]) -> Settings:
    given = {name: fields[name] for name in Settings._fields if name in fields}
    for name, value in given.items():
        if name.endswith("name"):
            expect(isinstance(value, str) and len(value) <= MOST_NAME_LETTERS, name)
        else:
            expect(is_one_of(value, _CHOICES.get(name, (True, False))), name)
    return Settings(**given)


def load(store: Store) -> Settings:
    return store.load(KEY, from_fields) or Settings()


def change(store: Store, **changes: Any) -> Settings:
    """Starts from what is stored, so that another tab's changes stand."""
    settings = load(store)._replace(**changes)
    store.save(KEY, settings._asdict())
    return settings
