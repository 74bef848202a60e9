"""What is known of the honesty of a match that was played on two devices."""

from enum import Enum
from typing import NamedTuple


class Proof(Enum):
    """The value is what a save writes."""

    CHECKED = "checked"
    UNCHECKED = "unchecked"  # A secret of the friend's has not been revealed.
    FALSE_ANSWER = "false answer"
    ILLEGAL_SECRET = "illegal secret"
    CHANGED_SECRET = "changed secret"
    ILLEGAL_MOVE = "illegal move"
    REWRITTEN_LOG = "rewritten log"

    @property
    def is_foul(self) -> bool:
        return self not in (Proof.CHECKED, Proof.UNCHECKED)


class Apart(NamedTuple):
    """This device's side of such a match."""

    seat: int
    proof: Proof = Proof.UNCHECKED
    wins: tuple[int, int] = (0, 0)  # By seat, in the earlier matches at this table.
    friend_helped: bool = False
