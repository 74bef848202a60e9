"""Digits as a short code of letters. It is veiled, not encrypted.

The letters are two of salt, then one number in base 32 under a veil drawn from the salt, then three of
checksum. The checksum catches every wrong letter and every swap of two neighbours.
"""

from collections.abc import Iterator, Sequence

from game.core.dice import Dice
from game.core.digits import Digit
from game.core.text.phrases import Refusal
from game.sharing.code_finding import GROUP, candidates

LINK_MARK = "#challenge="
MOST_LETTERS = 2000

FORMATS = 4  # The first digit. One that no game has is left for later versions.
MARKED, MARKS = 3, 16  # This format is a mark, and then another format.
HELPED, SIZED, PUZZLE, INVITATION, COUNTER, LAST_WORD = range(
    6
)  # The other marks are left for later versions.

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011")
_SALT, _CHECK, _PRIME = 2, 3, 32749


class Digits:
    def __init__(self, number: int, salt: int = 0) -> None:
        self._number, self.salt = number, salt

    @property
    def more(self) -> bool:
        return self._number > 1

    def take(self, base: int) -> int:
        self._number, value = divmod(self._number, base)
        if not self._number:
            raise mistyped()
        return value


def as_number(digits: Sequence[Digit]) -> int:
    number = 1  # It marks the end.
    for value, base in reversed(digits):
        number = number * base + value
    return number


def written(digits: Sequence[Digit], seed: int) -> str:
    number = as_number(digits)
    salt, body = [seed % 32, seed // 32 % 32], []
    veil = Dice(seed % 1024, "challenge")
    while number:
        number, digit = divmod(number, 32)
        body.append((digit + veil.below(32)) % 32)
    letters = "".join(_ALPHABET[digit] for digit in (*salt, *body, *_checksum(salt + body)))
    return "-".join(letters[start : start + GROUP] for start in range(0, len(letters), GROUP))


def found_in(text: str) -> Iterator[Digits]:
    """Takes a code, a link, or a whole message. Other words may have the right checksum by chance."""
    if len(text) > MOST_LETTERS:
        raise Refusal("That is too long to be a challenge.")
    if not text.strip():
        raise Refusal("Type or paste the code first.")
    for letters in candidates(text):
        digits = [_ALPHABET.find(letter) for letter in letters.translate(_LOOK_ALIKES)]
        if -1 not in digits and _checksum(digits[:-_CHECK]) == digits[-_CHECK:]:
            salt = digits[0] + 32 * digits[1]
            veil = Dice(salt, "challenge")
            body = [(digit - veil.below(32)) % 32 for digit in digits[_SALT:-_CHECK]]
            yield Digits(sum(digit << 5 * place for place, digit in enumerate(body)), salt)


def mistyped() -> Refusal:
    return Refusal("This code has a typing mistake, or a part is missing. Check it letter by letter.")


def too_new() -> Refusal:
    return Refusal("This challenge is from a newer Pegs & Pins.")


def _checksum(digits: list[int]) -> list[int]:
    total = 1
    for digit in digits:
        total = (total * 37 + digit) % _PRIME
    total = total * 20_011 % _PRIME  # Spreads a small change over all three letters.
    return [total >> 10, total >> 5 & 31, total & 31]
