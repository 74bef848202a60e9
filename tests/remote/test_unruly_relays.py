"""Relays that refuse, throttle, forget or say nothing, in simulated time."""

import random
from itertools import groupby, pairwise, permutations

import pytest

from game.core.jobs import finish
from game.games.code.game import GAME as CODE
from game.games.code.rules import Rules
from game.games.mass.game import GAME as MASS
from game.games.mass.rules import Rules as MassRules
from game.remote.local_peer import LocalPeer
from game.remote.outbox import Trouble
from packager.browsers.unruly_proxy import Noteguard
from tests.remote.devices import Device
from tests.remote.simulated import Faults, SimulatedNetwork, World
from tests.remote.test_outbox import seated
from tests.support.tiers import full

HOUR = 3600
LASTING = ["blocked: banned", "pow: 28 bits needed", "restricted: members only", "auth-required: log in"]
MANNERS = {
    "banning": Faults(refuses_writing=LASTING[0]),
    "login": Faults(refuses_reading=LASTING[3]),
    "silent": Faults(is_silent=True),
    "mute": Faults(answers_events=False),
}


def world_of(*manners):
    world = World(urls=[f"wss://relay{number}.test" for number in range(len(manners))])
    for relay, manner in zip(world.relays.values(), manners, strict=True):
        relay.faults = MANNERS.get(manner, Faults())
        relay.noteguard = Noteguard() if manner == "limited" else None
    return world, *world.relays.values()


def inviting(network, seed=7):
    device = Device(network, seed=seed)
    device.invite(CODE, Rules())
    return device


def react(device):
    device.do(LocalPeer.say, reactions=device.room.own.reactions + 1)


def chatter(world, device, times, every):
    for _ in range(times):
        react(device)
        world.run(every)


def busy_for_nearly_an_hour(world):
    """A player who talks, sleeps, wakes and opens a second table."""
    ada = inviting(SimulatedNetwork(world))
    chatter(world, ada, 10, 60)
    ada.network.go_dark(asleep=True)
    ada.network.come_back()
    inviting(ada.network, seed=8)
    world.run(HOUR - 610)
    return ada


@pytest.mark.parametrize("reason", LASTING)
def test_a_relay_that_refuses_an_event_gets_none_for_an_hour_from_any_table_or_after_sleep(reason):
    world, relay, _ = world_of("healthy", "healthy")
    relay.faults = Faults(refuses_writing=reason)
    ada = busy_for_nearly_an_hour(world)
    assert len(relay.tried) == 1
    relay.faults = Faults()
    assert world.run(20, lambda: len(relay.stored) == 2)
    world.run(1)
    assert not any(health.writing for health in ada.network.health.values())


@pytest.mark.parametrize("reason", LASTING)
def test_a_relay_that_ends_the_subscription_is_left_alone_for_an_hour(reason):
    world, relay, _ = world_of("healthy", "healthy")
    relay.faults = Faults(refuses_reading=reason)
    busy_for_nearly_an_hour(world)
    assert len(relay.asked) == 1 and not relay.tried and not relay.sockets
    relay.faults = Faults()
    assert world.run(20, lambda: len(relay.stored) == 2)


def test_a_table_that_is_shut_out_keeps_its_reason_while_an_older_one_plays_on():
    world, relay = world_of("healthy")
    older = inviting(SimulatedNetwork(world))
    world.run(5)
    relay.faults = Faults(refuses_reading="restricted: one subscription each")
    newer = inviting(older.network, seed=8)
    world.run(5)
    chatter(world, older, 2, 1)
    assert older.connection.outbox.is_delivered and not older.connection.outbox.trouble
    assert older.network.health["wss://relay0.test"].reading == newer.connection.outbox.setback
    assert newer.connection.outbox.trouble is Trouble.REFUSED


def test_a_relay_that_bans_the_player_still_brings_the_friends_moves():
    world, banning, other = world_of("healthy", "healthy")
    ada, bo = seated(world)
    banning._objection = lambda sender, *_: LASTING[0] if sender is ada.network else ""
    chatter(world, ada, 20, 30)
    other.die()
    bo.hide("3816")
    assert world.run(2, lambda: ada.may_guess) and banning.refused == 1


@pytest.mark.parametrize("prefix", ["blocked", "restricted"])
def test_a_refusal_that_blames_the_clock_is_no_ban(prefix):
    world, relay = world_of("healthy")
    objection = relay._objection
    relay._objection = lambda *event: objection(*event).replace("invalid", prefix)
    network = SimulatedNetwork(world)
    network.clock_error = 3 * HOUR
    ada = inviting(network)
    assert world.run(5, lambda: ada.connection.outbox.is_delivered) and relay.refused


def test_a_limit_on_speed_is_never_taken_for_a_wrong_clock():
    world, relay = world_of("healthy")
    relay.faults = Faults(refuses_writing="rate-limited: too many notes in the past minute")
    inviting(SimulatedNetwork(world))
    world.run(10)
    assert len(relay.tried) == 1


def test_noteguard_gives_nothing_back_for_short_gaps_and_wants_20_seconds_when_empty():
    guard = Noteguard(per_minute=6)
    assert [guard.admits("Ada", 9 * step) for step in range(7)] == [True] * 6 + [False]
    assert guard.admits("Bo", 54) and not guard.admits("Ada", 64) and guard.admits("Ada", 65)
    assert guard.admits("Ada", 75) and not guard.admits("Ada", 84)


def test_a_relay_that_throttles_comes_last():
    world, limited, healthy = world_of("limited", "healthy")
    ada, _ = seated(world)
    chatter(world, ada, 60, 2)
    assert limited.refused == 1 and limited.tried[-1] < 40 and len(healthy.taken) > 50


def test_the_only_relay_gets_10_seconds_between_events_once_it_has_throttled():
    world, relay = world_of("limited")
    ada = inviting(SimulatedNetwork(world))
    chatter(world, ada, 80, 2)
    later = relay.tried[6:]
    assert relay.refused == 1 and len(later) > 10
    assert all(after - before >= 10 for before, after in pairwise(later))
    world.run(HOUR)
    before = len(relay.taken)
    chatter(world, ada, 3, 1)
    assert len(relay.taken) == before + 3


def test_a_relay_that_throttles_requests_is_asked_no_sooner_than_10_seconds_later():
    world, relay = world_of("healthy")
    relay.faults = Faults(refuses_reading="rate-limited: too many requests")
    ada = inviting(SimulatedNetwork(world))
    world.run(100)
    assert ada.connection.outbox.trouble is Trouble.THROTTLED
    assert min(after - before for before, after in pairwise(relay.asked)) >= 10
    relay.faults = Faults()
    assert world.run(35, lambda: ada.connection.outbox.is_delivered)


@pytest.mark.parametrize("manner", ["silent", "mute"])
def test_a_relay_that_stops_answering_in_mid_match_costs_one_wait(manner):
    world, relay, _ = world_of("healthy", "healthy")
    ada, bo = seated(world)
    world.run(60)
    relay.faults, waits = MANNERS[manner], 0
    for _ in range(40):
        react(ada)
        waits += not world.run(1, lambda: bo.room.theirs.reactions == ada.room.own.reactions)
        world.run(3)
    assert waits == 1


def test_a_relay_that_never_says_ok_or_eose_carries_a_match_with_no_complaint():
    world, relay = world_of("healthy")
    relay.faults = Faults(says_ok=False, says_eose=False)
    ada, bo = seated(world)
    bo.hide("3816")
    for row in ("1234", "5678", "2547"):
        assert not world.run(100, lambda: ada.connection.outbox.trouble or bo.connection.outbox.trouble)
        ada.guess(row)
        assert world.run(1, lambda: ada.may_guess)


def test_an_event_that_a_relay_drops_long_before_its_expiry_is_sent_again():
    world, relay = world_of("healthy")
    relay.faults = Faults(keeps_for=600)
    ada = inviting(SimulatedNetwork(world))
    world.run(2 * HOUR)
    Device(SimulatedNetwork(world), seed=2).join(ada.room.code)


def test_a_relay_that_hangs_up_at_each_event_is_one_lasting_trouble():
    world, relay = world_of("healthy")
    relay.take = lambda socket, *_: socket.hang_up()
    outbox, seen = inviting(SimulatedNetwork(world)).connection.outbox, []
    world.run(300, lambda: seen.append(outbox.trouble))
    assert [trouble for trouble, _ in groupby(seen)] == [Trouble.CONNECTING, Trouble.UNREACHABLE]
    assert len(relay.asked) < 20


def seconds_of_mass(manners, pace):
    world, chance = world_of(*manners)[0], random.Random(1)
    devices = seated(world, MASS, MassRules((2,)))
    for device in devices:
        device.do(
            LocalPeer.hide, finish(MASS.choose_secret(device.match.rules, 0, "easy", chance.getrandbits(32)))
        )
    while not all(device.peer.is_settled for device in devices):
        assert world.run(
            HOUR,
            lambda: any(each.may_guess for each in devices) or all(each.peer.is_settled for each in devices),
        )
        for hunter in [device for device in devices if device.may_guess]:
            world.run(pace)
            hunter.do(
                LocalPeer.guess,
                finish(MASS.choose_guess(hunter.match.known, "normal", chance.getrandbits(32))),
            )
    return world.now


@pytest.mark.parametrize(("good", "pace"), [("healthy", 0.5), ("limited", 4)])
@pytest.mark.parametrize("orders", [3, full(60)])
def test_two_good_relays_of_six_in_any_order_cost_at_most_half_as_long_again(good, pace, orders):
    every_order = sorted(set(permutations([good, good, *MANNERS])))
    baseline = seconds_of_mass([good] * 6, pace)
    for manners in random.Random(1).sample(every_order, orders):
        assert seconds_of_mass(manners, pace) <= 1.5 * baseline, manners
