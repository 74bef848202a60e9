"""A friend's secret that came as a code, and the result that goes back."""

from zlib import crc32

from game.core.game import Game, Solo
from game.core.host import Host
from game.core.match import SEAT_NAMES, Player, Players
from game.core.record import Record
from game.core.words import tr
from game.modes.ending import Ending, Message, Offer
from game.modes.solo import HIDER, SoloMode, solo_record
from game.play import names
from game.play.saved import Kind, SavedMatch, begin
from game.play.seats import Elsewhere, Occupant, Person
from game.storage.profile import Profile

_REPLY = "reply-"  # Begins the id of a match that came back from a friend.


class ChallengeMode(SoloMode):
    kind = Kind.CHALLENGE

    def title(self) -> str:
        return tr("Challenge")

    def caption(self, saved: SavedMatch) -> str:
        return tr("A friend's try") if _is_reply(saved) else self.title()

    def occupants(self, saved: SavedMatch) -> tuple[Occupant, Occupant]:
        return (Elsewhere(), Person()) if _is_reply(saved) else (Person(), Elsewhere())

    def practice_players(self, saved: SavedMatch, own_name: str) -> Players:
        """The player solves, whoever did the first time, and the computer stands in for the friend."""
        return names.person(own_name), Player(SEAT_NAMES[HIDER], "master")

    def ending(self, saved: SavedMatch, par: int | None, profile: Profile, host: Host) -> Ending:
        reply = Offer("reply", tr("Send result"), lambda exits: exits.share(self._reply(saved, host)))
        is_own = not (_is_reply(saved) or saved.imported)
        return self.cost_ending(saved, tr("Fewer is better."), reply if is_own else None)

    def _reply(self, saved: SavedMatch, host: Host) -> Message:
        solo = as_solo(saved.record)._replace(helped=saved.progress.helped)
        return message(saved.record.match.game, solo, f"Pegs & Pins – {self.headline(saved)}", host)


def _is_reply(saved: SavedMatch) -> bool:
    return saved.id.startswith(_REPLY) and saved.record.match.over


def as_solo(record: Record) -> Solo:
    match = record.match
    return Solo(match.rules, record.secrets[HIDER][0], tuple(step.guess for step in match.steps))


def is_same(one: SavedMatch, other: SavedMatch) -> bool:
    return one.record.match.rules == other.record.match.rules and one.record.secrets == other.record.secrets


def message(game: Game, solo: Solo, first_line: str, host: Host) -> Message:
    from game.modes.challenge_codes import LINK_MARK, encode

    letters = encode(game, solo, host.seed())
    lines = [first_line, letters]
    if host.share_url:
        lines.append(f"{host.share_url}{LINK_MARK}{letters}")
    advice = tr("Send this to your friend, who enters the code under Challenge.")
    return Message(tr("Challenge"), advice, "\n".join(lines))


def received(game: Game, solo: Solo, name: str, host: Host) -> SavedMatch:
    """A secret to find, or else a friend's finished try at one of ours."""
    if not solo.guesses:
        return begin(
            solo_record(game, solo, names.person(name), Player(SEAT_NAMES[HIDER])), Kind.CHALLENGE, host
        )
    record = solo_record(game, solo, Player(tr("Friend")), names.person(name, HIDER))
    saved = begin(record, Kind.CHALLENGE, host)
    return saved._replace(id=_reply_id(solo), progress=saved.progress._replace(helped=solo.helped))


def _reply_id(solo: Solo) -> str:
    """Stored replies have the hash of this very text as their id, and so are never added twice."""
    notation = solo.rules.notation
    rules = ", ".join(f"{name}={value!r}" for name, value in solo.rules.to_fields().items())
    secret, guesses = notation.secret_text(solo.secret), tuple(map(notation.guess_text, solo.guesses))
    text = f"Challenge(rules=Rules({rules}), secret={secret!r}, guesses={guesses!r})"
    return f"{_REPLY}{crc32(text.encode()):x}"
