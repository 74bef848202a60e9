"""Seeded matches between two devices, through relays and lives that go wrong in every way.

For a long run: python -m tests.remote.simulation MATCHES [SEED]
"""

import random
import sys
from collections import Counter

from game.games.code.game import GAME as CODE
from game.games.code.rules import Rules as CodeRules
from game.games.code.size import JUNIOR as JUNIOR_CODE
from game.games.mass.game import GAME as MASS
from game.games.mass.rules import Rules as MassRules
from game.games.mass.size import JUNIOR as JUNIOR_MASS
from game.play.saved import Proof
from game.remote.local_peer import LocalPeer
from tests.remote import devices
from tests.remote.devices import Device
from tests.remote.simulated import Faults, SimulatedNetwork, World

DAY = 86_400
TERMS = [
    *[(CODE, CodeRules(8, 1))] * 3,
    *[(CODE, CodeRules(8, 2, "boxes", JUNIOR_CODE))] * 2,
    *[(MASS, MassRules((1,), size=JUNIOR_MASS))] * 2,
    (CODE, CodeRules()),
    (MASS, MassRules((1, 2), size=JUNIOR_MASS)),
    (MASS, MassRules()),
]
FAULTS = [
    Faults(),
    Faults(per_minute=6),
    Faults(lose=0.1, repeat=0.2, delay=0.2),
    Faults(hang_up=0.04, rubbish=0.2),
    Faults(forget=0.25),
    Faults(says_ok=False, repeat=0.3),
]
CHEATS = {
    "answers by another secret": {Proof.FALSE_ANSWER},
    "changes the secret": {Proof.CHANGED_SECRET, Proof.FALSE_ANSWER},
    "hides an illegal secret": {Proof.ILLEGAL_SECRET, Proof.FALSE_ANSWER},
    "makes an illegal move": {Proof.ILLEGAL_MOVE},
    "rewrites the log": {Proof.REWRITTEN_LOG},
    "never reveals": {Proof.UNCHECKED},
}


class Simulation:
    def __init__(self, seed, cheat=None):
        chance = self.chance = random.Random(seed)
        self.world = World(seed, [f"wss://relay{index}.test" for index in range(chance.randint(1, 4))])
        for relay in self.world.relays.values():
            relay.faults = chance.choice(FAULTS)
        self.game, self.rules = chance.choice(TERMS)
        self.devices = [self._device(name, seed) for name in ("Ada", "Bo")]
        self.cheat, self.cheater, self.has_cheated = cheat, chance.choice(self.devices), False
        self.happened = Counter()

    def _device(self, name, seed):
        network = SimulatedNetwork(self.world)
        network.clock_error = self.chance.choice((0, 0, 0, 7200, -DAY, 400 * DAY, -400 * DAY))
        return Device(network, name, f"{seed} {name}")

    def seat(self):
        inviter, guest = self.devices
        guest.look_at(
            inviter.invite(self.game, self.rules, self.chance.randrange(2), self.chance.randrange(2))
        )
        self._wait(lambda: guest.peer.terms)
        guest.do(LocalPeer.join)
        self._wait(lambda: all(device.room.is_seated for device in self.devices))

    def play(self):
        """Until both have seen the match end, and all that can be checked is."""
        while not all(device.room.own.log.closed for device in self.devices):
            self._wait(lambda: self._movers() or all(device.room.own.log.closed for device in self.devices))
            if self.chance.random() < 0.1:
                self._mishap()
            if self.cheat and not self.has_cheated:
                self.has_cheated = self._try_to_cheat(self.cheater)
            if movers := self._movers():
                self._move(self.chance.choice(movers))
        one, other = self.devices
        self._wait(
            lambda: all(
                each.peer.their_log.closed or each.peer.remote_outcome.proof.is_foul for each in (one, other)
            )
        )

    def rematch(self):
        number = self.devices[0].room.own.number + 1
        for device in self.chance.sample(self.devices, 2):
            device.do(LocalPeer.note, wants_again=True)
            self.world.run(self.chance.choice((0, 0.1, 5)))
        self._wait(lambda: all(device.room.own.number == number for device in self.devices))

    def _wait(self, until):
        assert until() or self.world.run(3 * DAY, until), "The match stands still."

    def _movers(self):
        return [
            each for each in self.devices if (each.may_hide or each.may_guess) and not each.network.is_asleep
        ]

    def _move(self, mover):
        if not self.cheat and self.chance.random() < 0.01:
            self.happened["resignation"] += 1
            for each in self.chance.choice(([mover], [mover], self.devices)):
                each.do(LocalPeer.resign)
        elif mover.may_hide:
            mover.do(LocalPeer.hide, self._secret(mover.match.stage))
        elif mover.may_guess:
            mover.do(LocalPeer.guess, self._guess(mover))

    def _secret(self, stage):
        size = self.rules.size
        if self.game is CODE:
            return self.chance.choice(size.codes)
        return size.random_layout(self.rules.levels[stage], self.chance.choice)

    def _guess(self, mover):
        """It often peeks, so that matches are short."""
        other = next(device for device in self.devices if device.name != mover.name)
        secret = other.peer.own_secrets.get(mover.match.stage) if self.chance.random() < 0.8 else None
        if self.game is CODE:
            return secret if secret and self.chance.random() < 0.45 else self._secret(0)
        untried = mover.match.known.untried
        return self.chance.choice(
            [hole for bar in secret or () for hole in bar if hole in untried] or untried
        )

    def _mishap(self):
        chance, device = self.chance, self.chance.choice(self.devices)
        kind = chance.choice(("reload", "reload", "sleep", "tunnel", "relay dies", "reaction"))
        self.happened[kind] += 1
        if kind == "reload":
            device.reload()
        elif kind in ("sleep", "tunnel") and device.network.is_online:
            device.network.go_dark(asleep=kind == "sleep")
            self.world.later(
                DAY if kind == "sleep" and chance.random() < 0.01 else 100, device.network.come_back
            )
        elif kind == "relay dies":
            relay = chance.choice(list(self.world.relays.values()))
            relay.die(forgetting=chance.random() < 0.5)
            self.world.later(chance.choice((5, 90)), lambda: setattr(relay, "is_up", True))
        elif kind == "reaction":
            device.do(LocalPeer.say, reactions=device.room.own.reactions + 1)

    def _try_to_cheat(self, device):
        notation, stage = self.rules.notation, device.match.stage
        if device.match.over:
            return False
        if self.cheat == "hides an illegal secret":
            illegal = "1" * self.rules.size.places if self.game is CODE else self._too_many_masses(stage)
            return devices.hide_unchecked(device, illegal)
        if self.cheat == "makes an illegal move":
            return devices.guess_unchecked(device, "Z99")
        if self.cheat == "rewrites the log":
            return devices.rewrite(device, self._secret(0) if self.game is CODE else "A1")
        if self.cheat == "never reveals":
            return devices.withhold_secrets(device)
        other = notation.secret_text(self._secret(stage))
        return devices.swap_secret(device, other, self.cheat == "answers by another secret")

    def _too_many_masses(self, stage):
        layout = self.rules.size.random_layout(self.rules.levels[stage] + 1, self.chance.choice)
        return self.rules.notation.secret_text(layout)


def outcome(device):
    match = device.match
    return match.steps, match.gave_up, match.winner, match.players, device.room.wins


def honest_table(seed):
    """Plays one to three matches. Returns how many, and what happened on the way."""
    simulation = Simulation(seed)
    simulation.seat()
    one, other = simulation.devices
    for number in range(matches := 1 + seed % 3):
        if number:
            simulation.rematch()
        simulation.play()
        assert outcome(one) == outcome(other), seed
        assert (
            one.match.over
            and one.peer.remote_outcome.proof is other.peer.remote_outcome.proof is Proof.CHECKED
        ), seed
    return matches, simulation.happened


def cheated_table(seed, cheat):
    """What the honest player is told, or None if the cheat found no moment or changed nothing."""
    simulation = Simulation(seed, cheat)
    simulation.seat()
    simulation.play()
    cheater = simulation.cheater
    (honest,) = (device for device in simulation.devices if device is not cheater)
    proof, match = honest.peer.remote_outcome.proof, honest.match
    if proof is Proof.CHECKED:
        assert not simulation.has_cheated or _was_harmless(honest, cheater, cheat), (seed, cheat)
        return None
    assert proof in CHEATS[cheat], (seed, cheat, proof)
    assert match.gave_up == ((cheater.peer.seat,) if proof.is_foul else ()), (seed, cheat)
    return proof


def _was_harmless(honest, cheater, cheat):
    """Every answer that the cheater gave is the one that their sealed secret gives."""
    match, seat, sealed = honest.match, cheater.peer.seat, honest.peer.referee.secrets[cheater.peer.seat]
    given = [step for step in match.steps if step.player != seat]
    are_true = all(
        match.answer(sealed[step.stage], step.guess) == match.notation.plain_answer(step.answer)
        for step in given
    )
    if cheat == "never reveals":
        return not given
    return are_true and cheat in ("answers by another secret", "changes the secret") and not match.gave_up


def honest_matches(total, first_seed=0):
    played, happened, seed = 0, Counter(), first_seed
    while played < total:
        matches, mishaps = honest_table(seed)
        played, happened, seed = played + matches, happened + mishaps, seed + 1
    return happened


if __name__ == "__main__":
    total, first = int(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) > 2 else 0
    print(f"{total} matches agreed:", dict(honest_matches(total, first)))
    for cheat in CHEATS:
        told = Counter(cheated_table(seed, cheat) for seed in range(first, first + total // 20))
        print(
            cheat, {proof.value if proof else "no cheat came of it": count for proof, count in told.items()}
        )
