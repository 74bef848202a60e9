"""Reads JSON as people save it, within limits that are checked before any costly work."""

import codecs
import json
import math
import re
from functools import lru_cache
from itertools import accumulate

from game.core.jobs import Job, finish
from game.core.text.parsing import Fields, choice, required
from game.core.text.phrases import Phrase, Refusal, quoted

MOST_BYTES = 4_000_000
MOST_NESTING = 16
MOST_DIGITS = 40

_CHARACTERS_A_STEP = 50_000
_LEVELS = dict(zip(b"[{}]", (1, 1, -1, -1), strict=True))
_NO_MARKS = bytes(set(range(256)) - set(b'[{"}]'))


class TooNew(Refusal):
    """Written by a later release."""


def decode(data: bytes, is_limited: bool = True) -> str:
    if is_limited and len(data) > MOST_BYTES:
        raise Refusal("The file is too large. The limit is {limit} bytes.", limit=MOST_BYTES)
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise Refusal("The file is not text in UTF-8, or in UTF-16 with a byte-order mark. Save it as UTF-8.")
    return text


def parse(text: str) -> object:
    return finish(parsing(text))


def parsing(text: str, spare_levels: int = 0) -> Job[object]:
    if not text.strip():
        raise Refusal("The file is empty.")
    yield from check_nesting(text, spare_levels)
    try:
        return json.loads(
            text,
            object_pairs_hook=_without_duplicates,
            parse_int=_short_int,
            parse_float=_finite,
            parse_constant=_finite,
            strict=False,
        )
    except json.JSONDecodeError as error:
        raise Refusal(
            "This is not valid JSON at line {line}, column {column}. {reason}",
            line=error.lineno,
            column=error.colno,
            reason=_likely_cause(error),
        ) from None


def check_nesting(text: str, spare_levels: int = 0) -> Job[None]:
    if "\\" in text:  # Without these two escapes, every quotation mark begins or ends a string.
        text = text.replace("\\\\", "").replace('\\"', "")
    depth = quotes = 0
    for start in range(0, len(text), _CHARACTERS_A_STEP):
        marks = text[start : start + _CHARACTERS_A_STEP].encode("ascii", "ignore").translate(None, _NO_MARKS)
        parts = marks.replace(b'""', b"").split(b'"')  # Few strings hold a bracket, so few parts remain.
        depths = list(accumulate(map(_LEVELS.__getitem__, b"".join(parts[quotes % 2 :: 2])), initial=depth))
        if max(depths) > MOST_NESTING + spare_levels:
            raise Refusal("The nesting is too deep. The limit is {limit} levels.", limit=MOST_NESTING)
        depth, quotes = depths[-1], quotes + len(parts) - 1
        yield


def check_version(fields: Fields, known: int) -> int:
    version = required(fields, "version")
    if type(version) is int and version > known:
        raise TooNew("This is format version {version}, from a newer Pegs & Pins.", version=version)
    return choice("version", version, range(1, known + 1))


def _likely_cause(error: json.JSONDecodeError) -> Phrase:
    """The usual slips of typing JSON, in plainer words than the parser's."""
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :].strip()
    if not rest or error.msg.startswith("Unterminated"):
        return Phrase("The text ends too soon. A closing bracket or quotation mark may be missing.")
    # Python 3.13 points at such a comma, and earlier versions at the bracket after it.
    if re.match(r",\s*[]}]", before[-1:] + rest) or re.match(r",\s*[]}]", rest):
        return Phrase("Remove the comma before the closing bracket.")
    if rest[0] in "'‘’“”„«":
        return Phrase('Use straight double quotation marks: ".')
    if "','" in error.msg:
        return Phrase("A comma may be missing before {text}.", text=quoted(rest))
    return Phrase("{text} does not belong there.", text=quoted(rest))


def _without_duplicates(pairs: list[tuple[str, object]]) -> Fields:
    fields: Fields = {}
    for key, value in pairs:
        name = key.strip().lower()
        if name in fields:
            raise Refusal("The field {name} is given twice.", name=quoted(name))
        fields[name] = value
    return fields


@lru_cache(maxsize=256)  # A large export repeats a few small numbers.
def _short_int(digits: str) -> int:
    if len(digits) > MOST_DIGITS:
        raise Refusal("A number is too long. The limit is {limit} digits.", limit=MOST_DIGITS)
    return int(digits)


def _finite(digits: str) -> float:
    """NaN and Infinity are no JSON, and would make a saved copy unreadable to other programs."""
    number = float(digits)
    if not math.isfinite(number):
        raise Refusal("{text} is not a usable number.", text=quoted(digits))
    return number
