"""Moves a seat to another browser. A code carries the key and the secret, and the relays have the rest."""

from game.core.text.phrases import Refusal
from game.remote.local_peer import LocalPeer
from game.remote.message_format import MOST_STAGES
from game.remote.player_message import SEAL, PlayerMessage, seal
from game.remote.room_state import RoomState
from game.sharing.codes import Invitation, Seat


def seat_of(room: RoomState, built_in: tuple[str, ...]) -> Invitation:
    hidden = (reveal for stage, reveal in room.secrets.items() if stage not in room.own.log.reveals)
    relays = tuple(url for url in (*room.own.relays, *room.allowed) if url not in built_in)
    return Invitation(room.code, relays, Seat(room.private_key, room.own.serial, next(hidden, "")))


class Arrival(LocalPeer):
    """It says nothing, and listens until it has both players' messages."""

    def __init__(self, code: str, seat: Seat) -> None:
        super().__init__(RoomState(code, seat.private_key, False, PlayerMessage()), (), int)
        self._seat = seat
        self._heard: dict[str, PlayerMessage] = {}

    def hear(self, author: str, message: PlayerMessage) -> None:
        self._heard[author] = self._heard.get(author, message).joined(message)

    def found(self) -> RoomState | None:
        """Raises Refusal if the seat can no longer be taken with this code."""
        room, own = self.room, self._heard.get(self.room.own_key)
        if not own or own.serial < self._seat.serial or not (theirs := self._heard.get(own.friend)):
            return None
        if own.left or theirs.friend not in ("", room.own_key) or not (own.offer or theirs.offer):
            raise Refusal("This table is closed.")
        secrets, reveal = dict(own.log.reveals), self._seat.reveal
        for stage in range(MOST_STAGES):
            if seal(room.own_key, own.number, stage, reveal) in own.log.moves:
                secrets[stage] = reveal
        if len(secrets) < sum(move.startswith(SEAL) for move in own.log.moves):
            raise Refusal(
                "You have hidden another secret since. Make a new code in the browser that has your seat."
            )
        return room._replace(
            is_inviter=bool(own.offer),
            own=own._replace(serial=own.serial + 1, browser=own.browser + 1),
            theirs=theirs,
            their_key=own.friend,
            secrets=secrets,
            wants_again=own.again,
        )

    def keep(self) -> None:
        """Nothing is stored until the seat is taken."""
