"""A friend's secret that came as a code, and the result that goes back."""

from game.core.game import HIDER, SOLVER, size_option
from game.core.host import Host
from game.core.match import SEAT_NAMES, Player, Players
from game.core.moves import Secret
from game.core.text.parsing import damaged
from game.core.text.translation import tr
from game.modes import challenge_history, duels, friends
from game.modes.ending import Ending, Figure, Offer
from game.modes.friends import Friend, Pair
from game.modes.mode import remarks
from game.modes.solo import SoloMode, cost_figure, score_of
from game.play import names
from game.play.saved import Kind, SavedMatch, Score
from game.play.seats import Occupant, Person, RemotePlayer
from game.sharing import codes, signatures
from game.storage.collections.challenges import ChallengeEntry
from game.storage.profile import Profile


class ChallengeMode(SoloMode):
    kind = Kind.CHALLENGE

    def introduces(self, profile: Profile) -> bool:
        return True

    def title(self) -> str:
        return tr("Challenge")

    def caption(self, saved: SavedMatch) -> str:
        name = names.shortened(_friend_of(saved))
        if _is_reply(saved):
            return tr("{name}'s try", name=name) if name else tr("A friend's try")
        return tr("A challenge from {name}", name=name) if name else tr("A friend's challenge")

    def detail(self, saved: SavedMatch) -> str:
        return names.shortened(_friend_of(saved))

    def slot(self, saved: SavedMatch) -> str:
        """Each has its own. To replace one would give its player a second first try."""
        return f"{self.kind.value}-{saved.id}"

    def occupants(self, saved: SavedMatch) -> tuple[Occupant, Occupant]:
        return (RemotePlayer(), Person()) if _is_reply(saved) else (Person(), RemotePlayer())

    def practice_players(self, saved: SavedMatch, own_name: str) -> Players:
        """The player solves, whoever did the first time, and the computer stands in for the friend."""
        return names.person(own_name), Player(SEAT_NAMES[HIDER], "master")

    def seal(self, saved: SavedMatch) -> str:
        """Its code, which the player has anyway."""
        return duels.code_of_try(saved) if saved.record.match.game.challenges else ""

    def sealed_secret(self, saved: SavedMatch, seal: str) -> Secret | None:
        solo = codes.parse_challenge(seal, [saved.record.match.game]).solo
        if solo.rules != saved.record.match.rules:
            raise damaged("sealed")
        secret: Secret = solo.secret
        return secret

    def score(self, saved: SavedMatch, profile: Profile) -> None:
        """The challenge itself was noted when its code was opened, unless the try came in a file."""
        match = saved.record.match
        if not match.over or not match.game.challenges or _is_reply(saved):
            return
        entries = challenge_history.entries_in(profile.store)
        by_code = ChallengeEntry(
            duels.code_of_try(saved), match.game.name, False, _friend_of(saved), saved.date
        )
        entry = next((each for each in entries if each.match == saved.id), by_code)
        if saved.to_beat:
            entry = entry._replace(duel=challenge_history.duel_ended_by(entry, saved.to_beat, entries))
        if not entry.score:
            challenge_history.note(profile.store, entry._replace(match=saved.id, score=score_of(saved)))

    def ending(self, saved: SavedMatch, profile: Profile, host: Host) -> Ending:
        ending = Ending(remarks(saved), [cost_figure(saved.record.match)], [], tr("Fewer is better."))
        if saved.imported or not (found := friends.with_try(profile, saved.id)):
            name = friends.label_of(_friend_of(saved))
            return _as_duel(ending, saved, saved.to_beat, name) if saved.to_beat else ending
        friend, pair = found
        if not pair.has_id:
            pair = Pair(sent=pair.sent) if _is_reply(saved) else Pair(received=pair.received)
        other = pair.received if _is_reply(saved) else pair.sent
        if to_beat := other and other.score or saved.to_beat:
            ending = _as_duel(ending, saved, to_beat, friend.label)
        standing = friends.standing(friend.label, friend.score(profile))
        note = standing if to_beat else f"{standing} {_what_is_missing(pair, friend)}".strip()
        return ending._replace(offers=_offers(saved, friend, pair), note=note)


def _what_is_missing(pair: Pair, friend: Friend) -> str:
    if not pair.sent:
        return tr("Challenge back, and the better try wins.")
    if not pair.received:
        return tr("It becomes a duel if {name} challenges back.", name=friend.label)
    return "" if pair.sent.score else tr("Waiting for {name}.", name=friend.label)


def _offers(saved: SavedMatch, friend: Friend, pair: Pair) -> list[Offer]:
    (received, sent), match = pair, saved.record.match
    same_size = {size_option(match.game): match.traits.size_key}
    new = Offer("challenge", tr("New challenge"), lambda exits: exits.challenge(friend, same_size))
    if _is_reply(saved) or not received:
        return [new]
    if sent and not sent.score:
        return [Offer("reply", tr("Send it again"), lambda exits: exits.send(pair))]
    send = Offer("reply", tr("Send result"), lambda exits: exits.send(pair))
    if saved.to_beat:
        return [new, send]
    back = Offer("challenge", tr("Challenge back"), lambda exits: exits.counter(saved, received))
    return [new] if sent else [back, send]


def _as_duel(ending: Ending, saved: SavedMatch, other: Score, name: str) -> Ending:
    """The match is one of the duel's two tries."""
    own, theirs = (other, score_of(saved)) if _is_reply(saved) else (score_of(saved), other)
    if own.rank == theirs.rank:
        verdict = tr("The duel is a draw.")
    else:
        verdict = (
            tr("You win the duel!") if own.rank < theirs.rank else tr("{name} wins the duel.", name=name)
        )
    tries = ((tr("You"), own), (name, theirs))
    lines = [
        f"{who}: {tr('Not solved.') if not score.solved else tr('With help')}"
        for who, score in tries
        if not score.solved or score.helped
    ]
    return ending._replace(
        remarks=lines or [saved.record.match.game.cost_name()],
        figures=[Figure(who, score.cost) for who, score in tries],
        verdict=verdict,
        is_won=own.rank < theirs.rank,
    )


def _friend_of(saved: SavedMatch) -> str:
    """Nothing if they gave no name."""
    seat = SOLVER if _is_reply(saved) else HIDER
    return signatures.tidied(names.chosen_name(saved.record.match.players[seat], seat))


def _is_reply(saved: SavedMatch) -> bool:
    return saved.id.startswith(duels.REPLY) and saved.record.match.over
