"""Notes each challenge that is sent or received, and knows it again when it comes back."""

from collections.abc import Sequence

from game.core.game import Game, Solo
from game.play.saved import Score
from game.sharing import codes
from game.storage.collection import digest, stamp_after
from game.storage.collections.challenges import CHALLENGES, ChallengeEntry
from game.storage.store import Store


def code_of(game: Game, solo: Solo) -> str:
    """Of its secret alone."""
    return codes.write(codes.Challenge(game, Solo(solo.rules, solo.secret)))


def duel_of(first: ChallengeEntry) -> str:
    """Its id. Where the codes had none, one is made from the duel's first challenge."""
    return first.duel or digest((first.code, first.sent))[: codes.DUEL_DIGITS]


def duel_ended_by(second: ChallengeEntry, to_beat: Score, entries: Sequence[ChallengeEntry]) -> str:
    """The id of a duel that version 1 began. Only the score to beat tells which challenge was its first."""
    second = known(entries, second) or second
    firsts = (
        each
        for each in reversed(entries)
        if (each.game, each.sent, each.score, each.duel) == (second.game, not second.sent, to_beat, "")
        and each.friend.casefold() == second.friend.casefold()
    )
    return second.duel or duel_of(next(firsts, second))


def entries_in(store: Store) -> list[ChallengeEntry]:
    """The oldest first. An older copy may have brought back a sending that has been answered."""
    entries = sorted(store.load(CHALLENGES).values(), key=lambda entry: (entry.stamp, entry.name))
    scored = [entry for entry in entries if entry.score]
    answered = {*map(_sending, scored), *(_sending(entry._replace(friend="")) for entry in scored)}
    return [each for each in entries if each.score or _sending(each) not in answered]


def _sending(entry: ChallengeEntry) -> tuple[str, bool, str]:
    if entry.own_id:
        return entry.duel, entry.sent, "" if entry.sent else entry.friend_id
    return entry.code, entry.sent, entry.friend.casefold()


def known(entries: Sequence[ChallengeEntry], new: ChallengeEntry) -> ChallengeEntry | None:
    alike = [each for each in reversed(entries) if each.sent == new.sent and _closeness(each, new)]
    return max(alike, key=lambda each: _closeness(each, new), default=None)


def note(store: Store, new: ChallengeEntry) -> ChallengeEntry:
    """Returns the entry that stands, as a first try does. A reply replaces the sending that it answers."""
    entries = entries_in(store)
    old = known(entries, new)
    if not old:
        stamp = stamp_after(entries[-1].stamp if entries else "", new.stamp or new.date)
        new = new._replace(duel=duel_of(new), stamp=stamp)
    elif new.score and (not old.score or new.friend_id):
        is_somebody_else = old.friend_id not in ("", new.friend_id)
        friend = new.friend or ("" if is_somebody_else else old.friend)
        new = new._replace(friend=friend, date=old.date, stamp=old.stamp, duel=new.duel or old.duel)
    else:
        new = old._replace(friend=new.friend or old.friend) if old.friend_id else old
    with store.batch():
        if old and old.name != new.name:
            store.remove(CHALLENGES, old.name)
        elif old:
            new = CHALLENGES.merge(old, new)._replace(friend=new.friend)
        store.put(CHALLENGES, new.name, new)
    return new


def _closeness(old: ChallengeEntry, new: ChallengeEntry) -> int:
    """How surely two entries are one challenge. With 0 they are two."""
    if old.own_id or new.own_id:
        if old.duel != new.duel:
            return 0
        return 2 if old.friend_id == new.friend_id else int(new.sent and not old.score)
    # With no ids, only the secret and the names can tell.
    if old.code != new.code:
        return 0
    if old.friend.casefold() == new.friend.casefold():
        are_two_strangers = new.sent and not new.friend and old.score and new.score and old.score != new.score
        return 0 if are_two_strangers else 3
    if new.score and old.score:
        return 2 * (old.match == new.match and not (old.friend and new.friend))
    if new.score:
        return int(new.sent or not (old.friend and new.friend))
    return int(not (old.friend and new.friend))
