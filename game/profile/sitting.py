"""A match, and all that is needed to put its players back exactly where they were."""

import re
from collections.abc import Callable
from typing import Any

from game.match import Match
from game.storage import record_format as record
from game.storage.store import expect, is_one_of

MATCH, DAILY, CHALLENGE, PRACTICE, LESSON = KINDS = ("match", "daily", "challenge", "practice", "lesson")
AIDS = ("count", "warn", "marks")

_FIELD = "sitting"
_GUESS = {"code": "[1-8]{4}", "mass": "[A-I][1-9]"}
_ANSWER = {"code": "[*o.]{4}", "mass": "(EMPTY|FULL|OUT)"}


class Sitting:
    def __init__(self, match: Match, seed: int, hiding_seed: int, kind: str = MATCH) -> None:
        self.match = match
        self.id = f"{seed:x}"
        self.kind = kind
        self.date = ""
        self.seed = seed  # Of the computer's guesses.
        self.hiding_seed = hiding_seed
        self.stage = (
            match.stage
        )  # The game or level on the table. It stays there when it ends, until cleared.
        self.draft = ""  # The half-entered row, clue, hole or layout.
        self.crossed = ""  # The symbols crossed off as notes.
        self.aids: list[str] = []
        self.helped = False
        self.own_secret = False  # The person keeps their secret away from the screen, and gives the answers.
        self.asked = ""  # A guess that waits for such an answer.
        self.sheet: list[str] = []  # All of those answers, for as long as they cannot all be true.
        self.owed: list[list[str]] = [[], []]  # By player, moves that a correction put ahead of their turn.

    @property
    def slot(self) -> str:
        """Where it is saved. A lesson is practice too."""
        return f"{PRACTICE if self.kind == LESSON else self.kind}-{self.match.game}"

    @property
    def people(self) -> list[int]:
        """The seats of those who are at the screen."""
        if self.kind == CHALLENGE:
            return [0]
        return [seat for seat, player in enumerate(self.match.players) if not player.computer]

    @property
    def viewer(self) -> int | None:
        """Whose secret may be on the screen: nobody's, when two people share it."""
        return self.people[0] if len(self.people) == 1 else None

    @property
    def ended(self) -> bool:
        return self.match.over or self.match.stage > self.stage

    def clear_table(self) -> None:
        self.stage, self.draft, self.crossed, self.owed = self.match.stage, "", "", [[], []]

    def to_fields(self) -> dict[str, Any]:
        own = {name: value for name, value in vars(self).items() if name != "match"}
        return {**record.to_fields(self.match), _FIELD: own}


def from_fields(fields: Any, seed: int, hiding_seed: int) -> Sitting:
    """Reads any record. The seeds serve one that has none of its own."""
    match = record.from_fields(fields)
    sitting, own = Sitting(match, seed, hiding_seed), match.extras.pop(_FIELD, {})
    expect(isinstance(own, dict), _FIELD)
    guess = _GUESS[match.game]
    told = f"{guess} {_ANSWER[match.game]}"
    checks: dict[str, Callable[[Any], bool]] = {
        "id": lambda value: _is(value, "[0-9a-z-]{1,40}"),
        "kind": lambda value: is_one_of(value, KINDS),
        "date": lambda value: _is(value, "([0-9]{4}-[0-9]{2}-[0-9]{2})?"),
        "seed": lambda value: type(value) is int and value >= 0,
        "hiding_seed": lambda value: type(value) is int and value >= 0,
        "stage": lambda value: is_one_of(value, range(max(match.stage - 1, 0), match.stage + 1)),
        "draft": lambda value: _is(value, "[0-9A-Z*o. -]{0,40}"),
        "crossed": lambda value: _is(value, "[1-8]{0,8}"),
        "aids": lambda value: _all_are(value, "|".join(AIDS)),
        "helped": lambda value: type(value) is bool,
        "own_secret": lambda value: type(value) is bool,
        "asked": lambda value: _is(value, f"({guess})?"),
        "sheet": lambda value: _all_are(value, told),
        "owed": lambda value: (
            isinstance(value, list)
            and len(value) == 2
            and all(_all_are(each, f"{guess}|{told}") for each in value)
        ),
    }
    for name, check in checks.items():
        if name in own:
            expect(check(own[name]), name)
            setattr(sitting, name, own[name])
    return sitting


def _is(value: object, pattern: str) -> bool:
    return isinstance(value, str) and bool(re.fullmatch(pattern, value))


def _all_are(values: object, pattern: str) -> bool:
    return isinstance(values, list) and len(values) <= 81 and all(_is(value, pattern) for value in values)
