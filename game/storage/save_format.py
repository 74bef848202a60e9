"""A saved match as JSON: a record with one more field."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from game.core.fields import expect, read_flag, read_text
from game.core.game import Game
from game.core.record import Record
from game.core.thinking import Thinking
from game.play.saved import Kind, SavedMatch
from game.storage import apart_format, days, identity, progress_format, record_format

MOST_EXTRA_LETTERS = 50_000  # In a match in play, which is written at every key.

_FIELD = "sitting"
_NAMELESS = "plain-"  # Begins the id that a finished record gets from its content, if it has none.
_DATE = "[0-9]{4}-[0-9]{2}-[0-9]{2}"


def to_fields(saved: SavedMatch) -> dict[str, Any]:
    own = {
        "id": saved.id,
        "kind": saved.kind.value,
        "date": saved.date,
        "seed": saved.seed,
        "hiding_seed": saved.hiding_seed,
        "own_secret": saved.own_secret,
        **progress_format.to_fields(saved),
    }
    optional = {
        "played": saved.played,
        "imported": saved.imported,
        "to_beat": saved.to_beat,
        apart_format.FIELD: saved.apart and apart_format.to_fields(saved.apart, saved.record),
    }
    own |= {name: value for name, value in optional.items() if value}
    return {**record_format.to_fields(saved.record), _FIELD: own}


def reading(fields: Any, games: Sequence[Game], seed: int, hiding_seed: int) -> Thinking[SavedMatch]:
    """Reads any record. The seeds serve one that has none of its own."""
    record = yield from record_format.reading(fields, games)
    extras = dict(record.extras)
    own = extras.pop(_FIELD, {})
    expect(isinstance(own, dict), _FIELD)
    kind, apart = Kind(read_text(own, "kind", "|".join(kind.value for kind in Kind), Kind.MATCH.value)), None
    if kind is Kind.REMOTE:
        apart, record = apart_format.read(own.get(apart_format.FIELD), record)
    last_guess, whole = progress_format.read_last_guess(own, record)
    return SavedMatch(
        id=read_text(own, "id", "[0-9a-z-]{1,40}") if "id" in own else _new_id(record, seed),
        kind=kind,
        date=read_text(own, "date", f"({_DATE})?"),
        seed=_seed(own, "seed", seed),
        hiding_seed=_seed(own, "hiding_seed", hiding_seed),
        own_secret=read_flag(own, "own_secret"),
        progress=progress_format.read(own, whole, answers_by_hand=not apart),
        record=record._replace(extras=extras),
        played=read_text(own, "played", f"({_DATE}T[0-9:]{{8}})?"),
        imported=read_flag(own, "imported") and record.match.over,
        last_guess=last_guess,
        apart=apart,
        to_beat=days.read_score(own.get("to_beat"), "to_beat"),
    )


def time_of(fields: dict[str, Any]) -> str:
    """As `SavedMatch.time`, for a save that has not been read."""
    return str(_own(fields).get("played") or _own(fields).get("date") or "")


def is_imported(fields: dict[str, Any]) -> bool:
    return _own(fields).get("imported") is True


def with_id(fields: dict[str, Any], match_id: str) -> dict[str, Any]:
    return {**fields, _FIELD: {**_own(fields), "id": match_id}}


def is_nameless(match_id: str) -> bool:
    return match_id.startswith(_NAMELESS)


def extra_letters(fields: Mapping[str, Any]) -> int:
    """The room that a record's optional fields take."""
    extras = {name: value for name, value in fields.items() if name not in (*record_format.FIELDS, _FIELD)}
    return len(json.dumps(extras, separators=(",", ":"))) if extras else 0


def without_long_extras(saved: SavedMatch) -> SavedMatch:
    return saved.without_extras() if extra_letters(saved.record.extras) > MOST_EXTRA_LETTERS else saved


def _own(fields: dict[str, Any]) -> dict[str, Any]:
    return own if isinstance(own := fields.get(_FIELD), dict) else {}


def _new_id(record: Record, seed: int) -> str:
    if not record.match.over:
        return f"{seed:x}"
    return _NAMELESS + identity.digest(record_format.to_fields(record._replace(extras={})))


def _seed(own: dict[str, Any], name: str, default: int) -> int:
    value = own.get(name, default)
    expect(type(value) is int and value >= 0, name)
    return int(value)
