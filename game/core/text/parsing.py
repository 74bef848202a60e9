"""Reads what people type and the fields of a JSON document. Each refusal names the field."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from math import inf
from typing import TypeGuard, TypeVar

from game.core.text.phrases import Refusal, quoted

Fields = dict[str, object]  # A JSON object whose values are not checked yet.

_SAME: dict[int, str | None] = {
    **dict.fromkeys(map(ord, "İı"), "I"),  # A Turkish keyboard's two other i's.
    **dict.fromkeys(map(ord, "‐‑‒–—−"), "-"),
    **dict.fromkeys(map(ord, "\u200b\u200e\u200f\u0307\ufeff")),
    **{point: chr(point - 0xFEE0) for point in range(0xFF01, 0xFF5F)},  # Full-width forms.
    ord("…"): "...",
}

_LONGEST_CHOICE = 200
_YES, _NO = ("TRUE", "YES", "1"), ("FALSE", "NO", "0")
_Choice = TypeVar("_Choice", int, str)
_Item = TypeVar("_Item")


def normalize(text: str) -> str:
    """Upper case, with no spaces."""
    return "".join(text.translate(_SAME).split()).upper()


def required(fields: Mapping[str, object], name: str) -> object:
    if fields.get(name) is None:
        raise Refusal("The field {name} is missing.", name=quoted(name))
    return fields[name]


def optional(fields: Mapping[str, object], name: str, default: object) -> object:
    return default if fields.get(name) is None else fields[name]


def choice(name: str, value: object, choices: Sequence[_Choice]) -> _Choice:
    """Forgives what people type: letter case, spaces, and a number in quotation marks."""
    if type(value) in (int, float, str):
        text = normalize(str(value)[:_LONGEST_CHOICE]).removesuffix(".0")
        for each in choices:
            if text == str(each).upper():
                return each
    raise _not_allowed(name, value, choices)


def yes_or_no(name: str, value: object) -> bool:
    text = normalize(str(value)[:_LONGEST_CHOICE])
    if type(value) not in (bool, int, str) or text not in _YES + _NO:
        raise _not_allowed(name, value, ("true", "false"))
    return text in _YES


def _not_allowed(name: str, value: object, choices: Sequence[object]) -> Refusal:
    return Refusal(
        "{name} cannot be {value}. Allowed: {allowed}.",
        name=quoted(name),
        value=as_written(value),
        allowed=", ".join(map(str, choices)),
    )


def as_object(name: str, value: object) -> Fields:
    if not isinstance(value, dict):
        raise Refusal("{name} must be an object, in curly brackets.", name=quoted(name))
    return value


def as_list(name: str, value: object) -> list[object]:
    if not isinstance(value, list):
        raise Refusal("{name} must be a list, in square brackets.", name=quoted(name))
    return value


def as_text(value: object, name: str = "") -> str:
    """Without a name, the refusal quotes the value."""
    if not isinstance(value, str):
        raise Refusal("{name} must be text, in quotation marks.", name=as_written(name or value))
    return value


def rules_or_defaults(given: Mapping[str, object], defaults: Mapping[str, object]) -> Fields:
    # A mistyped rule must not pass for a missing one, which would change the result in silence.
    for name in given:
        if name not in defaults:
            raise Refusal(
                "There is no rule {name}. Allowed: {allowed}.", name=quoted(name), allowed=", ".join(defaults)
            )
    return {name: optional(given, name, default) for name, default in defaults.items()}


def as_written(value: object) -> str:
    return quoted(value if isinstance(value, str) else json.dumps(value))


# The rest is for fields that the game wrote itself. They must be exact, so True does not pass for 1.


def damaged(name: str) -> Refusal:
    return Refusal("The field {name} is damaged.", name=f'"{name}"')


def expect(holds: object, name: str) -> None:
    if not holds:
        raise damaged(name)


def is_one_of(value: object, choices: Iterable[_Item]) -> TypeGuard[_Item]:
    return any(type(value) is type(each) and value == each for each in choices)


def expect_one_of(value: object, name: str, choices: Iterable[_Item]) -> _Item:
    if is_one_of(value, choices):
        return value
    raise damaged(name)


def expect_object(value: object, name: str) -> Fields:
    if isinstance(value, dict):
        return value
    raise damaged(name)


def expect_list(value: object, name: str, most: float = inf) -> list[object]:
    if isinstance(value, list) and len(value) <= most:
        return value
    raise damaged(name)


def expect_int(value: object, name: str, least: float = 0, most: float = inf) -> int:
    if type(value) is int and least <= value <= most:
        return value
    raise damaged(name)


def expect_text(value: object, name: str, pattern: str | re.Pattern[str] | None = None) -> str:
    if isinstance(value, str) and (pattern is None or re.fullmatch(pattern, value)):
        return value
    raise damaged(name)


def read_text(fields: Fields, name: str, pattern: str | re.Pattern[str], default: str = "") -> str:
    return expect_text(fields.get(name, default), name, pattern)


def read_flag(fields: Fields, name: str) -> bool:
    if isinstance(value := fields.get(name, False), bool):
        return value
    raise damaged(name)
