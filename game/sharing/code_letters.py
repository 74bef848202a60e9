"""Digits as a short code of letters. It is scrambled, not encrypted.

The letters are two of salt, then one number in base 32, then three of checksum. Each digit of the number
is shifted by a roll of dice that the salt seeds. The checksum catches every wrong letter and every swap of
two neighbours.
"""

from collections.abc import Sequence

from game.core.dice import Dice
from game.core.digits import Digit, DigitReader, as_number, mistyped

GROUP = 4  # A code is written in groups of so many letters, with dashes between them.
SHORTEST, LONGEST = 8, 180  # Without the dashes.

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_FORGIVEN = str.maketrans("OIL", "011", "-")
_SALT, _CHECK, _PRIME = 2, 3, 32749


def from_digits(digits: Sequence[Digit], seed: int) -> str:
    number = as_number(digits)
    values, shifts = [seed % 32, seed // 32 % 32], Dice(seed % 1024, "challenge")
    while number:
        number, digit = divmod(number, 32)
        values.append((digit + shifts.below(32)) % 32)
    return respelled("".join(_ALPHABET[value] for value in values + _checksum(values)))


def to_digits(code: str) -> DigitReader:
    if not is_intact(code):
        raise mistyped()
    values = _values(code)
    shifts = Dice(values[0] + 32 * values[1], "challenge")
    body = [(value - shifts.below(32)) % 32 for value in values[_SALT:-_CHECK]]
    return DigitReader(sum(digit << 5 * place for place, digit in enumerate(body)))


def is_intact(code: str) -> bool:
    """Takes upper case. A word that is no code may have the right checksum by chance."""
    values = _values(code)
    is_spelled = SHORTEST <= len(values) <= LONGEST and -1 not in values
    return is_spelled and _checksum(values[:-_CHECK]) == values[-_CHECK:]


def respelled(code: str) -> str:
    """As the game writes it: in groups, and with no letter that looks like a digit."""
    letters = code.translate(_FORGIVEN)
    return "-".join(letters[start : start + GROUP] for start in range(0, len(letters), GROUP))


def _values(code: str) -> list[int]:
    return [_ALPHABET.find(letter) for letter in code.translate(_FORGIVEN)]


def _checksum(values: list[int]) -> list[int]:
    total = 1
    for value in values:
        total = (total * 37 + value) % _PRIME
    total = total * 20_011 % _PRIME  # Spreads a small change over all three letters.
    return [total >> 10, total >> 5 & 31, total & 31]
