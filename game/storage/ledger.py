"""The challenges that were sent and received, and the running score with each friend."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from game.core.fields import expect
from game.core.game import Game
from game.core.thinking import Thinking, finish, in_steps
from game.play.saved import Score
from game.storage.days import read_score
from game.storage.record_format import MOST_NAME_LETTERS
from game.storage.store import Store

KEY = "challenges"
MOST_ENTRIES = 1000

_MOST_LETTERS = 200
_ENTRIES_A_STEP = 200


class Entry(NamedTuple):
    code: str  # The same for every sending of one secret.
    game: str
    sent: bool
    friend: str  # Empty if no name is known.
    date: str
    match: str = ""  # The id of the finished try among the past matches.
    score: Score | None = None  # Of whoever had to solve it.


class Rivalry(NamedTuple):
    friend: str
    own: int  # Rounds won.
    theirs: int
    entries: list[Entry]  # The oldest first.


def to_fields(entries: Sequence[Entry]) -> dict[str, Any]:
    return {"entries": entries[-MOST_ENTRIES:]}


def reading(fields: Any, games: Sequence[Game]) -> Thinking[list[Entry]]:
    def read_entry(given: Any) -> Entry:
        expect(isinstance(given, list) and len(given) == len(Entry._fields), KEY)
        expect(list(map(type, given[:-1])) == [str, str, bool, str, str, str], KEY)
        entry = Entry(*given)._replace(score=read_score(given[-1], KEY))
        expect(any(game.name == entry.game for game in games) and len(entry.friend) <= MOST_NAME_LETTERS, KEY)
        expect(max(len(entry.code), len(entry.date), len(entry.match)) <= _MOST_LETTERS, KEY)
        return entry

    expect(isinstance(fields, dict) and isinstance(fields.get("entries"), list), KEY)
    expect(len(fields["entries"]) <= MOST_ENTRIES, KEY)
    return (yield from in_steps(read_entry, fields["entries"], _ENTRIES_A_STEP))


def loading(store: Store, games: Sequence[Game]) -> Thinking[list[Entry]]:
    return (yield from store.loading(KEY, lambda fields: reading(fields, games))) or []


def add(store: Store, games: Sequence[Game], new: Iterable[Entry]) -> None:
    own = finish(loading(store, games))
    if (entries := merged(own, new)) != own:
        store.save(KEY, to_fields(entries))


def merged(own: Sequence[Entry], new: Iterable[Entry]) -> list[Entry]:
    """A friend's first score stands. The name that comes with a score replaces the one it was sent to."""
    entries = list(own)
    places: dict[tuple[str, bool], list[int]] = {}
    for place, entry in enumerate(entries):
        places.setdefault((entry.code, entry.sent), []).append(place)
    for entry in new:
        alike = places.setdefault((entry.code, entry.sent), [])
        closeness, place = max(((_closeness(entries[at], entry), at) for at in alike), default=(0, 0))
        if not closeness:
            alike.append(len(entries))
            entries.append(entry)
        elif entry.score and not entries[place].score:
            old = entries[place]
            entries[place] = entry._replace(friend=entry.friend or old.friend, date=old.date)
    return sorted(entries, key=lambda entry: entry.date)


def _closeness(old: Entry, new: Entry) -> int:
    """How surely two entries for one secret are one challenge. With 0 they are two."""
    if old.friend.casefold() == new.friend.casefold():
        are_two_strangers = new.sent and not new.friend and old.score and new.score and old.score != new.score
        return 0 if are_two_strangers else 3
    if new.score and old.score:
        return 2 * (old.match == new.match and not (old.friend and new.friend))
    if new.score:
        return int(new.sent or not (old.friend and new.friend))
    return int(not new.friend)


def rivalries(entries: Sequence[Entry]) -> list[Rivalry]:
    """The friend of the latest challenge first."""
    by_friend: dict[str, list[Entry]] = {}
    for entry in entries:
        name = entry.friend.casefold()
        by_friend[name] = [*by_friend.pop(name, ()), entry]
    return [_rivalry(each) for each in reversed(by_friend.values())]


def rivalry_with(entries: Sequence[Entry], friend: str) -> Rivalry | None:
    return next((each for each in rivalries(entries) if each.friend.casefold() == friend.casefold()), None)


def _rivalry(entries: list[Entry]) -> Rivalry:
    """A round is one finished challenge of a game each way, paired in their order."""
    own = theirs = 0
    for game in {entry.game for entry in entries}:
        received, sent = (
            [each.score.rank for each in entries if each.score and (each.game, each.sent) == (game, way)]
            for way in (False, True)
        )
        own += sum(mine < other for mine, other in zip(received, sent, strict=False))
        theirs += sum(mine > other for mine, other in zip(received, sent, strict=False))
    return Rivalry(entries[-1].friend, own, theirs, entries)
