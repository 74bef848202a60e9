"""A match on two devices, as the title, the result and the past matches know it. `game.remote` plays it."""

from game.core.host import Host
from game.core.match import SEAT_NAMES, Player, Players
from game.core.text.translation import tr
from game.modes import friends
from game.modes.ending import Ending
from game.modes.match import MatchMode, final_standing
from game.modes.mode import remarks
from game.play import names
from game.play.saved import Kind, Proof, RemoteOutcome, SavedMatch
from game.play.seats import Occupant, Person, RemotePlayer
from game.play.view import View
from game.storage.profile import Profile


class RemoteMode(MatchMode):
    kind = Kind.REMOTE
    ordinary = False

    def title(self) -> str:
        return tr("Two devices")

    def detail(self, saved: SavedMatch) -> str:
        return names.friend(self.view(saved))

    def caption(self, saved: SavedMatch) -> str:
        return self.detail(saved)

    def occupants(self, saved: SavedMatch) -> tuple[Occupant, Occupant]:
        return (RemotePlayer(), Person()) if _outcome(saved).seat else (Person(), RemotePlayer())

    def practice_players(self, saved: SavedMatch, own_name: str) -> Players:
        seat = _outcome(saved).seat
        own, stand_in = saved.record.match.players[seat], Player(SEAT_NAMES[1 - seat], "master")
        return (stand_in, own) if seat else (own, stand_in)

    def remarks(self, saved: SavedMatch) -> list[str]:
        outcome, view = _outcome(saved), self.view(saved)
        helped = [tr("{name} had help", name=names.friend(view))] if outcome.friend_helped else []
        ended = [_how_it_ended(outcome, view)] if view.match.gave_up else []
        return [
            *remarks(saved),
            *helped,
            *ended,
            *([tr("Unchecked")] if outcome.proof is Proof.UNCHECKED else []),
        ]

    def ending(self, saved: SavedMatch, profile: Profile, host: Host) -> Ending:
        view, outcome = self.view(saved), _outcome(saved)
        figures, unit = final_standing(view)
        lines = " · ".join(self.remarks(saved)), " ".join([running_score(saved, view, profile), *unit])
        return Ending(["\n".join(filter(None, lines))], figures, [], proof_in_words(outcome, view))


def running_score(saved: SavedMatch, view: View, profile: Profile) -> str:
    if not saved.imported and (friend := friends.at_table(profile, saved.id)):
        return friends.standing(names.friend(view), friend.score(profile))
    outcome = _outcome(saved)  # Of somebody else's match, only the score at its table is known.
    own, theirs = (
        outcome.wins[seat] + (view.match.winner == seat) for seat in (outcome.seat, 1 - outcome.seat)
    )
    return friends.standing(names.friend(view), (own, theirs))


def proof_in_words(outcome: RemoteOutcome, view: View) -> str:
    if outcome.proof is Proof.CHECKED:
        return tr("Every answer was checked.")
    if outcome.proof is Proof.UNCHECKED:
        return tr("Unchecked: {name} has not revealed their secret.", name=names.friend(view))
    who = tr("This device") if view.match.gave_up == (outcome.seat,) else names.friend(view)
    return {
        Proof.FALSE_ANSWER: tr("{name} gave a false answer, and forfeits.", name=who),
        Proof.ILLEGAL_SECRET: tr("{name} hid an illegal secret, and forfeits.", name=who),
        Proof.CHANGED_SECRET: tr("{name} changed their secret, and forfeits.", name=who),
        Proof.ILLEGAL_MOVE: tr("{name} made an illegal move, and forfeits.", name=who),
        Proof.REWRITTEN_LOG: tr("{name} rewrote earlier moves, and forfeits.", name=who),
    }[outcome.proof]


def _how_it_ended(outcome: RemoteOutcome, view: View) -> str:
    gave_up = view.match.gave_up
    if outcome.proof.is_foul:
        return tr("By forfeit")
    if len(gave_up) == 2:
        return tr("You both resigned")
    return (
        tr("You resigned") if gave_up == (outcome.seat,) else tr("{name} resigned", name=names.friend(view))
    )


def _outcome(saved: SavedMatch) -> RemoteOutcome:
    assert saved.remote_outcome
    return saved.remote_outcome
