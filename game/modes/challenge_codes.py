"""A secret, and perhaps a friend's tries at it, as a short code. It is veiled, not encrypted.

The letters are two of salt, then one number in base 32 under a veil drawn from the salt, then three of
checksum. The checksum catches every wrong letter and every swap of two neighbours.
"""

import re
from collections.abc import Sequence

from game.core.dice import Dice
from game.core.game import Game, Solo
from game.core.match import Player
from game.core.notation import normalize
from game.core.phrases import Refusal
from game.modes.solo import solo_record

LINK_MARK = "#challenge="
MOST_LETTERS = 2000

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011", "-_.")
_SALT, _CHECK, _PRIME = 2, 3, 32749
_FORMATS = 4  # Those that no game has are left for later versions.


def encode(game: Game, solo: Solo, seed: int) -> str:
    assert game.challenges
    number = 1  # It marks the end.
    for value, base in reversed([(game.challenges.number, _FORMATS), *game.challenges.digits(solo)]):
        number = number * base + value
    salt, body = [seed % 32, seed // 32 % 32], []
    veil = Dice(seed % 1024, "challenge")
    while number:
        number, digit = divmod(number, 32)
        body.append((digit + veil.below(32)) % 32)
    letters = "".join(_ALPHABET[digit] for digit in (*salt, *body, *_checksum(salt + body)))
    return "-".join(letters[start : start + 4] for start in range(0, len(letters), 4))


def decode(text: str, games: Sequence[Game]) -> tuple[Game, Solo]:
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
            return _read(_Digits(sum(digit << 5 * place for place, digit in enumerate(body))), games)
    raise _mistyped()


def _mistyped() -> Refusal:
    return Refusal("This code has a typing mistake, or a part is missing. Check it letter by letter.")


def _checksum(digits: list[int]) -> list[int]:
    total = 1
    for digit in digits:
        total = (total * 37 + digit) % _PRIME
    total = total * 20_011 % _PRIME  # Spreads a small change over all three letters.
    return [total >> 10, total >> 5 & 31, total & 31]


class _Digits:
    def __init__(self, number: int) -> None:
        self._number = number

    @property
    def more(self) -> bool:
        return self._number > 1

    def take(self, base: int) -> int:
        self._number, value = divmod(self._number, base)
        if not self._number:
            raise _mistyped()
        return value


def _read(digits: _Digits, games: Sequence[Game]) -> tuple[Game, Solo]:
    number = digits.take(_FORMATS)
    for game in games:
        if game.challenges and game.challenges.number == number:
            solo = game.challenges.read(digits)
            # A reply carries a whole match.
            if solo_record(game, solo, Player(""), Player("")).match.over != bool(solo.guesses):
                raise _mistyped()
            return game, solo
    raise Refusal("This challenge is from a newer Pegs & Pins.")
