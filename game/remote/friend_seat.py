"""The friend's seat at the table. The player's moves go out through it, and the friend's come in."""

from game.core.moves import Hide, Move
from game.core.record import Record
from game.play.seats import RemotePlayer
from game.play.table import Table
from game.remote.local_peer import LocalPeer


class FriendSeat(RemotePlayer):
    def __init__(self, peer: LocalPeer) -> None:
        self._peer = peer

    def hear(self, move: Move) -> None:
        if isinstance(move, Hide):
            self._peer.hide(move.secret)
        else:
            self._peer.guess(move.guess)

    def tell(self, table: Table) -> None:
        """Brings the table up to what the referee has accepted."""
        peer = self._peer
        match, seat = peer.match, peer.seat
        asked = peer.referee.asked if match.turn == seat and not match.over else None
        may_hide = peer.room.is_seated and not match.over and not peer.has_hidden
        while may_hide and match.turn != seat:  # The player need not wait for the friend to hide.
            match = match.after_hiding()
        own, theirs = peer.own_secrets, dict(peer.referee.secrets[1 - seat])
        record = Record(match, (theirs, own) if seat else (own, theirs))
        table.take_refereed(record, asked, peer.remote_outcome, peer.room.own.log.helped)
