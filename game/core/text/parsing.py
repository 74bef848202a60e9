"""Reads what people type and the fields of a JSON document. Each refusal names the field."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeVar

from game.core.text.phrases import Refusal, quoted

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


def normalize(text: str) -> str:
    """Upper case, with no spaces."""
    return "".join(text.translate(_SAME).split()).upper()


def required(fields: Mapping[str, Any], name: str) -> Any:
    if fields.get(name) is None:
        raise Refusal("The field {name} is missing.", name=quoted(name))
    return fields[name]


def optional(fields: Mapping[str, Any], name: str, default: Any) -> Any:
    return default if fields.get(name) is None else fields[name]


def choice(name: str, value: Any, choices: Sequence[_Choice]) -> _Choice:
    """Forgives what people type: letter case, spaces, and a number in quotation marks."""
    if type(value) in (int, float, str):
        text = normalize(str(value)[:_LONGEST_CHOICE]).removesuffix(".0")
        for each in choices:
            if text == str(each).upper():
                return each
    raise _not_allowed(name, value, choices)


def yes_or_no(name: str, value: Any) -> bool:
    text = normalize(str(value)[:_LONGEST_CHOICE])
    if type(value) not in (bool, int, str) or text not in _YES + _NO:
        raise _not_allowed(name, value, ("true", "false"))
    return text in _YES


def _not_allowed(name: str, value: Any, choices: Sequence[object]) -> Refusal:
    return Refusal(
        "{name} cannot be {value}. Allowed: {allowed}.",
        name=quoted(name),
        value=as_written(value),
        allowed=", ".join(map(str, choices)),
    )


def as_object(name: str, value: Any) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise Refusal("{name} must be an object, in curly brackets.", name=quoted(name))
    return value


def rules_or_defaults(given: Mapping[str, Any], defaults: Mapping[str, Any]) -> dict[str, Any]:
    # A mistyped rule must not pass for a missing one, which would change the result in silence.
    for name in given:
        if name not in defaults:
            raise Refusal(
                "There is no rule {name}. Allowed: {allowed}.", name=quoted(name), allowed=", ".join(defaults)
            )
    return {name: optional(given, name, default) for name, default in defaults.items()}


def as_written(value: Any) -> str:
    return quoted(value if isinstance(value, str) else json.dumps(value))


def damaged(name: str) -> Refusal:
    """For a field that the game wrote itself."""
    return Refusal("The field {name} is damaged.", name=f'"{name}"')


def expect(holds: object, name: str) -> None:
    if not holds:
        raise damaged(name)


def is_one_of(value: object, choices: Iterable[object]) -> bool:
    """Unlike `in`, it tells True from 1."""
    return any(type(value) is type(each) and value == each for each in choices)


def has_types(given: object, types: list[type]) -> bool:
    return isinstance(given, list) and list(map(type, given)) == types


def read_text(own: dict[str, Any], name: str, pattern: str | re.Pattern[str], default: str = "") -> str:
    value = own.get(name, default)
    expect(isinstance(value, str) and re.fullmatch(pattern, value), name)
    return str(value)


def read_flag(own: dict[str, Any], name: str) -> bool:
    value = own.get(name, False)
    expect(type(value) is bool, name)
    return bool(value)
