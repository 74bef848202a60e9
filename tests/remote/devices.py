"""A friend's device with no screen: the game's own side and link, over any network."""

import json
import random

from game.games import GAMES
from game.remote import message_format, room_state
from game.remote.connection import Link
from game.remote.local_peer import Side, random_hex
from game.remote.player_message import ANSWER, GUESS, Letter, Terms, seal
from game.remote.room_state import Party
from game.sharing import invitations


class Device:
    def __init__(self, network, name="Ada", seed=7):
        self.network, self.name, self.chance = network, name, random.Random(seed)
        self._kept = None

    def invite(self, game, rules, first=0, seat=0):
        offer = message_format.offer_of(Terms(game, rules, first, seat))
        self._open(
            Party(invitations.new_code(self._seed), random_hex(self._seed, 64), True, Letter(1, offer=offer))
        )
        return self.party.letters

    def look_at(self, code):
        self._open(Party(code, random_hex(self._seed, 64), False, Letter()))
        return self

    def join(self, code):
        self.look_at(code)
        assert self.network.run(60, lambda: self.side.terms), "The table was not found."
        return self.do(Side.join)

    def reload(self):
        """Through the format in which a table is stored."""
        self.network.close()
        self._open(room_state.from_fields(json.loads(json.dumps(room_state.to_fields(self._kept)))))
        return self

    @property
    def side(self):
        return self.link.side

    @property
    def party(self):
        return self.side.party

    @property
    def match(self):
        return self.side.match

    def do(self, act, *arguments, **changes):
        with self.link.acting() as side:
            act(side, *arguments, **changes)
        return self

    def hide(self, text):
        return self.do(Side.hide, self.match.rules.notation.parse_secret(text))

    def guess(self, text):
        return self.do(Side.guess, self.match.rules.notation.parse_guess(text))

    @property
    def may_hide(self):
        return self.party.is_seated and not self.match.over and not self.side.has_hidden

    @property
    def may_guess(self):
        match = self.side.referee.match if self.party.is_seated else None
        is_turn = match and not match.hiding and match.turn == self.side.seat
        return bool(is_turn and self.side.referee.asked is None and not self.match.over)

    def keep(self):
        if self.side.terms:
            self._kept = self.party

    def _seed(self):
        return self.chance.getrandbits(52)

    def _open(self, party):
        self.link = Link(Side(party, GAMES, self._seed), self.network, self)
        self.do(Side.say, name=self.name, relays=self.network.relays)


# Each cheat is what a changed copy of the game could do. It returns whether it found its moment.
def swap_secret(device, text, reveal_the_first):
    """It answers by another secret than the sealed one."""
    stage, party = device.match.stage, device.party
    if stage not in party.secrets or stage in party.own.log.reveals:
        return False
    first = party.secrets[stage]
    if reveal_the_first:
        device.do(Side.say, log=party.own.log._replace(reveals={**party.own.log.reveals, stage: first}))
    device.do(Side.note, secrets={**party.secrets, stage: f"{first.split()[0]} {text}"})
    return True


def hide_unchecked(device, text):
    if not device.may_hide:
        return False
    party, stage, reveal = device.party, device.match.stage, f"{'0' * 32} {text}"
    device.do(Side.note, secrets={**party.secrets, stage: reveal})
    device.do(Side.say, log=party.own.log.after(seal(party.own_key, party.own.number, stage, reveal)))
    return True


def guess_unchecked(device, text):
    if not device.may_guess:
        return False
    device.do(Side.say, log=device.party.own.log.after(GUESS + text))
    return True


def rewrite(device, other_guess):
    """Takes back a guess that has its answer, and so has surely been seen."""
    log = device.party.own.log
    guesses = [index for index, move in enumerate(log.moves) if move.startswith(GUESS)]
    if not guesses or not any(move.startswith(ANSWER) for move in device.side.their_log.moves):
        return False
    moves = list(log.moves)
    if moves[guesses[0]] == GUESS + other_guess:
        return False
    moves[guesses[0]] = GUESS + other_guess
    device.do(Side.say, log=log._replace(moves=tuple(moves)))
    return True


def withhold_secrets(device):
    def without_reveals(sealed):
        letter = message_format.unpacked(sealed)
        return message_format.packed(letter._replace(log=letter.log._replace(reveals={})))

    device.network.tamper = without_reveals
    return True
