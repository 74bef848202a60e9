"""The challenges that were sent and received."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.core.calendar import is_date
from game.core.game import Game
from game.core.text.parsing import expect, has_types
from game.play.saved import Score
from game.storage import identity
from game.storage.collection import Collection, Entries, Part, from_list
from game.storage.record_format import MOST_NAME_LETTERS
from game.storage.save_format import read_score

_KEY = "challenges"
_MOST_LETTERS = 200


class Entry(NamedTuple):
    code: str  # The same for every sending of one secret.
    game: str
    sent: bool
    friend: str  # Empty if no name is known.
    date: str
    match: str = ""  # The id of the finished try among the past matches.
    score: Score | None = None  # Of whoever had to solve it.
    stamp: str = ""

    @property
    def name(self) -> str:
        """Replies with no name are told apart by their scores."""
        whose = self.friend.casefold() or self.sent and self.score and tuple(self.score) or ""
        return f"{self.code.lower()}/{identity.digest((self.sent, whose))}"


def _read(name: str, given: Any, games: Sequence[Game]) -> Entry:
    expect(has_types(given[:6] + given[7:], [str, str, bool, str, str, str, str]), _KEY)
    entry = Entry(*given)._replace(score=read_score(given[6], _KEY))
    expect(any(game.name == entry.game for game in games) and len(entry.friend) <= MOST_NAME_LETTERS, _KEY)
    expect(max(len(entry.code), len(entry.match)) <= _MOST_LETTERS, _KEY)
    expect((is_date(entry.date) or not entry.date) and identity.STAMP.fullmatch(entry.stamp), _KEY)
    return entry


def _write(entry: Entry) -> Any:
    return [*entry[:6], entry.score and list(entry.score), entry.stamp]


def _first_scored(*copies: Entry) -> Entry:
    return min(copies, key=lambda each: (not each.score, each.stamp, repr(each)))


def _pack(entries: Entries, games: Sequence[Game]) -> Any:
    return {"entries": [entries[name] for name in sorted(entries, key=lambda name: (entries[name][7], name))]}


CHALLENGES = Collection(
    _KEY,
    _read,
    _write,
    _first_scored,
    Part(_KEY, _pack, lambda part: from_list(part["entries"])),
    name_of=lambda entry: entry.name,
)
