"""Every kind of code, and the digits that it is made of. Codes that were sent must open for good."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.core.digits import Digit, DigitReader, as_number, mistyped
from game.core.game import Game, Solo
from game.core.match import Player
from game.core.reasoning.proofs import is_playable
from game.core.reasoning.puzzle import Puzzle
from game.core.record import solo_record
from game.core.text.phrases import Refusal
from game.play.saved import Score
from game.sharing import code_letters

# A code begins with any tags, each after the digit _TAGGED, and then the game's number.
# The numbers that no game and no tag has are left for later releases.
_GAMES, _TAGGED, _TAGS = 4, 3, 16
_HELPED, _SIZED, _PUZZLE, _INVITATION, _COUNTER, _TO_BEAT, _ADDRESSED, _SEAT = range(8)

_CHALLENGES = 1 << 45  # Every challenge, as one number, is below this.
_COSTS = 128
_INVITATIONS = 1 << 48  # With the salt's 10 bits, as many as 16 letters hold.
_SERIALS, _ASCII = 1 << 20, 128

DUEL_DIGITS, PLAYER_DIGITS = 6, 8  # Of the random ids, in hexadecimal.
_KEY_DIGITS, _SALT_DIGITS, _INVITATION_LETTERS = 64, 32, 16


class Address(NamedTuple):
    """Which duel a code belongs to, and between whom. The codes of version 1 have none."""

    duel: str
    sender: str
    receiver: str = ""  # Anybody may take up a challenge, so only the answers have one.


class Challenge(NamedTuple):
    """A secret to find. With guesses it is a reply: the sender's try at the receiver's secret."""

    game: Game
    solo: Solo
    address: Address | None = None


class Duel(NamedTuple):
    """A reply, and one of two things more."""

    game: Game
    reply: Solo
    counter: Solo | None = None  # The sender's own secret.
    to_beat: Score | None = None  # How the receiver did at that secret. It ends the duel.
    address: Address | None = None


class SharedPuzzle(NamedTuple):
    game: Game
    puzzle: Puzzle


class Seat(NamedTuple):
    """What another browser needs to take a player's place at a table. The moves come from the relays."""

    private_key: str
    serial: int  # Of the player's latest message. An earlier one would not have all their moves.
    reveal: str = ""  # The secret that is still hidden, if any: a salt, a space and its text.


class Invitation(NamedTuple):
    """To a match on two devices."""

    code: str  # A random one.
    relays: tuple[str, ...] = ()  # The inviter's own. They travel beside the code.
    seat: Seat | None = None


Content = Challenge | Duel | SharedPuzzle | Invitation


def write(content: Content, seed: int = 0) -> str:
    """The seed gives one secret many looks. A code that is compared or stored needs none."""
    if not isinstance(content, Invitation):
        return code_letters.from_digits(_digits(content), seed)
    if not content.seat:
        return content.code
    return code_letters.from_digits(_seat_digits(content.code, content.seat), content.seat.serial)


def new_invitation(seed: Callable[[], int]) -> Invitation:
    digits = [*_tag(_INVITATION), (seed() % _INVITATIONS, _INVITATIONS)]
    return Invitation(code_letters.from_digits(digits, seed()))


def _digits(content: Challenge | Duel | SharedPuzzle) -> list[Digit]:
    game = content.game
    assert game.challenges
    number = game.challenges.number, _GAMES
    if isinstance(content, SharedPuzzle):
        return [*_tag(_PUZZLE), number, *content.puzzle.digits()]
    if content.address:
        return [*_address_digits(content.address), *_digits(content._replace(address=None))]
    if isinstance(content, Challenge):
        solo = content.solo
        tags = _tag(_HELPED) * solo.helped + _tag(_SIZED) * bool(game.traits(solo.rules).size_key)
        return [*tags, number, *game.challenges.digits(solo)]
    reply = _digits(Challenge(game, content.reply))
    if content.counter:
        return [*_tag(_COUNTER), (as_number(_digits(Challenge(game, content.counter))), _CHALLENGES), *reply]
    assert content.to_beat
    cost, solved, helped = content.to_beat
    return [*_tag(_TO_BEAT), (cost, _COSTS), (solved, 2), (helped, 2), *reply]


def _address_digits(address: Address) -> list[Digit]:
    duel, sender, receiver = address
    return [*_tag(_ADDRESSED), *_hex(duel), *_hex(sender), (bool(receiver), 2), *_hex(receiver)]


def _seat_digits(code: str, seat: Seat) -> list[Digit]:
    salt, _, secret = seat.reveal.partition(" ")
    letters, text = ([(ord(each), _ASCII) for each in part] for part in (code.replace("-", ""), secret))
    return [*_tag(_SEAT), *letters, *_hex(seat.private_key), (seat.serial, _SERIALS), *_hex(salt), *text]


def _hex(text: str) -> list[Digit]:
    return [(int(letter, 16), 16) for letter in text]


def _tag(tag: int) -> list[Digit]:
    return [(_TAGGED, _GAMES), (tag, _TAGS)]


def parse(code: str, games: Sequence[Game]) -> Content:
    """Takes a code on its own. What a player enters goes through `reading.read`."""
    return _parse(code_letters.to_digits(code), games) or Invitation(code_letters.respelled(code))


def parse_challenge(code: str, games: Sequence[Game]) -> Challenge:
    """One that was stored."""
    if not isinstance(content := parse(code, games), Challenge):
        raise mistyped()
    return content


def _parse(digits: DigitReader, games: Sequence[Game]) -> Content | None:
    """None for a plain invitation, whose digits are only chance."""
    tags: list[int] = []
    while (number := digits.take(_GAMES)) == _TAGGED:
        tag = digits.take(_TAGS)
        if tag in (_COUNTER, _TO_BEAT) and not tags:
            return _parse_duel(digits, games, tag)
        if tag == _ADDRESSED and not tags:
            return _parse_addressed(digits, games)
        if tag == _SEAT and not tags:
            return _parse_seat(digits)
        if tag == _INVITATION and not tags:
            digits.take(_INVITATIONS)
            if not digits.more:
                return None
        if tag not in (_HELPED, _SIZED, _PUZZLE):
            break
        tags.append(tag)
    for game in games:
        if game.challenges and game.challenges.number == number:
            if _PUZZLE in tags:
                return _parse_puzzle(digits, game)
            solo = game.challenges.read(digits, _SIZED in tags)._replace(helped=_HELPED in tags)
            # A reply carries a whole match.
            if solo_record(game, solo, Player(""), Player("")).match.over != bool(solo.guesses):
                raise mistyped()
            return Challenge(game, solo)
    raise _too_new()


def _parse_duel(digits: DigitReader, games: Sequence[Game], tag: int) -> Duel:
    counter = DigitReader(digits.take(_CHALLENGES)) if tag == _COUNTER else None
    to_beat = None if counter else Score(digits.take(_COSTS), bool(digits.take(2)), bool(digits.take(2)))
    reply = _parse(digits, games)
    if not isinstance(reply, Challenge) or not reply.solo.guesses:
        raise mistyped()
    if not counter:
        return Duel(reply.game, reply.solo, to_beat=to_beat)
    own = _parse(counter, games)
    if not isinstance(own, Challenge) or own.solo.guesses:
        raise mistyped()
    if own.game is not reply.game or own.solo.rules != reply.solo.rules:
        raise mistyped()
    return Duel(reply.game, reply.solo, own.solo)


def _parse_addressed(digits: DigitReader, games: Sequence[Game]) -> Challenge | Duel:
    duel, sender = _take_hex(digits, DUEL_DIGITS), _take_hex(digits, PLAYER_DIGITS)
    address = Address(duel, sender, _take_hex(digits, PLAYER_DIGITS * digits.take(2)))
    content = _parse(digits, games)
    if not isinstance(content, Challenge | Duel) or content.address:
        raise mistyped()
    if bool(address.receiver) != (isinstance(content, Duel) or bool(content.solo.guesses)):
        raise mistyped()
    return content._replace(address=address)


def _parse_seat(digits: DigitReader) -> Invitation:
    letters = "".join(chr(digits.take(_ASCII)) for _ in range(_INVITATION_LETTERS))
    key, serial = _take_hex(digits, _KEY_DIGITS), digits.take(_SERIALS)
    reveal = f"{_take_hex(digits, _SALT_DIGITS)} " if digits.more else ""
    while digits.more:
        reveal += chr(digits.take(_ASCII))
    if "-" in letters or not code_letters.is_intact(letters):
        raise mistyped()
    return Invitation(code_letters.respelled(letters), seat=Seat(key, serial, reveal))


def _take_hex(digits: DigitReader, length: int) -> str:
    return "".join(f"{digits.take(16):x}" for _ in range(length))


def _parse_puzzle(digits: DigitReader, game: Game) -> SharedPuzzle:
    puzzles = game.puzzles()
    if not (puzzle := puzzles and puzzles.from_digits(digits)):
        raise _too_new()
    if digits.more or not is_playable(puzzle):
        raise mistyped()
    return SharedPuzzle(game, puzzle)


def _too_new() -> Refusal:
    return Refusal("This challenge is from a newer Pegs & Pins.")
