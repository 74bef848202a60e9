"""A scored secret leaves the game only sealed: unseen in the moves, and with a note that finds it again."""

from typing import Any

from game.play.saved import SavedMatch
from game.storage.record_format import move_texts
from game.storage.save_format import FIELD, to_fields

NOTE = "sealed"


def sealed(saved: SavedMatch, seal: str) -> dict[str, Any]:
    fields = to_fields(saved)
    moves = move_texts(saved.record._replace(secrets=({}, {})))
    return fields | {"moves": moves, FIELD: fields[FIELD] | {NOTE: seal}}


def unsealed(fields: dict[str, Any], saved: SavedMatch, secret: Any) -> dict[str, Any]:
    """Reading them checks each answer against the secret."""
    hide = f"hide {saved.record.match.notation.secret_text(secret)}"
    return fields | {"moves": [hide, *fields["moves"][1:]]}
