"""A saved match as JSON: a record with one more field."""

from collections.abc import Sequence
from functools import lru_cache

from game.core.calendar import is_date
from game.core.game import Game
from game.core.jobs import Job
from game.core.moves import Secret
from game.core.record import Record
from game.core.text.parsing import (
    Fields,
    damaged,
    expect,
    expect_int,
    expect_list,
    expect_object,
    expect_one_of,
    read_flag,
    read_text,
)
from game.play.saved import Kind, Proof, RemoteOutcome, SavedMatch, Score
from game.storage import progress_format, record_format
from game.storage.collection import digest

FIELD = "sitting"
ID = "[0-9a-z-]{1,40}"
NAMELESS = "plain-"  # Begins the id that a finished record gets from its content, if it has none.
SEAL = "sealed"  # The field from which a secret that was left out of a file is found again.

_LONGEST_BASE_ID = 30  # An id has at most 40 characters.
_OF_THE_OUTLINE = {
    *("id", "kind", "date", "played", "seed", "hiding_seed", "own_secret", "aids", "helped"),
    *("imported", "to_beat", "own_seat", "from_file", "gave_up", "apart"),
}
_shared_score = lru_cache(maxsize=256)(Score)  # Thousands of days have a few scores between them.


def base_id(match_id: str) -> str:
    """The same for all endings of one match. Version 1 told them apart by "--" and eight more digits."""
    if match_id[-10:-8] == "--":
        return match_id[:-10]
    return match_id if len(match_id) <= _LONGEST_BASE_ID else digest(match_id)


def to_fields(saved: SavedMatch, seal: str = "") -> Fields:
    """With a seal, the secrets are written as unseen. Only so may a scored secret leave the game."""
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
        SEAL: seal,
    }
    own |= {name: value for name, value in optional.items() if value}
    record = saved.record._replace(secrets=({}, {})) if seal else saved.record
    return {**record_format.to_fields(record), FIELD: own}


def unsealed(fields: Fields, saved: SavedMatch, secret: Secret) -> Fields:
    """With the secret back in the first move. Reading them then checks each answer against it."""
    hide = f"hide {saved.record.match.notation.secret_text(secret)}"
    return fields | {"moves": [hide, *expect_list(fields["moves"], "moves")[1:]]}


def reading(fields: object, games: Sequence[Game], seed: int, hiding_seed: int) -> Job[SavedMatch]:
    """Reads any record. The seeds serve one that has none of its own."""
    record = yield from record_format.reading(fields, games)
    extras = dict(record.extras)
    own, remote_outcome = expect_object(extras.pop(FIELD, {}), FIELD), None
    kind = Kind(expect_one_of(own.get("kind", Kind.MATCH.value), "kind", (each.value for each in Kind)))
    if kind is Kind.REMOTE:
        remote_outcome, record = _read_remote_outcome(expect_object(own.get("apart"), "apart"), record)
    elif "gave_up" in own:
        expect(len(gave_up := _seats(own["gave_up"], "gave_up")) == 1, "gave_up")
        record = record._replace(match=record.match._replace(gave_up=gave_up))
    own_seat = expect_one_of(own.get("own_seat", 0), "own_seat", (0, 1))
    last_guess, whole = progress_format.read_last_guess(own, record)
    return SavedMatch(
        id=read_text(own, "id", ID) if "id" in own else _new_id(record, seed),
        kind=kind,
        date=_dated(own, "date", ""),
        seed=expect_int(own.get("seed", seed), "seed"),
        hiding_seed=expect_int(own.get("hiding_seed", hiding_seed), "hiding_seed"),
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


def outline(fields: Fields) -> Fields:
    """The save without its moves, and without what has to fit them."""
    own = expect_object(fields.get(FIELD, {}), FIELD)
    return fields | {"moves": [], FIELD: {name: own[name] for name in own.keys() & _OF_THE_OUTLINE}}


def read_score(given: object, name: str) -> Score | None:
    match given:
        case None:
            return None
        case [cost, solved, helped] if type(cost) is int and type(solved) is bool and type(helped) is bool:
            return _shared_score(cost, solved, helped)
    raise damaged(name)


def read_wins(given: object) -> tuple[int, int]:
    wins = [expect_int(count, "wins", most=99_999) for count in expect_list(given, "wins")]
    expect(len(wins) == 2, "wins")
    return wins[0], wins[1]


def _remote_outcome_fields(remote_outcome: RemoteOutcome, record: Record) -> Fields:
    return {**remote_outcome._asdict(), "proof": remote_outcome.proof.value, "gave_up": record.match.gave_up}


def _read_remote_outcome(fields: Fields, record: Record) -> tuple[RemoteOutcome, Record]:
    """How a match on two devices ended, and the record, ended if somebody gave up."""
    seat = expect_one_of(fields.get("seat"), "apart", (0, 1))
    proof = Proof(expect_one_of(fields.get("proof"), "proof", (each.value for each in Proof)))
    gave_up = _seats(fields.get("gave_up"), "apart")
    expect(len(gave_up) == 1 or gave_up in ((), (0, 1)) and not proof.is_foul, "apart")
    outcome = RemoteOutcome(seat, proof, read_wins(fields.get("wins")), read_flag(fields, "friend_helped"))
    return outcome, record._replace(match=record.match._replace(gave_up=gave_up))


def _seats(given: object, name: str) -> tuple[int, ...]:
    return tuple(expect_one_of(seat, name, (0, 1)) for seat in expect_list(given, name))


def _dated(own: Fields, name: str, after_the_date: str) -> str:
    text = read_text(own, name, f"(.{{10}}{after_the_date})?")
    expect(not text or is_date(text[:10]), name)
    return text


def _new_id(record: Record, seed: int) -> str:
    if not record.match.over:
        return f"{seed:x}"
    return NAMELESS + digest(record_format.to_fields(record._replace(extras={})))
