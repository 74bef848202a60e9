"""Reads JSON as people save it, within limits that are checked before any costly work."""

import codecs
import json
import re
from typing import Any

from game.rules.errors import Refusal, quoted

MOST_BYTES = 4_000_000
MOST_NESTING = 16
MOST_DIGITS = 40

_NOT_A_BRACKET = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"?|[^"\[\]{}]+', re.DOTALL)


def decode(data: bytes) -> str:
    if len(data) > MOST_BYTES:
        raise Refusal("The file is too large. The limit is {limit} bytes.", limit=MOST_BYTES)
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise Refusal("The file is not text in UTF-8, or in UTF-16 with a byte-order mark. Save it as UTF-8.")
    return text


def parse(text: str) -> Any:
    if not text.strip():
        raise Refusal("The file is empty.")
    depth = 0
    for bracket in _NOT_A_BRACKET.sub("", text):
        depth += 1 if bracket in "[{" else -1
        if depth > MOST_NESTING:
            raise Refusal("The nesting is too deep. The limit is {limit} levels.", limit=MOST_NESTING)
    try:
        return json.loads(text, object_pairs_hook=_without_twins, parse_int=_short_int, strict=False)
    except json.JSONDecodeError as error:
        raise Refusal(
            "This is not valid JSON: {cause} (line {line}, column {column}).",
            cause=error.msg,
            line=error.lineno,
            column=error.colno,
        ) from None


def _without_twins(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        name = key.strip().lower()
        if name in fields:
            raise Refusal("The field {name} is given twice.", name=quoted(name))
        fields[name] = value
    return fields


def _short_int(digits: str) -> int:
    if len(digits) > MOST_DIGITS:
        raise Refusal("A number is too long. The limit is {limit} digits.", limit=MOST_DIGITS)
    return int(digits)
