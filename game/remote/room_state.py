"""What one device knows of a table: who sits there, what both have said, and its own secrets."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from game.core import relay_addresses
from game.core.text.parsing import (
    Fields,
    expect,
    expect_list,
    expect_object,
    expect_text,
    read_flag,
    read_text,
)
from game.remote import message_format
from game.remote.message_format import KEY
from game.remote.player_message import Log, PlayerMessage
from game.storage.save_format import read_wins

FIELD = "table"


class RoomState(NamedTuple):
    code: str  # Of the invitation.
    private_key: str
    is_inviter: bool
    own: PlayerMessage
    own_key: str = ""  # The public one, once the wire has made it.
    theirs: PlayerMessage | None = None
    their_key: str = ""
    secrets: Mapping[int, str] = MappingProxyType({})  # The player's own, as they will be revealed.
    wins: tuple[int, int] = (0, 0)  # By seat, in the earlier matches.
    wants_again: bool = False
    own_rewritten: bool = False
    theirs_rewritten: bool = False
    allowed: tuple[str, ...] = ()  # The friend's relays that the player has agreed to.
    has_moved: bool = False  # Another browser has taken this seat.

    @property
    def inviter(self) -> PlayerMessage | None:
        return self.own if self.is_inviter else self.theirs

    @property
    def is_seated(self) -> bool:
        """Whether each of the two has named the other."""
        return bool(self.own.friend and self.theirs and self.theirs.friend and not self.is_full)

    @property
    def is_full(self) -> bool:
        """Whether the inviter has seated somebody else."""
        return bool(self.theirs and self.theirs.friend not in ("", self.own_key))

    def hearing(self, author: str, message: PlayerMessage) -> "RoomState":
        if author == self.own_key:
            return self._with_own(message)
        if author == self.their_key:
            return self._with_theirs(message)
        if self.their_key or message.number and self.is_inviter:
            return self
        if not self.is_inviter:
            return self._replace(their_key=author, theirs=message) if message.offer else self
        if message.friend != self.own_key or message.outdated or message.left or self.own.left:
            return self
        return self._replace(their_key=author, theirs=message, own=self.own._replace(friend=author))

    def next_match(self, winner: int | None) -> "RoomState":
        own = self.own._replace(number=self.own.number + 1, log=Log(), heard=0, again=False)
        wins = self.wins[0] + (winner == 0), self.wins[1] + (winner == 1)
        return self._replace(own=own, secrets={}, wins=wins, wants_again=False)

    def _with_own(self, message: PlayerMessage) -> "RoomState":
        if message.browser > self.own.browser:
            return self._replace(has_moved=True)
        if message.number != self.own.number:
            return self
        return self._replace(
            own=self.own.joined(message), own_rewritten=self.own_rewritten or self.own.contradicts(message)
        )

    def _with_theirs(self, message: PlayerMessage) -> "RoomState":
        if not self.theirs:
            return self._replace(theirs=message)
        # The next match begins only when both want it.
        if message.number > self.own.number + self.own.again and self.is_seated:
            return self
        is_rewritten = message.number == self.own.number and self.theirs.contradicts(message)
        return self._replace(
            theirs=self.theirs.joined(message)._replace(offer=self.theirs.offer),
            theirs_rewritten=self.theirs_rewritten or is_rewritten,
        )


def to_fields(room: RoomState) -> Fields:
    return {
        **dict(zip(("letters", *room._fields[1:]), room, strict=True)),  # Saves call the code so.
        "own": message_format.to_fields(room.own),
        "theirs": room.theirs and message_format.to_fields(room.theirs),
        "secrets": dict(room.secrets),
    }


def from_fields(written: object) -> RoomState:
    fields = expect_object(written, FIELD)
    room = RoomState(
        code=read_text(fields, "letters", "[0-9A-Z-]{19}"),
        private_key=read_text(fields, "private_key", KEY),
        is_inviter=read_flag(fields, "is_inviter"),
        own=message_format.from_fields(fields.get("own")),
        own_key=read_text(fields, "own_key", f"({KEY})?"),
        theirs=None if fields.get("theirs") is None else message_format.from_fields(fields["theirs"]),
        their_key=read_text(fields, "their_key", f"({KEY})?"),
        secrets=message_format.read_by_stage(fields, "secrets"),
        wins=read_wins(fields.get("wins")),
        wants_again=read_flag(fields, "wants_again"),
        own_rewritten=read_flag(fields, "own_rewritten"),
        theirs_rewritten=read_flag(fields, "theirs_rewritten"),
        allowed=relay_addresses.usable(
            [expect_text(url, FIELD) for url in expect_list(fields.get("allowed", []), FIELD)]
        ),
    )
    expect(room.inviter and room.inviter.offer and bool(room.theirs) == bool(room.their_key), FIELD)
    return room
