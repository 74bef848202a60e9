"""Relays and sockets in simulated time, with seeded faults. There is no cipher: a table goes by its code."""

import heapq
import random
from functools import partial
from hashlib import sha256
from itertools import count
from math import inf
from typing import NamedTuple

EPOCH = 1_800_000_000


class Faults(NamedTuple):
    """The numbers are chances for each message."""

    lose: float = 0
    repeat: float = 0
    delay: float = 0  # By seconds, so that later ones overtake it.
    hang_up: float = 0
    rubbish: float = 0
    forget: float = 0  # It says OK, and stores nothing.
    per_minute: int | None = None
    says_ok: bool = True
    says_eose: bool = True
    answers_events: bool = True  # Otherwise it can be read, and swallows what is written.
    is_silent: bool = False  # It accepts the socket, and that is all.
    refuses_writing: str = ""  # With this reason.
    refuses_reading: str = ""
    keeps_for: float = inf  # Seconds, whatever the expiry.


class World:
    def __init__(self, seed=0, urls=("wss://one.test", "wss://two.test")):
        self.chance, self.now, self._queue, self._order = random.Random(seed), 0.0, [], count()
        self.relays = {url: SimulatedRelay(self) for url in urls}

    def later(self, seconds, happen):
        heapq.heappush(self._queue, (self.now + seconds, next(self._order), happen))

    def run(self, seconds, until=lambda: False):
        end = self.now + seconds
        while self._queue and self._queue[0][0] <= end:
            self.now, _, happen = heapq.heappop(self._queue)
            happen()
            if until():
                return True
        self.now = end
        return until()


class SimulatedRelay:
    def __init__(self, world):
        self.world, self.faults, self.is_up = world, Faults(), True
        self.stored, self.sockets = {}, []
        self.taken, self.refused = [], 0  # The time and the text of each event that it took.
        self.tried, self.asked = [], []  # The times of all events, and of all requests.
        self.noteguard = None

    def die(self, forgetting=False):
        self.is_up = False
        self.stored = {} if forgetting else self.stored
        for socket in list(self.sockets):
            socket.hang_up()

    def ask(self, socket):
        self.asked.append(self.world.now)
        if self.faults.is_silent:
            return
        if self.faults.refuses_reading:
            socket.tell("closed", self.faults.refuses_reading)
            return
        socket.is_reading = True
        for (code, author), (stamp, sealed, at) in list(self.stored.items()):
            if code == socket.wire.code and self.world.now < at + self.faults.keeps_for:
                socket.tell("received", author, stamp, sealed)
        if self.faults.says_eose:
            socket.tell("caught_up")

    def take(self, socket, sealed, stamp, expiry):
        wire, world = socket.wire, self.world
        self.tried.append(world.now)
        if self.faults.is_silent or not self.faults.answers_events:
            return
        if reason := self.faults.refuses_writing or self._objection(wire.network, stamp, expiry):
            self.refused += 1
            socket.tell("answered", stamp, False, reason)
            return
        self.taken.append((world.now, sealed))
        if self.faults.says_ok:
            socket.tell("answered", stamp, True, "")
        if (
            stamp <= self.stored.get((wire.code, wire.own_key), (0,))[0]
            or world.chance.random() < self.faults.forget
        ):
            return
        self.stored[wire.code, wire.own_key] = stamp, sealed, world.now
        for reader in list(self.sockets):
            if reader.is_reading and reader.wire.code == wire.code:
                reader.tell("received", wire.own_key, stamp, sealed)

    def _objection(self, sender, stamp, expiry):
        now, most = self.world.now, self.faults.per_minute
        if self.noteguard and not self.noteguard.admits(sender, now):
            return "rate-limited: too many notes"
        if most and len(self.taken) >= most and self.taken[-most][0] > now - 60:
            return "rate-limited: slow down"
        if stamp > EPOCH + now + 900:
            return "invalid: created_at too late"
        return "invalid: event expired" if expiry < EPOCH + now else ""


class Socket:
    def __init__(self, wire, url):
        self.wire, self.url, self.world = wire, url, wire.world
        self.relay, self.is_reading, self.is_dead = wire.world.relays.get(url), False, False

    def open(self):
        network = self.wire.network
        if not self.relay or not self.relay.is_up or not network.is_online or self.url in network.blocked:
            self._report("closed")
        elif self.wire.sockets.get(self.url) is self:
            self.relay.sockets.append(self)
            self._report("opened")

    def close(self):
        self.is_dead = True
        if self.relay and self in self.relay.sockets:
            self.relay.sockets.remove(self)

    def hang_up(self):
        self.close()
        self.world.later(0.05, partial(self._report, "closed"))

    def write(self, happen):
        self._travel(happen)

    def tell(self, *event):
        chance = self.world.chance
        if chance.random() < self.relay.faults.rubbish:
            rubbish = chance.choice(("", "AAAA", "eJwDAAAAAAE=", "?" * 5000))
            self._travel(partial(self._report, "received", f"{chance.getrandbits(256):064x}", 1, rubbish))
        self._travel(partial(self._report, *event))

    def _travel(self, happen):
        chance, faults = self.world.chance, self.relay.faults
        if self.is_dead or chance.random() < faults.lose:
            return
        if chance.random() < faults.hang_up:
            self.hang_up()
            return
        for _ in range(1 + (chance.random() < faults.repeat)):
            delay = chance.uniform(1, 8) if chance.random() < faults.delay else 0.05
            self.world.later(delay, lambda: self.is_dead or happen())

    def _report(self, name, *details):
        if self.wire.sockets.get(self.url) is self:
            self.wire.report(name, self.url, *details)


class SimulatedWire:
    def __init__(self, network, code, private_key, listener):
        self.network, self.world, self.code, self._listener = network, network.world, code, listener
        self.own_key, self.sockets, self.is_open = sha256(private_key.encode()).hexdigest(), {}, True
        self._alarm = None
        self.world.later(0.1, partial(self.report, "ready", self.own_key))

    def report(self, name, *details):
        if self.is_open and not self.network.is_asleep:
            getattr(self._listener, name)(*details)

    def connect(self, url):
        self.network.visited.add(url)
        self.sockets[url] = Socket(self, url)
        self.world.later(0.05, self.sockets[url].open)

    def disconnect(self, url):
        if socket := self.sockets.pop(url, None):
            socket.close()

    def ask(self, url):
        socket = self.sockets[url]
        socket.write(partial(socket.relay.ask, socket))

    def send(self, url, sealed, stamp, expiry):
        socket = self.sockets[url]
        socket.write(partial(socket.relay.take, socket, self.network.tamper(sealed), stamp, expiry))

    def set_alarm(self, seconds):
        due = self.world.now + seconds + 0.001
        if self._alarm is None or abs(due - self._alarm) > 1e-6:
            self._alarm = due
            self.world.later(seconds + 0.001, lambda: self._alarm == due and self.report("rang"))

    def close(self):
        self.is_open = False
        for url in list(self.sockets):
            self.disconnect(url)

    def ticks(self):
        return self.world.now

    def unix_time(self):
        return EPOCH + self.world.now + self.network.clock_error


class SimulatedNetwork:
    """One tab's."""

    def __init__(self, world=None, relays=None):
        self.world = world or World()
        self.relays = tuple(relays or self.world.relays)
        self.wires, self.visited, self.blocked, self.clock_error = [], set(), set(), 0
        self.is_online, self.is_asleep, self.failure = True, False, ""
        self.tamper, self.health = lambda sealed: sealed, {}

    def load(self, done):
        done(self.failure)

    def open(self, code, private_key, listener):
        self.wires.append(SimulatedWire(self, code, private_key, listener))
        return self.wires[-1]

    def ring(self):
        for wire in self.wires:
            wire.set_alarm(0)

    def qr_code(self, text):
        """Squares of the right number. The real ones come from a script in the page."""
        chance = random.Random(text)
        return tuple(f"{chance.getrandbits(33):033b}" for _ in range(33))

    def run(self, seconds, until=lambda: False):
        return self.world.run(seconds, until)

    def close(self):
        while self.wires:
            self.wires.pop().close()

    def go_dark(self, asleep):
        """Its sockets die, and nobody says so."""
        self.is_online, self.is_asleep = False, asleep
        for wire in self.wires:
            for socket in wire.sockets.values():
                socket.close()

    def come_back(self):
        """Only a device that slept is told."""
        was_asleep, self.is_online, self.is_asleep = self.is_asleep, True, False
        for wire in self.wires if was_asleep else ():
            wire.report("ready", wire.own_key)
            wire.report("woke")
