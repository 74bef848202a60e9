"""The ways in which people write a clue by hand. Only the command reads these; a record keeps to marks."""

import re

from game.core.text.parsing import normalize
from game.core.text.phrases import Refusal, quoted
from game.games.code.clues import FULL_DOT, NO_DOT, OPEN_DOT, Clue, as_clue

_MARKS = str.maketrans("BWO", FULL_DOT + OPEN_DOT + OPEN_DOT)  # Black and white pegs.
_WORDS = {"BULL": "+", "BLACK": "+", "COW": "-", "WHITE": "-"}
_NOTHING = ("0", "00", "NONE")
# Each notation's signs for the right place and for the wrong one. B has both meanings.
_SIGNS = (("A", "B"), ("B", "C"), ("B", "W"), ("+", "-"))


def read_clue(text: str, places: int, kind: str) -> Clue:
    written = re.sub("[,;/]", "", normalize(text))
    for word, sign in _WORDS.items():
        written = re.sub(f"{word}S?", sign, written)
    if re.fullmatch("[*O.BW]+", written):
        marks = written.translate(_MARKS)
        in_order = len(marks) == places
    else:
        full, open_dots = _counts(written, text)
        marks, in_order = FULL_DOT * full + OPEN_DOT * open_dots, False
    if len(marks) > places:
        raise Refusal("{text} has more marks than the {places} boxes.", text=quoted(text), places=places)
    marks = marks.ljust(places, NO_DOT)
    if kind == "boxes" and not in_order and len(set(marks)) > 1:
        raise Refusal(
            "{text} is ambiguous box by box: it does not say which boxes. Give all {places}, as in *.o.",
            text=quoted(text),
            places=places,
        )
    return as_clue(marks, kind)


def _counts(written: str, text: str) -> tuple[int, int]:
    """How many symbols are in the right place, and how many in a wrong one."""
    if written in _NOTHING:
        return 0, 0
    if re.fullmatch("[0-9]{1,2}|[+-]+", written):
        raise Refusal(
            "{text} is ambiguous: it does not say how many are in the right place, and how many in a wrong "
            "one. Write it as in 1A2B, +1 -2 or oo*.",
            text=quoted(text),
        )
    counts = _by_sign(written)
    readings = {
        (counts.get(right, 0), counts.get(wrong, 0))
        for right, wrong in _SIGNS
        if counts and set(counts) <= {right, wrong}
    }
    if not readings:
        raise Refusal(
            "{text} is not a clue. Give marks: * (full dot), o (open dot) or . (empty). "
            "Or count them, as in 1A2B.",
            text=quoted(text),
        )
    if len(readings) > 1:
        raise Refusal(
            "{text} is ambiguous: B is the wrong place in 0A{count}B, and the right place in {count}B0C. "
            "Write both counts.",
            text=quoted(text),
            count=counts["B"],
        )
    return readings.pop()


def _by_sign(written: str) -> dict[str, int]:
    """Each sign stands once, and all before their counts or all after them. Otherwise there are none."""
    if not re.fullmatch("([0-9][ABCW+-]){1,2}|([ABCW+-][0-9]){1,2}", written):
        return {}
    signs, counts = re.findall("[^0-9]", written), re.findall("[0-9]", written)
    return dict(zip(signs, map(int, counts), strict=True)) if len(set(signs)) == len(signs) else {}
