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


def challenge(game: Game, solo: Solo, friend: str, friend_id: str, profile: Profile, host: Host) -> Pair:
    """Begins a duel."""
    duel = f"{host.seed() % 16**codes.DUEL_DIGITS:0{codes.DUEL_DIGITS}x}"
    entry = ChallengeEntry(code_of(game, solo), game.name, True, friend, host.today(), stamp=host.now())
    entry = entry._replace(duel=duel, friend_id=friend_id, own_id=profile.player_id())
    return Pair(sent=challenge_history.note(profile.store, entry))


def challenge_back(received: ChallengeEntry, game: Game, solo: Solo, profile: Profile, host: Host) -> Pair:
    entry = received._replace(code=code_of(game, solo), sent=True, match="", score=None, is_answered=False)
    return Pair(
        received, challenge_history.note(profile.store, entry._replace(date=host.today(), stamp=host.now()))
    )


def message(pair: Pair, profile: Profile, host: Host) -> Message:
    """All that the player has to tell in that duel, however often it is asked for. Raises Refusal."""
    received, sent = pair
    entry, name = pair.entries[-1], signatures.tidied(settings.load(profile.store).name)
    address = Address(entry.duel, entry.own_id, entry.friend_id * bool(received)) if entry.own_id else None
    waiting = codes.parse_challenge(sent.code, profile.games) if sent and not sent.score else None
    content: Challenge | Duel
    if not received or not (own := profile.past_by_id(received.match)):
        if not waiting or received:
            raise gone()
        content, heading = waiting, _challenging(name)
    else:
        game, solo = own.record.match.game, as_solo(own.record)._replace(helped=own.progress.helped)
        to_beat = None if waiting else own.to_beat or sent and sent.duel and sent.score or None
        content = (
            Duel(game, solo, waiting and waiting.solo, to_beat)
            if waiting or to_beat
            else Challenge(game, solo)
        )
        parts = name and signatures.in_words(name), score_in_words(game, score_of(own))
        heading = " – ".join(filter(None, ("Pegs & Pins", *parts, waiting and tr("Now find mine!"))))
        if received.duel:
            profile.store.add(CHALLENGES, received.name, received._replace(is_answered=True))
    text = links.message(
        heading, codes.write(content._replace(address=address), host.seed()), host.share_url, name
    )
    return Message(tr("Challenge"), links.advice(), text)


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
    game, solo, store, address = content.game, _first_part(content), profile.store, content.address
    entry = ChallengeEntry(
        code_of(game, solo), game.name, bool(solo.guesses), sender, host.today(), stamp=host.now()
    )
    if address:
        own_id = address.receiver or profile.player_id()
        entry = entry._replace(duel=address.duel, friend_id=address.sender, own_id=own_id)
        known = (
            each.friend
            for each in challenge_history.entries_in(store)[::-1]
            if each.friend_id == address.sender
        )
        entry = entry._replace(friend=sender or next(filter(None, known), ""))
    elif isinstance(content, Duel) and content.counter:
        entry = entry._replace(duel=challenge_history.duel_of(entry))
    with store.batch():
        if not solo.guesses:
            return Pair(received=_note_secret(entry, profile))
        sent = _note_try(entry, game, solo, profile, host)
        entry = sent._replace(sent=False, match="", score=None, date=host.today(), stamp=host.now())
        if isinstance(content, Duel) and content.counter:
            return Pair(_note_secret(entry._replace(code=code_of(game, content.counter)), profile), sent)
        is_here = any(
            each.duel == sent.duel and not each.sent for each in challenge_history.entries_in(store)
        )
        if (
            isinstance(content, Duel) and sent.duel and not is_here
        ):  # The player's try was in another browser.
            challenge_history.note(store, entry._replace(code="", score=content.to_beat, is_answered=True))
        return Pair(sent=sent)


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
    players = names.person(settings.load(profile.store).name), names.person(received.friend, HIDER)
    saved = begin(solo_record(game, solo, *players), Kind.CHALLENGE, host)
    if received.match:
        begun = profile.unfinished_by_id(received.match)
    else:  # Version 1 did not note which match it was.
        tries = (each for each in profile.unfinished() if each.kind is Kind.CHALLENGE)
        begun = next(
            (
                each
                for each in tries
                if code_of(each.record.match.game, as_solo(each.record)) == received.code
            ),
            None,
        )
    return begun or saved._replace(id=received.match or saved.id, to_beat=sent and sent.score)
