"""The player's language. Source strings are English, and gettext catalogs hold the rest."""

import io
import re
from collections.abc import Callable
from functools import cache, lru_cache

from game.core.host import Dates
from game.core.text.phrases import Phrase

LANGUAGES = {"en": "English", "tr": "Türkçe", "es": "Español", "de": "Deutsch"}
# The build cuts the font down to these.
_LATIN = "".join(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x17F)]))
LETTERS = frozenset(_LATIN + "ȘșȚțẞ–—‘’‚“”„•…‹›€−≈≤≥←↑→↓✓")

# Joiners and tags are invisible parts of Persian words, emoji and flags. New emoji may be unknown to Python.
_PARTS_OF_NAMES = re.compile("[\u200c\u200d\U000e0020-\U000e007f\U0001f000-\U0001faff]")

_translate: Callable[[str], str] = str
_dates: Callable[[], Dates]


def use_catalog(compiled: bytes | None) -> None:
    global _translate
    _translate = str if compiled is None else _catalog(compiled)


@lru_cache(maxsize=1)  # Each copy of the game that warms it up asks again.
def _catalog(compiled: bytes) -> Callable[[str], str]:
    from gettext import GNUTranslations

    return GNUTranslations(io.BytesIO(compiled)).gettext


def use_dates(dates: Callable[[], Dates]) -> None:
    """They are asked for when a date is first written, which the title never does."""
    global _dates
    _dates = cache(dates)


def tr(template: str, **values: object) -> str:
    filled = {
        name: translated(value) if isinstance(value, Phrase) else value for name, value in values.items()
    }
    return _translate(template).format(**filled)


def translated(phrase: Phrase) -> str:
    return tr(phrase.template, **phrase.values)


def number(value: int) -> str:
    return f"{value:,}".replace(",", tr(","))


def either(options: list[str]) -> str:
    *others, last = options
    return tr("{some} or {last}", some=", ".join(others), last=last) if others else last


def all_of(items: list[str]) -> str:
    *others, last = items
    return tr("{some} and {last}", some=", ".join(others), last=last) if others else last


def sentence(words: str) -> str:
    """Names of shapes, marks and lines are in lower case, and may come first."""
    return words[:1].upper() + words[1:]


def date(day: str, form: str = "day") -> str:
    """Takes one such as 2026-12-25. The other forms are "month" and "weekday"."""
    return day and " ".join(_dates().words(day, form).split())


def first_weekday() -> int:
    return _dates().first_weekday


def plain(text: str) -> str:
    """Someone's text without what a font cannot take: control characters and broken pairs."""
    return "".join(
        letter if letter.isprintable() or _PARTS_OF_NAMES.match(letter) else " " for letter in text
    )


def first_known(preferred: list[str]) -> str:
    """The first of the player's languages, such as "de-AT" or "tr_TR", that the game speaks."""
    languages = (re.split("[-_.]", tag.lower())[0] for tag in preferred)
    return next((language for language in languages if language in LANGUAGES), "en")
