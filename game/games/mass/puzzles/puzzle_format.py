"""A puzzle of Mass as the digits of a code. Codes that were sent rely on every order here."""

from game.core.digits import Digit, DigitReader
from game.core.reasoning import trail as trails
from game.core.reasoning.trail import Trail
from game.games.mass import challenge_format
from game.games.mass.puzzles.givens import (
    AROUND,
    LINE,
    NEAREST,
    Count,
    Given,
    Pin,
    Token,
    all_lines,
    most_on_token,
)
from game.games.mass.size import LEVELS, Size

Parts = tuple[Size, int, tuple[Given, ...], Trail | None]

_KINDS, _COUNTS, _TRAIL = 4, 0, 1
_PIN = "pin"
_SORTS = (_PIN, LINE, AROUND, NEAREST)


def digits(size: Size, level: int, givens: tuple[Given, ...], trail: Trail | None) -> list[Digit]:
    head = [
        (_TRAIL if trail else _COUNTS, _KINDS),
        challenge_format.size_digit(size),
        (level - 1, len(LEVELS)),
    ]
    if trail:
        clues = (_clue_digits(size, key, given) for key, given in zip(trail.keys, givens, strict=True))
        return [*head, *trail.digits(), *(digit for clue in clues for digit in clue)]
    counts = {given[:2]: given.full + 1 for given in givens if isinstance(given, Count)}
    return [
        *head,
        *((counts.get(line, 0), size.side + 2) for line in all_lines(size)),
        *(_pin_digit(size, pin) for pin in givens if isinstance(pin, Pin)),
    ]


def read(digits: DigitReader) -> Parts | None:
    """None for a kind or a host that came later."""
    if (kind := digits.take(_KINDS)) > _TRAIL:
        return None
    size, level = challenge_format.read_size(digits), digits.take(len(LEVELS)) + 1
    if kind == _TRAIL:
        return _read_trail(size, level, digits)
    givens: list[Given] = [
        Count(*line, count - 1) for line in all_lines(size) if (count := digits.take(size.side + 2))
    ]
    while digits.more:
        givens.append(_read_pin(size, digits))
    return size, level, tuple(givens), None


def _pin_digit(size: Size, pin: Pin) -> Digit:
    return 2 * pin.hole + pin.full, 2 * size.holes


def _read_pin(size: Size, digits: DigitReader) -> Pin:
    hole, full = divmod(digits.take(2 * size.holes), 2)
    return Pin(hole, bool(full))


def _clue_digits(size: Size, key: int, given: Given) -> list[Digit]:
    """A pin always shows. A token lies under its own hole, so it shows at once if that has a pin."""
    if isinstance(given, Pin):
        return [(_SORTS.index(_PIN), len(_SORTS)), _pin_digit(size, given)]
    if isinstance(given, Count):
        line = all_lines(size).index(given[:2]), 2 * size.side
        return [
            (_SORTS.index(LINE), len(_SORTS)),
            (key.bit_length(), size.holes + 1),
            line,
            (given.full, size.side + 1),
        ]
    number = given.number, most_on_token(size, given.kind) + 1
    return [(_SORTS.index(given.kind), len(_SORTS)), (given.hole, size.holes), number]


def _read_trail(size: Size, level: int, digits: DigitReader) -> Parts | None:
    if not (trail := trails.from_digits(digits)):
        return None
    keys, pinned = [], 0
    givens: list[Given] = []
    while digits.more:
        if (sort := _SORTS[digits.take(len(_SORTS))]) == _PIN:
            givens.append(pin := _read_pin(size, digits))
            key, pinned = 0, pinned | 1 << pin.hole
        elif sort == LINE:
            key = 1 << digits.take(size.holes + 1) >> 1
            givens.append(Count(*all_lines(size)[digits.take(2 * size.side)], digits.take(size.side + 1)))
        else:
            givens.append(
                token := Token(sort, digits.take(size.holes), digits.take(most_on_token(size, sort) + 1))
            )
            key = 1 << token.hole & ~pinned
        keys.append(key)
    return size, level, tuple(givens), trail._replace(keys=tuple(keys))
