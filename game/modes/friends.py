"""The people whom the player has played apart, each with one running score over duels and tables."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from game.core.jobs import Job
from game.core.text.translation import tr
from game.modes import challenge_history
from game.play import names
from game.play.saved import SavedMatch
from game.sharing import signatures
from game.storage.collections.challenges import ChallengeEntry
from game.storage.collections.meetings import MEETINGS, MOST_MATCHES, TABLE_ID, Meeting
from game.storage.collections.results import DRAWN, LOST, RESULTS, WON, ResultLine
from game.storage.profile import Profile

_TABLE_MATCH = re.compile(f"({TABLE_ID})-([0-9]{{1,4}})")


class Pair(NamedTuple):
    """A duel, or as much of one as there is."""

    received: ChallengeEntry | None = None  # It has the player's own try.
    sent: ChallengeEntry | None = None

    @property
    def entries(self) -> list[ChallengeEntry]:
        return sorted(filter(None, self), key=lambda entry: entry.stamp)

    @property
    def has_id(self) -> bool:
        """Or else its two challenges may have had nothing to do with each other."""
        return any(entry.duel for entry in self.entries)

    @property
    def outcome(self) -> str:
        """For the player. A challenge that went only one way has none."""
        own, theirs = (entry and entry.score for entry in self)
        if not own or not theirs:
            return ""
        return DRAWN if own.rank == theirs.rank else WON if own.rank < theirs.rank else LOST


class Friend(NamedTuple):
    id: str  # Empty for somebody who is known only by name.
    name: str
    label: str  # Their name on the screen, which no other friend has.
    pairs: list[Pair]  # The oldest first.
    meetings: dict[str, Meeting]

    def is_same_as(self, other: "Friend") -> bool:
        return self.id == other.id and (bool(self.id) or self.name == other.name)

    def results(self, profile: Profile) -> list[ResultLine]:
        """Of the matches at their tables."""
        ids = (f"{table}-{number}" for table, each in self.meetings.items() for number in range(each.matches))
        endings = (profile.store.under(RESULTS, match_id).values() for match_id in ids)
        return [max(lines, key=lambda line: line.stamp) for lines in endings if lines]

    def score(self, profile: Profile) -> tuple[int, int]:
        """The player's wins, and the friend's."""
        outcomes = Counter(pair.outcome for pair in self.pairs)
        outcomes.update(line.summary.outcome for line in self.results(profile))
        return outcomes[WON], outcomes[LOST]


def label_of(name: str) -> str:
    return names.shortened(name) or tr("Friend")


def standing(name: str, score: tuple[int, int]) -> str:
    return tr("Wins: you {own}, {name} {theirs}.", own=score[0], name=name, theirs=score[1])


def everybody(profile: Profile) -> list[Friend]:
    """The latest first. A challenge for nobody in particular belongs to none until it is answered."""
    entries = [each for each in challenge_history.entries_in(profile.store) if not is_open_to_all(each)]
    meetings = profile.store.load(MEETINGS)
    contacts: list[ChallengeEntry | Meeting] = [*entries, *meetings.values()]
    contacts.sort(key=lambda each: each.stamp)
    ids_by_name = {
        each.friend.casefold(): each.friend_id for each in contacts[::-1] if each.friend and each.friend_id
    }

    def whose(contact: ChallengeEntry | Meeting) -> tuple[str, str]:
        """What came with no id goes to the first friend who had its name."""
        friend_id = contact.friend_id or ids_by_name.get(contact.friend.casefold(), "")
        return friend_id, "" if friend_id else contact.friend.casefold()

    grouped: dict[tuple[str, str], list[ChallengeEntry | Meeting]] = {}
    for contact in contacts:
        grouped.setdefault(whose(contact), []).append(contact)
    friends, namesakes = [], Counter[str]()
    for key, own in grouped.items():
        name = signatures.tidied(next((each.friend for each in reversed(own) if each.friend), ""))
        label = label_of(name)
        namesakes[label] += 1
        label += f" ({namesakes[label]})" * (namesakes[label] > 1)
        pairs = _paired([each for each in own if isinstance(each, ChallengeEntry)])
        tables = {table: each for table, each in meetings.items() if whose(each) == key}
        friends.append((own[-1].stamp, Friend(key[0], name, label, pairs, tables)))
    return [friend for _, friend in sorted(friends, key=lambda each: each[0], reverse=True)]


def is_open_to_all(entry: ChallengeEntry) -> bool:
    is_first = entry.own_id or entry.duel in ("", challenge_history.duel_of(entry._replace(duel="")))
    return bool(entry.sent and is_first and not (entry.friend or entry.friend_id or entry.score))


def _paired(entries: Sequence[ChallengeEntry]) -> list[Pair]:
    """Version 1 stored no ids, and paired the finished challenges of a game in their order."""
    groups: dict[tuple[str, str], list[ChallengeEntry]] = {}
    ids = {(entry.duel, entry.sent) for entry in entries}
    for entry in entries:
        duel = challenge_history.duel_of(entry)
        if not entry.duel and (duel, not entry.sent) not in ids:  # Nor has it become a duel since.
            duel = "" if entry.score else entry.name
        groups.setdefault((entry.game, duel), []).append(entry)
    pairs: list[Pair] = []
    for group in groups.values():
        ways = ([entry for entry in group if entry.sent == way] for way in (False, True))
        pairs += (Pair(*both) for both in zip_longest(*ways))
    return sorted(pairs, key=lambda pair: pair.entries[-1].stamp)


def with_try(profile: Profile, match_id: str) -> tuple[Friend, Pair] | None:
    """The duel that this match is a try of."""
    pairs = ((friend, pair) for friend in everybody(profile) for pair in reversed(friend.pairs))
    return next((each for each in pairs if any(entry.match == match_id for entry in each[1].entries)), None)


def table_of(match_id: str) -> str:
    return match_id.partition("-")[0]


def at_table(profile: Profile, match_id: str) -> Friend | None:
    return next((each for each in everybody(profile) if table_of(match_id) in each.meetings), None)


def note_meeting(profile: Profile, saved: SavedMatch, friend_id: str = "") -> None:
    """Of any match at the table. Its earlier ones count with it."""
    found, outcome = _TABLE_MATCH.fullmatch(saved.id), saved.remote_outcome
    if found and outcome and not saved.imported:
        seat = 1 - outcome.seat
        name = signatures.tidied(names.chosen_name(saved.record.match.players[seat], seat))
        matches = min(int(found[2]) + 1, MOST_MATCHES)
        profile.store.add(MEETINGS, found[1], Meeting(matches, friend_id, saved.time, name))


def catching_up(profile: Profile) -> Job[None]:
    """Finds out who sat at the tables of version 1, which stored only the matches."""
    for line in list((yield from profile.store.loading(RESULTS)).values()):
        if found := _TABLE_MATCH.fullmatch(line.id):
            meeting = profile.store.get(MEETINGS, found[1])
            if (not meeting or meeting.matches <= int(found[2])) and (saved := profile.past_by_id(line.id)):
                note_meeting(profile, saved)
                yield
