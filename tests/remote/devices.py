"""A friend's device with no screen: the game's own side and link, over any network."""

import json
import random

from game.games.registry import GAMES
from game.remote import message_format, room_state
from game.remote.connection import Connection
from game.remote.local_peer import LocalPeer, random_hex
from game.remote.player_message import ANSWER, GUESS, PlayerMessage, Terms, seal
from game.remote.room_state import RoomState
from game.sharing import codes


class Device:
    def __init__(self, network, name="Ada", seed=7):
        self.network, self.name, self.chance = network, name, random.Random(seed)
        self._kept = None

    def invite(self, game, rules, first=0, seat=0):
        offer = message_format.offer_of(Terms(game, rules, first, seat))
        self._open(
            RoomState(
                codes.new_invitation(self._seed).code,
                random_hex(self._seed, 64),
                True,
                PlayerMessage(1, offer=offer),
            )
        )
        return self.room.code

    def look_at(self, code):
        self._open(RoomState(code, random_hex(self._seed, 64), False, PlayerMessage()))
        return self

    def join(self, code):
        self.look_at(code)
        assert self.network.run(60, lambda: self.peer.terms), "The table was not found."
        return self.do(LocalPeer.join)

    def reload(self):
        """Through the format in which a table is stored."""
        self.network.close()
        self._open(room_state.from_fields(json.loads(json.dumps(room_state.to_fields(self._kept)))))
        return self

    @property
    def peer(self):
        return self.connection.peer

    @property
    def room(self):
        return self.peer.room

    @property
    def match(self):
        return self.peer.match

    def do(self, act, *arguments, **changes):
        with self.connection.acting() as peer:
            act(peer, *arguments, **changes)
        return self

    def hide(self, text):
        return self.do(LocalPeer.hide, self.match.notation.parse_secret(text))

    def guess(self, text):
        return self.do(LocalPeer.guess, self.match.notation.parse_guess(text))

    @property
    def may_hide(self):
        return self.room.is_seated and not self.match.over and not self.peer.has_hidden

    @property
    def may_guess(self):
        match = self.peer.referee.match if self.room.is_seated else None
        is_turn = match and not match.hiding and match.turn == self.peer.seat
        return bool(is_turn and self.peer.referee.asked is None and not self.match.over)

    def keep(self):
        if self.peer.terms:
            self._kept = self.room

    def _seed(self):
        return self.chance.getrandbits(52)

    def _open(self, room):
        self.connection = Connection(LocalPeer(room, GAMES, self._seed), self.network, self)
        self.do(LocalPeer.say, name=self.name, relays=self.network.relays)


# Each cheat is what a changed copy of the game could do. It returns whether it found its moment.
def swap_secret(device, text, reveal_the_first):
    """It answers by another secret than the sealed one."""
    stage, room = device.match.stage, device.room
    if stage not in room.secrets or stage in room.own.log.reveals:
        return False
    first = room.secrets[stage]
    if reveal_the_first:
        device.do(LocalPeer.say, log=room.own.log._replace(reveals={**room.own.log.reveals, stage: first}))
    device.do(LocalPeer.note, secrets={**room.secrets, stage: f"{first.split()[0]} {text}"})
    return True


def hide_unchecked(device, text):
    if not device.may_hide:
        return False
    room, stage, reveal = device.room, device.match.stage, f"{'0' * 32} {text}"
    device.do(LocalPeer.note, secrets={**room.secrets, stage: reveal})
    device.do(LocalPeer.say, log=room.own.log.after(seal(room.own_key, room.own.number, stage, reveal)))
    return True


def guess_unchecked(device, text):
    if not device.may_guess:
        return False
    device.do(LocalPeer.say, log=device.room.own.log.after(GUESS + text))
    return True


def rewrite(device, other_guess):
    """Takes back a guess that has its answer, and so has surely been seen."""
    log = device.room.own.log
    guesses = [index for index, move in enumerate(log.moves) if move.startswith(GUESS)]
    if not guesses or not any(move.startswith(ANSWER) for move in device.peer.their_log.moves):
        return False
    moves = list(log.moves)
    if moves[guesses[0]] == GUESS + other_guess:
        return False
    moves[guesses[0]] = GUESS + other_guess
    device.do(LocalPeer.say, log=log._replace(moves=tuple(moves)))
    return True


def withhold_secrets(device):
    def without_reveals(sealed):
        message = message_format.unpacked(sealed)
        return message_format.packed(message._replace(log=message.log._replace(reveals={})))

    device.network.tamper = without_reveals
    return True
