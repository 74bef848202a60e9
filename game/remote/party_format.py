"""A table as a field beside the save of its match."""

from typing import Any

from game.core.fields import expect, read_flag, read_text
from game.remote import letter_format
from game.remote.letter_format import KEY
from game.remote.party import Party
from game.storage.save_format import read_wins

FIELD = "table"

_FLAGS = ("is_inviter", "wants_again", "own_rewritten", "theirs_rewritten")


def to_fields(party: Party) -> dict[str, Any]:
    return {
        **party._asdict(),
        "own": letter_format.to_fields(party.own),
        "theirs": party.theirs and letter_format.to_fields(party.theirs),
        "secrets": dict(party.secrets),
    }


def from_fields(fields: Any) -> Party:
    expect(isinstance(fields, dict), FIELD)
    flags: dict[str, Any] = {name: read_flag(fields, name) for name in _FLAGS}
    party = Party(
        letters=read_text(fields, "letters", "[0-9A-Z-]{19}"),
        private_key=read_text(fields, "private_key", KEY),
        own=letter_format.from_fields(fields.get("own")),
        own_key=read_text(fields, "own_key", f"({KEY})?"),
        theirs=None if fields.get("theirs") is None else letter_format.from_fields(fields["theirs"]),
        their_key=read_text(fields, "their_key", f"({KEY})?"),
        secrets=letter_format.read_by_stage(fields, "secrets"),
        wins=read_wins(fields.get("wins")),
        **flags,
    )
    expect(party.inviter and party.inviter.offer and bool(party.theirs) == bool(party.their_key), FIELD)
    return party
