"""Names in any script: where one may be cut, and how a right-to-left one is kept from reordering others."""

import re
from collections.abc import Iterable, Iterator

_FLAG_HALVES = re.compile("[\U0001f1e6-\U0001f1ff]+")
_JOINS_THE_LAST = re.compile(
    "[\u200c\u200d\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f"  # Joiners, skin tones and the tags of a flag.
    "\u0488\u0489\u1abe\u20dd-\u20e4\ua670-\ua672\u1885\u1886"  # The keycap, and rare marks.
    "\u1160-\u11ff\ud7b0-\ud7ff]"  # The vowels and endings of Korean.
)
_JOINS_THE_NEXT = re.compile(
    "[\u200d\u1100-\u115f\ua960-\ua97f"  # The joiner, and the beginnings of Korean.
    "\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d\u1039\u17d2"  # These stack two consonants.
    "\u0d4e\U000111c2\U000111c3\U000113d1\U0001193f\U00011941\U00011a3a\U00011a84-\U00011a89"  # Prefixes.
    "\U00011d46\U00011f02]"
)

_START, _END = "\u2068", "\u2069"
_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)


def split(text: str) -> list[str]:
    found: list[str] = []
    for point in text:
        if found and _goes_on(found[-1], point):
            found[-1] += point
        else:
            found.append(point)
    return found


def within(text: str, most: int) -> str:
    """As much of its beginning as `most` code points hold."""
    return text if len(text) <= most else "".join(split(text[: most + 1])[:-1])


def _goes_on(grapheme: str, point: str) -> bool:
    if _JOINS_THE_NEXT.match(grapheme[-1]) or _JOINS_THE_LAST.match(point):
        return True
    if _FLAG_HALVES.match(point):
        return len(grapheme) == 1 and bool(_FLAG_HALVES.match(grapheme))
    # Besides digits and the underscore, combining marks are what can go on an identifier but not begin one.
    return f"a{point}".isidentifier() and not (point.isidentifier() or point.isdecimal())


def isolated(name: str) -> str:
    return f"{_START}{name}{_END}" if _RIGHT_TO_LEFT.search(name) else name


def without_marks(text: str) -> str:
    return text.replace(_START, "").replace(_END, "")


def carried_over(lines: Iterable[str]) -> Iterator[str]:
    """Each line is put in order by itself, so a name that goes on from the last is set apart again."""
    is_open = False
    for line in lines:
        yield (line := _START * is_open + line)
        is_open = line.rfind(_START) > line.rfind(_END)
