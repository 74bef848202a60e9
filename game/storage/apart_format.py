"""How a match on two devices ended, as a field of its save."""

from typing import Any

from game.core.fields import expect, is_one_of, read_flag, read_text
from game.core.record import Record
from game.play.proof import Apart, Proof

FIELD = "apart"


def to_fields(apart: Apart, record: Record) -> dict[str, Any]:
    return {**apart._asdict(), "proof": apart.proof.value, "gave_up": record.match.gave_up}


def read(fields: Any, record: Record) -> tuple[Apart, Record]:
    """And the record, ended if somebody gave up."""
    expect(isinstance(fields, dict) and is_one_of(fields.get("seat"), (0, 1)), FIELD)
    proof, gave_up = (
        Proof(read_text(fields, "proof", "|".join(each.value for each in Proof))),
        fields.get("gave_up"),
    )
    expect(isinstance(gave_up, list) and all(is_one_of(seat, (0, 1)) for seat in gave_up), FIELD)
    expect(gave_up in ([0], [1]) or gave_up in ([], [0, 1]) and not proof.is_foul, FIELD)
    apart = Apart(fields["seat"], proof, read_wins(fields.get("wins")), read_flag(fields, "friend_helped"))
    return apart, record._replace(match=record.match._replace(gave_up=tuple(fields["gave_up"])))


def read_wins(wins: Any) -> tuple[int, int]:
    expect(isinstance(wins, list) and len(wins) == 2, "wins")
    expect(all(type(count) is int and 0 <= count < 100_000 for count in wins), "wins")
    return wins[0], wins[1]
