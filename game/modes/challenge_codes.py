"""A secret, and perhaps a friend's tries at it, as a short code. It is veiled, not encrypted.

The letters are two of salt, then one number in base 32 under a veil drawn from the salt, then three of
checksum. The checksum catches every wrong letter and every swap of two neighbours.
"""

from collections.abc import Sequence

from game.core.dice import Dice
from game.core.game import Game, Solo
from game.core.match import Player
from game.core.phrases import Refusal
from game.modes.code_finding import GROUP, candidates
from game.modes.solo import solo_record

LINK_MARK = "#challenge="
MOST_LETTERS = 2000

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011")
_SALT, _CHECK, _PRIME = 2, 3, 32749
_FORMATS = 4  # One that no game has is left for later versions.
_MARKED, _MARKS = 3, 16  # This format is a mark, and then another format.
_HELPED, _SIZED = _KNOWN_MARKS = 0, 1  # The other marks are left for later versions.


def encode(game: Game, solo: Solo, seed: int) -> str:
    assert game.challenges
    marks = []
    for mark, applies in ((_HELPED, solo.helped), (_SIZED, solo.rules.size_key)):
        marks += [(_MARKED, _FORMATS), (mark, _MARKS)] if applies else []
    number = 1  # It marks the end.
    for value, base in reversed([*marks, (game.challenges.number, _FORMATS), *game.challenges.digits(solo)]):
        number = number * base + value
    salt, body = [seed % 32, seed // 32 % 32], []
    veil = Dice(seed % 1024, "challenge")
    while number:
        number, digit = divmod(number, 32)
        body.append((digit + veil.below(32)) % 32)
    letters = "".join(_ALPHABET[digit] for digit in (*salt, *body, *_checksum(salt + body)))
    return "-".join(letters[start : start + GROUP] for start in range(0, len(letters), GROUP))


def decode(text: str, games: Sequence[Game]) -> tuple[Game, Solo]:
    """Takes a code, a link, or a whole message that holds either."""
    if len(text) > MOST_LETTERS:
        raise Refusal("That is too long to be a challenge.")
    if not text.strip():
        raise Refusal("Type or paste the code first.")
    reasons = []
    for letters in candidates(text):
        digits = [_ALPHABET.find(letter) for letter in letters.translate(_LOOK_ALIKES)]
        if -1 not in digits and _checksum(digits[:-_CHECK]) == digits[-_CHECK:]:
            veil = Dice(digits[0] + 32 * digits[1], "challenge")
            body = [(digit - veil.below(32)) % 32 for digit in digits[_SALT:-_CHECK]]
            try:
                return _read(_Digits(sum(digit << 5 * place for place, digit in enumerate(body))), games)
            except Refusal as reason:  # Other words may have the right checksum by chance.
                reasons.append(reason)
    raise reasons[0] if reasons else _mistyped()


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
    marks = []
    while (number := digits.take(_FORMATS)) == _MARKED and (mark := digits.take(_MARKS)) in _KNOWN_MARKS:
        marks.append(mark)
    for game in games:
        if game.challenges and game.challenges.number == number:
            solo = game.challenges.read(digits, _SIZED in marks)._replace(helped=_HELPED in marks)
            # A reply carries a whole match.
            if solo_record(game, solo, Player(""), Player("")).match.over != bool(solo.guesses):
                raise _mistyped()
            return game, solo
    raise Refusal("This challenge is from a newer Pegs & Pins.")
