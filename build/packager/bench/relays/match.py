"""Two players with no screen play one match of Mass, always the same, through the game's own connection."""

import secrets
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random

from game.core.jobs import finish
from game.games.mass.game import GAME as MASS
from game.games.mass.rules import Rules
from game.remote import message_format
from game.remote.connection import Connection
from game.remote.local_peer import LocalPeer
from game.remote.player_message import PlayerMessage, Terms
from game.remote.room_state import RoomState
from game.sharing import codes
from packager.errors import BuildError
from packager.nostr.wire import RealNetwork

_RULES = Rules((2,))
_HUNTER = "normal"
_STALLED_AFTER = 300  # Seconds.
_seed = partial(secrets.randbits, 52)


class _Player:
    def __init__(self, room: RoomState, relays: list[str], pace: float) -> None:
        self._network, self._pace = RealNetwork(*relays), pace
        self._chance, self._peer = Random(room.is_inviter), LocalPeer(room, [MASS], _seed)
        self._connection = Connection(self._peer, self._network, self)

    def keep(self) -> None:
        pass

    def play(self) -> float:
        """Gives the time at which every answer had been checked."""
        peer = self._peer
        with self._connection.acting():
            peer.say(relays=self._network.relays)
        self._wait(lambda: peer.terms)
        if not peer.room.is_inviter:
            with self._connection.acting():
                peer.join()
        while self._wait(lambda: self._may_move() or peer.match.over) and not peer.match.over:
            self._move()
        self._wait(lambda: peer.is_settled)
        ended = time.monotonic()
        self._wait(lambda: self._connection.outbox.is_delivered)
        self._network.close()
        return ended

    @property
    def guesses(self) -> int:
        return len(self._peer.match.steps)

    def _wait(self, until: Callable[[], object]) -> bool:
        if not self._network.run(_STALLED_AFTER, until):
            raise BuildError(f"A match stood still for {_STALLED_AFTER} seconds.")
        return True

    def _may_move(self) -> bool:
        peer = self._peer
        if not peer.room.is_seated or peer.match.over:
            return False
        is_turn = not peer.match.hiding and peer.match.turn == peer.seat and peer.referee.asked is None
        return is_turn or not peer.has_hidden

    def _move(self) -> None:
        self._network.run(self._pace)
        seed = self._chance.getrandbits(32)
        with self._connection.acting() as peer:
            if peer.has_hidden:
                peer.guess(finish(MASS.choose_guess(peer.match.known, _HUNTER, seed)))
            else:
                peer.hide(finish(MASS.choose_secret(_RULES, 0, _HUNTER, seed)))


def timed_match(relays: list[str], pace: float) -> tuple[float, int]:
    """Seconds from the invitation to the checked result on both devices, and the number of guesses."""
    code, offer = codes.new_invitation(_seed).code, message_format.offer_of(Terms(MASS, _RULES, 0, 0))
    players = [
        _Player(RoomState(code, secrets.token_hex(32), is_inviter, message), relays, pace)
        for is_inviter, message in ((True, PlayerMessage(1, offer=offer)), (False, PlayerMessage()))
    ]
    began = time.monotonic()
    with ThreadPoolExecutor(len(players)) as threads:
        return max(threads.map(_Player.play, players)) - began, players[0].guesses
