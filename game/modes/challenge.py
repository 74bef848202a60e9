"""A friend's secret that came as a code, and the result that goes back."""

from zlib import crc32

from game.core.game import HIDER, SOLVER, Game, Solo, size_option
from game.core.host import Host
from game.core.match import SEAT_NAMES, Player, Players
from game.core.moves import Secret
from game.core.record import Record, solo_record
from game.core.text.parsing import damaged
from game.core.text.translation import tr
from game.modes import challenge_history
from game.modes.ending import Ending, Figure, Message, Offer
from game.modes.mode import remarks
from game.modes.solo import SoloMode, cost, cost_figure, score_in_words, score_of
from game.play import names
from game.play.saved import Kind, SavedMatch, Score, begin
from game.play.seats import Occupant, Person, RemotePlayer
from game.sharing import codes, links, signatures
from game.sharing.codes import Challenge, Duel
from game.storage.collections.challenges import ChallengeEntry
from game.storage.profile import Profile

_REPLY = "reply-"  # Begins the id of a match that came back from a friend.


class ChallengeMode(SoloMode):
    kind = Kind.CHALLENGE
    for_newcomers = True

    def title(self) -> str:
        return tr("Challenge")

    def caption(self, saved: SavedMatch) -> str:
        name = names.shortened(_friend_of(saved))
        if _is_reply(saved):
            return tr("{name}'s try", name=name) if name else tr("A friend's try")
        return tr("A challenge from {name}", name=name) if name else tr("A friend's challenge")

    def occupants(self, saved: SavedMatch) -> tuple[Occupant, Occupant]:
        return (RemotePlayer(), Person()) if _is_reply(saved) else (Person(), RemotePlayer())

    def practice_players(self, saved: SavedMatch, own_name: str) -> Players:
        """The player solves, whoever did the first time, and the computer stands in for the friend."""
        return names.person(own_name), Player(SEAT_NAMES[HIDER], "master")

    def seal(self, saved: SavedMatch) -> str:
        """Its code, which the player has anyway."""
        game = saved.record.match.game
        return entry_for(game, as_solo(saved.record), False, "", "").code if game.challenges else ""

    def sealed_secret(self, saved: SavedMatch, seal: str) -> Secret | None:
        sent = codes.parse(seal, [saved.record.match.game])
        if not isinstance(sent, Challenge) or sent.solo.rules != saved.record.match.rules:
            raise damaged("sealed")
        secret: Secret = sent.solo.secret
        return secret

    def score(self, saved: SavedMatch, profile: Profile) -> None:
        """Notes it before any guess, and its score at the end."""
        match = saved.record.match
        if match.game.challenges and (match.over or not (cost(match) or saved.progress.draft)):
            entry = entry_for(
                match.game, as_solo(saved.record), _is_reply(saved), _friend_of(saved), saved.date
            )
            if match.over:
                entry = entry._replace(match=saved.id, score=score_of(saved))
            if not _is_own(saved, entry, profile):
                challenge_history.note(profile.store, entry)

    def ending(self, saved: SavedMatch, par: int | None, profile: Profile, host: Host) -> Ending:
        ending = Ending(remarks(saved), [cost_figure(saved.record.match)], [], tr("Fewer is better."))
        ending = _as_duel(ending, saved, saved.to_beat) if saved.to_beat else ending
        if saved.imported:
            return ending
        entries = challenge_history.entries_in(profile.store)
        friend = _friend_of(saved) or next((each.friend for each in entries if each.match == saved.id), "")
        same_size = {size_option(saved.record.match.game): saved.record.match.traits.size_key}
        offers = [Offer("challenge", tr("New challenge"), lambda exits: exits.challenge(friend, same_size))]
        if not _is_reply(saved) and not saved.to_beat:
            offers = [Offer("challenge", tr("Challenge back"), lambda exits: exits.counter(saved, friend))]
        if not _is_reply(saved):
            offers.append(Offer("reply", tr("Send result"), lambda exits: exits.share(reply(saved, host))))
        rivalry = challenge_history.with_friend(entries, friend)
        return ending._replace(
            offers=offers, note=f"{standing(rivalry)} {rounds_rule()}" if rivalry else ending.note
        )


def _as_duel(ending: Ending, saved: SavedMatch, other: Score) -> Ending:
    """The match is one of the duel's two tries."""
    own, theirs = (other, score_of(saved)) if _is_reply(saved) else (score_of(saved), other)
    name = names.shortened(_friend_of(saved)) or tr("Friend")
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


def reply(saved: SavedMatch, host: Host, counter: Solo | None = None) -> Message:
    """The player's try, with their own secret if they challenge back."""
    match, solo = saved.record.match, as_solo(saved.record)._replace(helped=saved.progress.helped)
    name = signatures.tidied(names.chosen_name(match.players[SOLVER], SOLVER))
    parts = "Pegs & Pins", name and signatures.in_words(name), score_in_words(match.game, score_of(saved))
    first_line = " – ".join(filter(None, (*parts, counter and tr("Now find mine!"))))
    if counter or saved.to_beat:
        return _as_message(Duel(match.game, solo, counter, saved.to_beat), first_line, name, host)
    return _as_message(Challenge(match.game, solo), first_line, name, host)


def standing(rivalry: challenge_history.Rivalry) -> str:
    name = names.shortened(signatures.tidied(rivalry.friend)) or tr("Friend")
    return tr("Rounds: you {own}, {name} {theirs}.", own=rivalry.own, name=name, theirs=rivalry.theirs)


def rounds_rule() -> str:
    return tr("A round is one challenge each way, and the better try wins it.")


def _friend_of(saved: SavedMatch) -> str:
    """Nothing if they gave no name."""
    seat = SOLVER if _is_reply(saved) else HIDER
    return signatures.tidied(names.chosen_name(saved.record.match.players[seat], seat))


def _is_own(saved: SavedMatch, entry: ChallengeEntry, profile: Profile) -> bool:
    """People open their own challenge, to see that it works."""
    own_name = signatures.tidied(names.chosen_name(saved.record.match.players[SOLVER], SOLVER))
    if entry.sent or entry.friend not in ("", own_name):
        return False
    return any(each.sent and each.code == entry.code for each in challenge_history.entries_in(profile.store))


def _is_reply(saved: SavedMatch) -> bool:
    return saved.id.startswith(_REPLY) and saved.record.match.over


def as_solo(record: Record) -> Solo:
    match = record.match
    return Solo(match.rules, record.secrets[HIDER][0], tuple(step.guess for step in match.steps))


def is_same(one: SavedMatch, other: SavedMatch) -> bool:
    return one.record.match.rules == other.record.match.rules and one.record.secrets == other.record.secrets


def first_try(saved: SavedMatch, profile: Profile) -> SavedMatch | None:
    """The player's finished one at that secret from that friend, if it is among the past matches."""
    entry = entry_for(saved.record.match.game, as_solo(saved.record), False, _friend_of(saved), saved.date)
    tried = (
        each for each in challenge_history.entries_in(profile.store) if each.score and each[:4] == entry[:4]
    )
    return next((profile.past_by_id(each.match) for each in tried), None)


def entry_for(game: Game, solo: Solo, sent: bool, friend: str, date: str) -> ChallengeEntry:
    return ChallengeEntry(
        codes.write(Challenge(game, Solo(solo.rules, solo.secret))), game.name, sent, friend, date
    )


def message(game: Game, solo: Solo, own_name: str, host: Host) -> Message:
    if name := signatures.tidied(own_name):
        first_line = tr("{name} challenges you in Pegs & Pins.", name=signatures.in_words(name))
    else:
        first_line = tr("Can you solve my puzzle in Pegs & Pins?")
    return _as_message(Challenge(game, solo), first_line, name, host)


def _as_message(sent: Challenge | Duel, first_line: str, name: str, host: Host) -> Message:
    text = links.message(first_line, codes.write(sent, host.seed()), host.share_url, name)
    advice = tr("Send all of this to your friend, who pastes it under Challenge.")
    return Message(tr("Challenge"), advice, text)


def received(game: Game, solo: Solo, name: str, friend: str, host: Host) -> SavedMatch:
    """A secret to find, or else a friend's finished try at one of ours."""
    if not solo.guesses:
        record = solo_record(game, solo, names.person(name), names.person(friend, HIDER))
        return begin(record, Kind.CHALLENGE, host)
    record = solo_record(game, solo, names.person(friend), names.person(name, HIDER))
    saved = begin(record, Kind.CHALLENGE, host)
    return saved._replace(id=_reply_id(game, solo), progress=saved.progress._replace(helped=solo.helped))


def _reply_id(game: Game, solo: Solo) -> str:
    """Stored replies have the hash of this very text as their id, and so are never added twice."""
    notation = game.notation(solo.rules)
    rules = ", ".join(f"{name}={value!r}" for name, value in game.write_rules(solo.rules).items())
    secret, guesses = notation.secret_text(solo.secret), tuple(map(notation.guess_text, solo.guesses))
    text = f"Challenge(rules=Rules({rules}), secret={secret!r}, guesses={guesses!r})"
    return f"{_REPLY}{crc32(text.encode()):x}"
