"""The challenges that were sent and received. A duel is two of them with one id, one each way."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.calendar import is_date
from game.core.game import Game
from game.core.text.parsing import damaged, expect, expect_object, expect_text
from game.play.saved import Score
from game.storage.collection import PLAYER_ID, STAMP, Collection, digest, from_list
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
    match: str = ""  # The id of the try, which joins the past matches when it is finished.
    score: Score | None = None  # Of whoever had to solve it.
    stamp: str = ""
    duel: str = ""  # Version 1 stored no ids, and its codes have none for the players.
    friend_id: str = ""
    own_id: str = ""
    is_answered: bool = False  # The player has had the message with their own try.

    @property
    def name(self) -> str:
        """Replies with neither id nor name are told apart by their scores."""
        whose = (
            self.friend_id or self.friend.casefold() or self.sent and self.score and tuple(self.score) or ""
        )
        return f"{self.duel or self.code.lower()}/{digest((self.sent, whose))}"


def _read(name: str, given: object, games: Sequence[Game]) -> ChallengeEntry:
    match given:
        case [str(code), str(game), bool(sent), str(friend), str(date), str(match), score, str(stamp), *more]:
            entry = ChallengeEntry(code, game, sent, friend, date, match, read_score(score, _KEY), stamp)
        case _:
            raise damaged(_KEY)
    expect(any(each.name == game for each in games) and len(friend) <= MOST_NAME_LETTERS, _KEY)
    expect(max(len(code), len(match)) <= _LONGEST_CODE, _KEY)
    expect((is_date(date) or not date) and STAMP.fullmatch(stamp), _KEY)
    match more:
        case []:
            return entry
        case [duel, friend_id, own_id, bool(is_answered)]:
            return entry._replace(
                duel=expect_text(duel, _KEY, "[0-9a-f]{6}"),
                friend_id=expect_text(friend_id, _KEY, PLAYER_ID),
                own_id=expect_text(own_id, _KEY, PLAYER_ID),
                is_answered=is_answered,
            )
    raise damaged(_KEY)


def _write(entry: ChallengeEntry) -> object:
    return [*entry[:6], entry.score and list(entry.score), entry.stamp, *(entry[8:] if entry.duel else ())]


def _first_try(*copies: ChallengeEntry) -> ChallengeEntry:
    """Two friends cannot agree on which of two tries came first. So with ids, the worse is taken for it."""

    def lateness(entry: ChallengeEntry) -> tuple[bool, list[int], str, str]:
        merit = [-part for part in entry.score.rank] if entry.score and entry.friend_id else []
        return not entry.score, merit, entry.stamp, repr(entry._replace(is_answered=False))

    return min(copies, key=lateness)._replace(is_answered=any(each.is_answered for each in copies))


def _pack(entries: dict[str, ChallengeEntry], games: Sequence[Game]) -> object:
    return {"entries": [_write(entry) for entry in sorted(entries.values(), key=lambda each: each.stamp)]}


CHALLENGES = Collection(
    _KEY,
    _read,
    merge=_first_try,
    write=_write,
    name_of=lambda entry: entry.name,
    pack=_pack,
    unpack=lambda part: from_list(expect_object(part, _KEY).get("entries")),
)
