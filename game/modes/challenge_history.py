"""Notes each challenge under its friend, and works out the running score with each."""

from collections.abc import Sequence
from typing import NamedTuple

from game.storage.collection import stamp_after
from game.storage.collections.challenges import CHALLENGES, ChallengeEntry
from game.storage.store import Store


class Rivalry(NamedTuple):
    friend: str
    own: int  # Rounds won.
    theirs: int
    entries: list[ChallengeEntry]  # The oldest first.


def entries_in(store: Store) -> list[ChallengeEntry]:
    """The oldest first. An older copy may have brought back a sending to nobody that has been answered."""
    entries = sorted(store.load(CHALLENGES).values(), key=lambda entry: (entry.stamp, entry.name))
    answered = {(entry.code, entry.sent) for entry in entries if entry.score}
    return [each for each in entries if each.score or each.friend or (each.code, each.sent) not in answered]


def note(store: Store, new: ChallengeEntry) -> None:
    """A friend's first score stands. The name that comes with a score replaces the one it was sent to."""
    entries = entries_in(store)
    alike = [
        each for each in entries if (each.code, each.sent) == (new.code, new.sent) and _closeness(each, new)
    ]
    old = max(reversed(alike), key=lambda each: _closeness(each, new), default=None)
    with store.batch():
        if not old:
            latest = entries[-1].stamp if entries else ""
            store.add(CHALLENGES, new.name, new._replace(stamp=stamp_after(latest, new.date)))
        elif new.score and not old.score:
            new = new._replace(friend=new.friend or old.friend, date=old.date, stamp=old.stamp)
            store.remove(CHALLENGES, old.name)
            store.add(CHALLENGES, new.name, new)


def _closeness(old: ChallengeEntry, new: ChallengeEntry) -> int:
    """How surely two entries for one secret are one challenge. With 0 they are two."""
    if old.friend.casefold() == new.friend.casefold():
        are_two_strangers = new.sent and not new.friend and old.score and new.score and old.score != new.score
        return 0 if are_two_strangers else 3
    if new.score and old.score:
        return 2 * (old.match == new.match and not (old.friend and new.friend))
    if new.score:
        return int(new.sent or not (old.friend and new.friend))
    return int(not new.friend)


def by_friend(entries: Sequence[ChallengeEntry]) -> list[Rivalry]:
    """The friend of the latest challenge first."""
    grouped: dict[str, list[ChallengeEntry]] = {}
    for entry in entries:
        name = entry.friend.casefold()
        grouped[name] = [*grouped.pop(name, ()), entry]
    return [_rivalry(each) for each in reversed(grouped.values())]


def with_friend(entries: Sequence[ChallengeEntry], friend: str) -> Rivalry | None:
    return next((each for each in by_friend(entries) if each.friend.casefold() == friend.casefold()), None)


def _rivalry(entries: list[ChallengeEntry]) -> Rivalry:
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
