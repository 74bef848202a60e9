"""The challenges that were sent and received."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.calendar import is_date
from game.core.game import Game
from game.core.text.parsing import damaged, expect, expect_object
from game.play.saved import Score
from game.storage.collection import STAMP, Collection, digest, from_list
from game.storage.record_format import MOST_NAME_LETTERS
from game.storage.save_format import read_score

_KEY = "challenges"
_LONGEST_CODE = 200


class ChallengeEntry(NamedTuple):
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
        return f"{self.code.lower()}/{digest((self.sent, whose))}"


def _read(name: str, given: object, games: Sequence[Game]) -> ChallengeEntry:
    match given:
        case [str(code), str(game), bool(sent), str(friend), str(date), str(match), score, str(stamp)]:
            entry = ChallengeEntry(code, game, sent, friend, date, match, read_score(score, _KEY), stamp)
        case _:
            raise damaged(_KEY)
    expect(any(each.name == game for each in games) and len(friend) <= MOST_NAME_LETTERS, _KEY)
    expect(max(len(code), len(match)) <= _LONGEST_CODE, _KEY)
    expect((is_date(date) or not date) and STAMP.fullmatch(stamp), _KEY)
    return entry


def _write(entry: ChallengeEntry) -> object:
    return [*entry[:6], entry.score and list(entry.score), entry.stamp]


def _first_scored(*copies: ChallengeEntry) -> ChallengeEntry:
    return min(copies, key=lambda each: (not each.score, each.stamp, repr(each)))


def _pack(entries: dict[str, ChallengeEntry], games: Sequence[Game]) -> object:
    return {"entries": [_write(entry) for entry in sorted(entries.values(), key=lambda each: each.stamp)]}


CHALLENGES = Collection(
    _KEY,
    _read,
    merge=_first_scored,
    write=_write,
    name_of=lambda entry: entry.name,
    pack=_pack,
    unpack=lambda part: from_list(expect_object(part, _KEY).get("entries")),
)
