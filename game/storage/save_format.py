"""A saved match as JSON: a record with one more field."""

from collections.abc import Sequence
from typing import Any

from game.core.calendar import is_date
from game.core.game import Game
from game.core.jobs import Job
from game.core.record import Record
from game.core.text.parsing import damaged, expect, has_types, is_one_of, read_flag, read_text
from game.play.saved import Kind, Proof, RemoteOutcome, SavedMatch, Score
from game.storage import identity, progress_format, record_format

FIELD = "sitting"
ID = "[0-9a-z-]{1,40}"
NAMELESS = "plain-"  # Begins the id that a finished record gets from its content, if it has none.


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
        "own_seat": saved.own_seat,
        "from_file": saved.from_file,
        "gave_up": not saved.remote_outcome and saved.record.match.gave_up,
        "apart": saved.remote_outcome and _remote_outcome_fields(saved.remote_outcome, saved.record),
    }
    own |= {name: value for name, value in optional.items() if value}
    return {**record_format.to_fields(saved.record), FIELD: own}


def reading(fields: Any, games: Sequence[Game], seed: int, hiding_seed: int) -> Job[SavedMatch]:
    """Reads any record. The seeds serve one that has none of its own."""
    record = yield from record_format.reading(fields, games)
    extras = dict(record.extras)
    own = extras.pop(FIELD, {})
    if not isinstance(own, dict):
        raise damaged(FIELD)
    kind, remote_outcome = (
        Kind(read_text(own, "kind", "|".join(kind.value for kind in Kind), Kind.MATCH.value)),
        None,
    )
    if kind is Kind.REMOTE:
        remote_outcome, record = _read_remote_outcome(own.get("apart"), record)
    elif "gave_up" in own:
        expect(own["gave_up"] in ([0], [1]) and type(own["gave_up"][0]) is int, "gave_up")
        record = record._replace(match=record.match._replace(gave_up=tuple(own["gave_up"])))
    expect(is_one_of(own_seat := own.get("own_seat", 0), (0, 1)), "own_seat")
    last_guess, whole = progress_format.read_last_guess(own, record)
    return SavedMatch(
        id=read_text(own, "id", ID) if "id" in own else _new_id(record, seed),
        kind=kind,
        date=_dated(own, "date", ""),
        seed=_seed(own, "seed", seed),
        hiding_seed=_seed(own, "hiding_seed", hiding_seed),
        own_secret=read_flag(own, "own_secret"),
        progress=progress_format.read(own, whole, answers_by_hand=not remote_outcome),
        record=record._replace(extras=extras),
        played=_dated(own, "played", "T[0-9:]{8}"),
        imported=read_flag(own, "imported") and record.match.over,
        last_guess=last_guess,
        remote_outcome=remote_outcome,
        to_beat=read_score(own.get("to_beat"), "to_beat"),
        own_seat=own_seat,
        from_file=read_flag(own, "from_file"),
    )


def read_score(given: Any, name: str) -> Score | None:
    expect(given is None or has_types(given, [int, bool, bool]), name)
    return Score(*given) if given else None


def read_wins(wins: Any) -> tuple[int, int]:
    expect(has_types(wins, [int, int]) and all(0 <= count < 100_000 for count in wins), "wins")
    return wins[0], wins[1]


def _remote_outcome_fields(remote_outcome: RemoteOutcome, record: Record) -> dict[str, Any]:
    return {**remote_outcome._asdict(), "proof": remote_outcome.proof.value, "gave_up": record.match.gave_up}


def _read_remote_outcome(fields: Any, record: Record) -> tuple[RemoteOutcome, Record]:
    """How a match on two devices ended, and the record, ended if somebody gave up."""
    expect(isinstance(fields, dict) and is_one_of(fields.get("seat"), (0, 1)), "apart")
    proof, gave_up = (
        Proof(read_text(fields, "proof", "|".join(p.value for p in Proof))),
        fields.get("gave_up"),
    )
    expect(isinstance(gave_up, list) and all(is_one_of(seat, (0, 1)) for seat in gave_up), "apart")
    expect(gave_up in ([0], [1]) or gave_up in ([], [0, 1]) and not proof.is_foul, "apart")
    remote_outcome = RemoteOutcome(
        fields["seat"], proof, read_wins(fields.get("wins")), read_flag(fields, "friend_helped")
    )
    return remote_outcome, record._replace(match=record.match._replace(gave_up=tuple(gave_up)))


def _dated(own: dict[str, Any], name: str, after_the_date: str) -> str:
    text = read_text(own, name, f"(.{{10}}{after_the_date})?")
    expect(not text or is_date(text[:10]), name)
    return text


def _new_id(record: Record, seed: int) -> str:
    if not record.match.over:
        return f"{seed:x}"
    return NAMELESS + identity.digest(record_format.to_fields(record._replace(extras={})))


def _seed(own: dict[str, Any], name: str, default: int) -> int:
    value = own.get(name, default)
    expect(type(value) is int and value >= 0, name)
    return int(value)
