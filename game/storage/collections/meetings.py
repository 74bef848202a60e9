"""Who sat at each table on two devices. Its matches are among the results, by the table's id and a number."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.game import Game
from game.core.text.parsing import expect, expect_int, expect_list, expect_text
from game.storage.collection import PLAYER_ID, STAMP, Collection
from game.storage.record_format import MOST_NAME_LETTERS

TABLE_ID = "r[0-9a-f]{8}"
MOST_MATCHES = 9999

_KEY = "meetings"


class Meeting(NamedTuple):
    matches: int  # How many were begun.
    friend_id: str  # Version 1 had none.
    stamp: str
    friend: str


def _read(table: str, given: object, games: Sequence[Game]) -> Meeting:
    expect_text(table, _KEY, TABLE_ID)
    matches, friend_id, stamp, friend = expect_list(given, _KEY)
    expect(len(name := expect_text(friend, _KEY)) <= MOST_NAME_LETTERS, _KEY)
    count = expect_int(matches, _KEY, most=MOST_MATCHES)
    return Meeting(count, expect_text(friend_id, _KEY, PLAYER_ID), expect_text(stamp, _KEY, STAMP), name)


MEETINGS = Collection(
    _KEY,
    _read,
    merge=max,
    write=list,
    examples={
        "r0eaaaae0": [Meeting(1, "", "2026-12-25", "Bo"), Meeting(2, "0c0ffee0", "2026-12-26T09:30:00", "")]
    },
)
