"""The three messages of a duel, as they go out and come in: a challenge, one back, and the last result."""

from enum import Enum, auto
from zlib import crc32

from game.core.game import HIDER, Game, Solo
from game.core.host import Host
from game.core.record import Record, solo_record
from game.core.text.phrases import Refusal
from game.core.text.translation import tr
from game.modes import challenge_history
from game.modes.challenge_history import code_of
from game.modes.ending import Message
from game.modes.friends import Pair
from game.modes.solo import score_in_words, score_of
from game.play import names
from game.play.saved import Kind, SavedMatch, begin
from game.sharing import codes, links, signatures
from game.sharing.codes import Address, Challenge, Duel
from game.storage.collection import digest
from game.storage.collections import settings
from game.storage.collections.challenges import CHALLENGES, ChallengeEntry
from game.storage.profile import Profile

REPLY = "reply-"  # Begins the id of a try that came back from a friend.


class Whose(Enum):
    """Whom a message is for."""

    MINE = auto()
    SENT_BY_ME = auto()
    ANOTHERS = auto()  # It answers a challenge that the player was sent too.
    UNKNOWN = auto()  # It answers one that this browser has never seen.


def as_solo(record: Record) -> Solo:
    match = record.match
    return Solo(match.rules, record.secrets[HIDER][0], tuple(step.guess for step in match.steps))


def code_of_try(saved: SavedMatch) -> str:
    return code_of(saved.record.match.game, as_solo(saved.record))


def challenge(game: Game, solo: Solo, friend: str, friend_id: str, profile: Profile, host: Host) -> Pair:
    """Begins a duel."""
    duel = f"{host.seed() % 16**codes.DUEL_DIGITS:0{codes.DUEL_DIGITS}x}"
    entry = ChallengeEntry(code_of(game, solo), game.name, True, friend, host.today(), stamp=host.now())
    entry = entry._replace(duel=duel, friend_id=friend_id, own_id=profile.player_id())
    return Pair(sent=challenge_history.note(profile.store, entry))


def challenge_back(received: ChallengeEntry, game: Game, solo: Solo, profile: Profile, host: Host) -> Pair:
    entry = _other_way(received, host)._replace(code=code_of(game, solo))
    return Pair(received, challenge_history.note(profile.store, entry))


def _other_way(first: ChallengeEntry, host: Host) -> ChallengeEntry:
    """The other challenge of its duel, as yet with no secret."""
    entry = ChallengeEntry("", first.game, not first.sent, first.friend, host.today(), stamp=host.now())
    return entry._replace(
        duel=challenge_history.duel_of(first), friend_id=first.friend_id, own_id=first.own_id
    )


def message(pair: Pair, profile: Profile, host: Host) -> Message:
    """All that the player has to tell in that duel, however often it is asked for. Raises Refusal."""
    (received, sent), latest = pair, pair.entries[-1]
    name = signatures.tidied(settings.load(profile.store).name)
    waiting = codes.parse_challenge(sent.code, profile.games) if sent and not sent.score else None
    content: Challenge | Duel
    if received and (own := profile.past_by_id(received.match)):
        content, heading = _with_own_try(own, pair, waiting and waiting.solo, name)
        if received.duel:
            profile.store.add(CHALLENGES, received.name, received._replace(is_answered=True))
    elif waiting and not received:
        content, heading = waiting, _challenging(name)
    else:
        raise gone()
    if latest.own_id:
        content = content._replace(
            address=Address(latest.duel, latest.own_id, latest.friend_id * bool(received))
        )
    text = links.message(heading, codes.write(content, host.seed()), host.share_url, name)
    return Message(tr("Challenge"), links.advice(), text)


def _with_own_try(
    own: SavedMatch, pair: Pair, counter: Solo | None, name: str
) -> tuple[Challenge | Duel, str]:
    game, solo = own.record.match.game, as_solo(own.record)._replace(helped=own.progress.helped)
    parts = "Pegs & Pins", name and signatures.in_words(name), score_in_words(game, score_of(own))
    heading = " – ".join(filter(None, parts))
    if counter:
        return Duel(game, solo, counter), f"{heading} – {tr('Now find mine!')}"
    to_beat = pair.sent.score if pair.sent else own.to_beat
    return Duel(game, solo, to_beat=to_beat) if to_beat else Challenge(game, solo), heading


def gone() -> Refusal:
    return Refusal("This try is no longer among the past matches.")


def _challenging(name: str) -> str:
    if name:
        return tr("{name} challenges you in Pegs & Pins.", name=signatures.in_words(name))
    return tr("Can you solve my puzzle in Pegs & Pins?")


def whose(content: Challenge | Duel, sender: str, profile: Profile) -> Whose:
    entries = challenge_history.entries_in(profile.store)
    if not (address := content.address):
        is_unsigned = sender in ("", signatures.tidied(settings.load(profile.store).name))
        return Whose.SENT_BY_ME if is_unsigned and _was_sent(content, entries) else Whose.MINE
    in_the_duel = [each for each in entries if each.duel == address.duel]
    own_ids = {profile.player_id(), *(each.own_id for each in in_the_duel)}
    if address.sender in own_ids:
        return Whose.SENT_BY_ME
    if not address.receiver or address.receiver in own_ids:
        return Whose.MINE
    return Whose.ANOTHERS if in_the_duel else Whose.UNKNOWN


def _was_sent(content: Challenge | Duel, entries: list[ChallengeEntry]) -> bool:
    """Of a code with no ids: the player hid its secret, or it is their own try at a friend's."""
    solo = _first_part(content)
    ways = {each.sent for each in entries if each.code == code_of(content.game, solo) and not each.own_id}
    return ways == {not solo.guesses}


def _first_part(content: Challenge | Duel) -> Solo:
    return content.reply if isinstance(content, Duel) else content.solo


def receive(content: Challenge | Duel, sender: str, profile: Profile, host: Host) -> Pair:
    """Notes what a friend has sent, and returns what stands of it."""
    game, solo, entries = content.game, _first_part(content), challenge_history.entries_in(profile.store)
    entry = ChallengeEntry(code_of(game, solo), game.name, bool(solo.guesses), sender, host.today())
    entry = _with_ids(entry._replace(stamp=host.now()), content, entries, profile)
    if not solo.guesses:
        return Pair(received=_note_secret(entry, profile))
    with profile.store.batch():
        sent = _note_try(entry, game, solo, profile, host)
        if not isinstance(content, Duel):
            return Pair(sent=sent)
        own = _other_way(sent, host)
        if content.counter:
            return Pair(_note_secret(own._replace(code=code_of(game, content.counter)), profile), sent)
        is_here = any(challenge_history.duel_of(each) == own.duel for each in entries if not each.sent)
        if sent.duel and not is_here:  # The player's try was in another browser.
            challenge_history.note(profile.store, own._replace(score=content.to_beat, is_answered=True))
        return Pair(sent=sent)


def _with_ids(
    entry: ChallengeEntry, content: Challenge | Duel, entries: list[ChallengeEntry], profile: Profile
) -> ChallengeEntry:
    if content.address:
        duel, sender, receiver = content.address
        known = (each.friend for each in reversed(entries) if each.friend_id == sender and each.friend)
        entry = entry._replace(friend=entry.friend or next(known, ""))
        return entry._replace(duel=duel, friend_id=sender, own_id=receiver or profile.player_id())
    if isinstance(content, Challenge):
        return entry
    if content.to_beat:
        return entry._replace(duel=challenge_history.duel_ended_by(entry, content.to_beat, entries))
    return entry._replace(duel=challenge_history.duel_of(entry))


def _note_secret(entry: ChallengeEntry, profile: Profile) -> ChallengeEntry:
    return challenge_history.note(profile.store, entry._replace(match=f"c{digest((entry.name, entry.code))}"))


def _note_try(entry: ChallengeEntry, game: Game, solo: Solo, profile: Profile, host: Host) -> ChallengeEntry:
    match_id = _reply_id(game, solo, entry.friend_id and entry.name)
    red, blue = names.person(entry.friend), names.person(settings.load(profile.store).name, HIDER)
    saved = begin(solo_record(game, solo, red, blue), Kind.CHALLENGE, host)
    saved = saved._replace(id=match_id, progress=saved.progress._replace(helped=solo.helped))
    entry = challenge_history.note(profile.store, entry._replace(match=match_id, score=score_of(saved)))
    if entry.match == match_id:
        match = saved.record.match._replace(players=(names.person(entry.friend), blue))
        profile.add_to_past(saved._replace(record=saved.record._replace(match=match)))
    return entry


def _reply_id(game: Game, solo: Solo, duel: str) -> str:
    """Stored replies have the hash of this very text as their id, and so are never added twice."""
    notation = game.notation(solo.rules)
    rules = ", ".join(f"{name}={value!r}" for name, value in game.write_rules(solo.rules).items())
    secret, guesses = notation.secret_text(solo.secret), tuple(map(notation.guess_text, solo.guesses))
    text = f"Challenge(rules=Rules({rules}), secret={secret!r}, guesses={guesses!r}){duel}"
    return f"{REPLY}{crc32(text.encode()):x}"


def own_try(pair: Pair, profile: Profile, host: Host) -> SavedMatch:
    """As far as it has got, if it is not finished. Raises Refusal."""
    received, sent = pair
    assert received
    game, solo, _ = codes.parse_challenge(received.code, profile.games)
    if begun := _begun_try(received, profile):
        return begun
    players = names.person(settings.load(profile.store).name), names.person(received.friend, HIDER)
    saved = begin(solo_record(game, solo, *players), Kind.CHALLENGE, host)
    return saved._replace(id=received.match or saved.id, to_beat=sent and sent.score)


def _begun_try(received: ChallengeEntry, profile: Profile) -> SavedMatch | None:
    if received.match:
        return profile.unfinished_by_id(received.match)
    # Version 1 did not note which match it was.
    tries = (each for each in profile.unfinished() if each.kind is Kind.CHALLENGE)
    return next((each for each in tries if code_of_try(each) == received.code), None)
