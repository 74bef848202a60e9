"""How many events a table costs, and where they go."""

import pytest

from game.games.code.game import GAME as CODE
from game.games.code.rules import Rules
from game.games.mass.game import GAME as MASS
from game.games.mass.rules import Rules as MassRules
from game.remote.local_peer import LocalPeer
from game.remote.outbox import Trouble
from tests.remote.devices import Device
from tests.remote.simulated import Faults, SimulatedNetwork, World

DAY = 86_400
FOUR = [f"wss://relay{number}.test" for number in range(4)]


def seated(world, game=CODE, rules=None):
    ada, bo = (Device(SimulatedNetwork(world), seed=seed) for seed in (1, 2))
    bo.join(ada.invite(game, rules or Rules(), first=1))
    assert world.run(60, lambda: ada.room.is_seated and bo.room.is_seated)
    return ada, bo


def events(world):
    return sum(len(relay.taken) for relay in world.relays.values())


def test_four_relays_of_6_events_a_minute_carry_a_guess_every_7_seconds_without_a_stall():
    """The two players share each allowance, as behind one router."""
    world = World(urls=FOUR)
    for relay in world.relays.values():
        relay.faults = Faults(per_minute=6)
    devices = seated(world, MASS, MassRules((1,)))
    world.run(60)
    for device in devices:
        device.hide("I1-I4")
    world.run(60)
    for _ in range(60):
        (hunter,) = (device for device in devices if device.may_guess)
        hunter.do(LocalPeer.guess, hunter.match.known.untried[0])
        assert world.run(2, lambda hunter=hunter: hunter.peer.referee.asked is None)
        world.run(7)


def test_an_idle_table_sends_nothing_and_a_sleeping_friend_is_not_written_to_for_long():
    world = World(urls=FOUR)
    ada, bo = seated(world)
    bo.hide("3816")
    world.run(120)
    before = events(world)
    world.run(3600)
    assert events(world) == before
    bo.network.go_dark(asleep=True)
    ada.guess("1234")
    world.run(DAY)
    assert events(world) - before <= len(FOUR) + 2
    bo.network.come_back()
    assert world.run(2, lambda: ada.may_guess)


def test_a_move_outlives_its_relay_when_the_phone_is_put_away_at_once():
    world = World(urls=FOUR)
    ada, bo = seated(world)
    world.run(60)
    ada.network.go_dark(asleep=True)
    bo.hide("3816")
    world.run(1)
    (first,) = (relay for relay in world.relays.values() if relay.taken[-1][0] > world.now - 1)
    bo.connection.dozing()
    world.run(1)
    bo.network.go_dark(asleep=True)
    first.die()
    ada.network.come_back()
    assert world.run(5, lambda: ada.may_guess)


@pytest.mark.parametrize("days", [0.1, 3, -45, 400, -400, 20 * 365, -20 * 365])
def test_a_wrong_clock_is_found_out_from_the_refusals(days):
    world = World()
    ada = Device(SimulatedNetwork(world))
    ada.network.clock_error = days * DAY
    ada.invite(CODE, Rules())
    assert world.run(30, lambda: ada.connection.outbox.is_delivered)


def test_each_trouble_is_told_apart():
    world = World(urls=["wss://one.test"])
    (relay,), (ada, bo) = world.relays.values(), seated(world)
    relay.faults = Faults(per_minute=1)
    bo.hide("3816")
    assert world.run(1, lambda: bo.connection.outbox.trouble is Trouble.THROTTLED)
    assert world.run(100, lambda: ada.may_guess) and relay.refused < 8
    relay.faults = Faults(refuses_writing="blocked: pay first")
    world.run(60)
    ada.guess("1234")
    assert world.run(1, lambda: ada.connection.outbox.trouble is Trouble.REFUSED)
    relay.die()
    assert world.run(1, lambda: ada.connection.outbox.trouble is Trouble.UNREACHABLE)


def test_a_relay_that_only_one_player_can_reach_does_not_hold_the_match_up():
    world = World(urls=FOUR[:2])
    ada, bo = Device(SimulatedNetwork(world), seed=1), Device(SimulatedNetwork(world))
    bo.network.blocked = {FOUR[0]}
    bo.join(ada.invite(CODE, Rules(), first=1))
    assert world.run(5, lambda: bo.may_hide)
    bo.hide("3816")
    for _ in range(8):
        assert world.run(1, lambda: ada.may_guess)
        ada.guess("1234")


def test_news_from_a_relay_that_has_just_been_taken_off_the_list_is_dropped():
    ada, _ = seated(World(urls=FOUR))
    ada.connection.closed("wss://own.test")
    assert list(ada.connection.outbox.relays) == FOUR
