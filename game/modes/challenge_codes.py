"""A secret, and perhaps a friend's tries at it, as a short code. It is veiled, not encrypted.

The letters are two of salt, then one number in base 32 under a veil drawn from the salt, then three of
checksum. The checksum catches every wrong letter and every swap of two neighbours.
"""

import re
from typing import NamedTuple

from game.code import rules as code
from game.core.dice import Dice
from game.core.notation import normalize
from game.core.phrases import Refusal
from game.mass import rules as mass
from game.match import Match, Player

LINK_MARK = "#challenge="
REPLY = "reply-"  # Begins the id of a match that came back from a friend.
MOST_LETTERS = 2000

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011", "-_.")
_SALT, _CHECK, _PRIME = 2, 3, 32749
_FORMATS, _CODE, _MASS = 4, 0, 1  # The others are left for later versions.
_ROWS = len(code.SYMBOLS) ** code.LENGTH


class Challenge(NamedTuple):
    rules: code.Rules | mass.Rules
    secret: str
    guesses: tuple[str, ...] = ()  # A reply carries them all.

    def match(self, guesser: Player, hider: Player) -> Match:
        match = Match(self.rules, (guesser, hider), first=int(isinstance(self.rules, code.Rules)))
        for move in (f"hide {self.secret}", *self.guesses):
            match.play(move)
        return match


def reply(match: Match) -> Challenge:
    hide, *guesses = match.moves
    return Challenge(match.rules, hide.removeprefix("hide "), tuple(guesses))


def encode(challenge: Challenge, seed: int) -> str:
    number = 1  # It marks the end.
    for value, base in reversed(_digits(challenge)):
        number = number * base + value
    salt, body = [seed % 32, seed // 32 % 32], []
    veil = Dice(seed % 1024, "challenge")
    while number:
        number, digit = divmod(number, 32)
        body.append((digit + veil.below(32)) % 32)
    letters = "".join(_ALPHABET[digit] for digit in (*salt, *body, *_checksum(salt + body)))
    return "-".join(letters[start : start + 4] for start in range(0, len(letters), 4))


def decode(text: str) -> Challenge:
    """Takes a code, a link, or a whole message that holds either."""
    if len(text) > MOST_LETTERS:
        raise Refusal("That is too long to be a challenge.")
    if not text.strip():
        raise Refusal("Type or paste the code first.")
    inside = re.findall(r"(?i)(?<=#challenge=)[\w-]+|\b(?:\w{4}-){2,}\w{1,4}\b", text)
    for candidate in (text, *inside):
        letters = normalize(candidate).translate(_LOOK_ALIKES)
        digits = [_ALPHABET.find(letter) for letter in letters]
        if (
            len(digits) > _SALT + _CHECK
            and -1 not in digits
            and _checksum(digits[:-_CHECK]) == digits[-_CHECK:]
        ):
            veil = Dice(digits[0] + 32 * digits[1], "challenge")
            body = [(digit - veil.below(32)) % 32 for digit in digits[_SALT:-_CHECK]]
            return _challenge(sum(digit << 5 * place for place, digit in enumerate(body)))
    raise _mistyped()


def _mistyped() -> Refusal:
    return Refusal("This code has a typing mistake, or a part is missing. Check it letter by letter.")


def _checksum(digits: list[int]) -> list[int]:
    total = 1
    for digit in digits:
        total = (total * 37 + digit) % _PRIME
    total = total * 20_011 % _PRIME  # Spreads a small change over all three letters.
    return [total >> 10, total >> 5 & 31, total & 31]


def _digits(challenge: Challenge) -> list[tuple[int, int]]:
    """Each value with its base, in the order that `_challenge` takes them."""
    rules, secret, guesses = challenge
    if isinstance(rules, code.Rules):
        rows = [
            (int("".join(str(int(symbol) - 1) for symbol in row), 8), _ROWS) for row in (secret, *guesses)
        ]
        kind, limit = code.CLUE_KINDS.index(rules.clues), code.GUESS_LIMITS.index(rules.guesses)
        return [(_CODE, _FORMATS), (kind, 2), (limit, 3), *rows]
    bars = [(mass.all_bars().index(bar), len(mass.all_bars())) for bar in mass.parse_layout(secret)]
    holes = [(mass.parse_hole(hole), mass.HOLES) for hole in guesses]
    return [(_MASS, _FORMATS), (len(bars) - 1, len(mass.LEVELS)), *bars, *holes]


def _challenge(number: int) -> Challenge:
    def take(base: int) -> int:
        nonlocal number
        number, value = divmod(number, base)
        if not number:
            raise _mistyped()
        return value

    def row() -> str:
        return "".join(code.SYMBOLS[int(digit)] for digit in f"{take(_ROWS):04o}")

    game, guesses = take(_FORMATS), []
    rules: code.Rules | mass.Rules
    if game == _CODE:
        clues = code.CLUE_KINDS[take(2)]
        rules, secret = code.Rules(code.GUESS_LIMITS[take(3)], 1, clues), row()
    elif game == _MASS:
        level = take(len(mass.LEVELS)) + 1
        rules = mass.Rules((level,), sides=1)
        secret = mass.layout_name(tuple(mass.all_bars()[take(len(mass.all_bars()))] for _ in range(level)))
    else:
        raise Refusal("This challenge is from a newer Pegs & Pins.")
    while number > 1:
        guesses.append(row() if game == _CODE else mass.hole_name(take(mass.HOLES)))
    challenge = Challenge(rules, secret, tuple(guesses))
    if challenge.match(Player(""), Player("")).over != bool(guesses):
        raise _mistyped()
    return challenge
