"""Whatever arrives is untrusted, and whatever is sent fits a small relay."""

import json
import random
import zlib
from base64 import b64encode
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

from game.core import relay_addresses
from game.core.text.phrases import Refusal
from game.games.code.game import GAME as CODE
from game.games.code.rules import Rules
from game.games.code.size import Size
from game.games.mass.game import GAME as MASS
from game.games.mass.rules import Rules as MassRules
from game.games.mass.size import Size as Grid
from game.play.saved import Proof
from game.remote import message_format
from game.remote.local_peer import LocalPeer
from game.remote.player_message import Log, PlayerMessage
from tests.remote.simulated import World
from tests.remote.test_outbox import seated

JSON = some.recursive(
    some.none() | some.booleans() | some.integers() | some.text(max_size=8),
    lambda inner: (
        some.lists(inner, max_size=3) | some.dictionaries(some.sampled_from("01x"), inner, max_size=2)
    ),
    max_leaves=4,
)
MOVES = some.lists(
    some.sampled_from(["#x", "#", "?1234", "?A1", "?", "=....", "=****", "=FULL", "=", "", "x"]), max_size=6
)


def sealed(content):
    return b64encode(
        zlib.compress(content if isinstance(content, bytes) else json.dumps(content).encode())
    ).decode()


@pytest.mark.parametrize(
    "text",
    [
        "",
        "not base64 é",
        "A" * 4001,
        sealed(b" " * 2_000_000),
        sealed(b"[" * 5000),
        sealed(b"\xff\xfe\xfa"),
        sealed({"protocol": 1})[:-8],
        sealed({"protocol": 1, "moves": ["?1234"] * 2501}),
        sealed({"protocol": 1, "name": "W" * 101}),
        sealed({"protocol": 1, "serial": -1}),
        sealed({"protocol": 1, "reveals": {"99": "x"}}),
        sealed({"protocol": True}),
    ],
    ids=lambda text: text[:12],
)
def test_what_is_no_letter_is_refused(text):
    with pytest.raises(Refusal) as refusal:
        message_format.unpacked(text)
    assert not isinstance(refusal.value, message_format.OtherVersion)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(some.dictionaries(some.sampled_from([*PlayerMessage._fields, *Log._fields]), JSON, max_size=2), MOVES)
def test_no_letter_from_the_friend_can_break_a_side_or_draw_its_secret_out_unpunished(fields, moves):
    ada, bo = seated(World(), MASS, MassRules())
    ada.hide("A1-A4 C1-C4")
    with suppress(Refusal):
        whole = {**message_format.to_fields(bo.room.own), "serial": 99, "moves": moves, **fields}
        ada.do(LocalPeer.hear, bo.room.own_key, message_format.unpacked(sealed(whole)))
    assert not ada.room.own.log.reveals or ada.match.gave_up == (bo.peer.seat,)


def test_a_name_and_relays_are_tidied_and_unknown_fields_are_let_be():
    relays = ["ws://10.0.0.1", "WSS://Relay.Example/", "javascript:alert(1)"]
    message = message_format.unpacked(
        sealed({"protocol": 1, "name": " A\0\n«b» ", "relays": relays, "new": 1})
    )
    assert (message.name, message.relays) == ("A b", ("wss://relay.example",))


def test_a_copied_seal_does_not_pass():
    world = World()
    ada, bo = seated(world, MASS, MassRules((1,)))
    ada.hide("A1-A4")
    bo.do(LocalPeer.note, secrets=ada.room.secrets).do(LocalPeer.say, log=ada.room.own.log)
    world.run(5)
    bo.do(LocalPeer.resign)
    world.run(5)
    assert ada.peer.remote_outcome.proof is Proof.CHANGED_SECRET


def test_an_answer_that_crosses_a_resignation_ends_the_match_the_same_way_for_both():
    world = World()
    ada, bo = seated(world, CODE, Rules(games=1))
    bo.hide("3816")
    world.run(5)
    ada.guess("3816")
    assert world.run(5, lambda: bo.match.over) and not ada.match.over
    ada.do(LocalPeer.resign)
    world.run(10)
    assert (ada.match.gave_up, ada.match.winner) == (bo.match.gave_up, bo.match.winner) == ((), ada.peer.seat)


@pytest.mark.parametrize(
    ("game", "rules"),
    [(CODE, Rules(12, 12, "boxes", Size(5, 8, True))), (MASS, MassRules((1, 2, 3, 4), size=Grid(10, 4)))],
)
def test_the_longest_match_with_the_longest_name_and_relays_fits_a_small_relay(game, rules):
    world, chance = World(), random.Random(1)
    devices = seated(world, game, rules)
    while not all(device.match.over for device in devices):
        for device in devices:
            if device.may_hide:
                stage, size = device.match.stage, rules.size
                secret = (
                    chance.choice(size.codes)
                    if game is CODE
                    else size.random_layout(stage + 1, chance.choice)
                )
                device.do(LocalPeer.hide, secret)
            elif device.may_guess:
                device.do(
                    LocalPeer.guess,
                    chance.choice(rules.size.codes if game is CODE else device.match.known.untried),
                )
        world.run(0.3)
    name = "".join(chr(chance.randrange(0x20000, 0x2A000)) for _ in range(100))
    relays = tuple(f"wss://{chance.getrandbits(280):070x}.org" for _ in range(relay_addresses.MOST_RELAYS))
    message = devices[0].room.own._replace(name=name, relays=relays)
    assert len(message.log.moves) > 140
    assert message_format.unpacked(message_format.packed(message)) == message


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" WSS://Relay.Example/ ", "wss://relay.example"),
        ("relay.example:444/Nostr", "wss://relay.example:444/Nostr"),
        ("<https://relay.example>", "wss://relay.example"),
        ("localhost:6969", "ws://localhost:6969"),
        ("ws://127.0.0.1:1/", "ws://127.0.0.1:1"),
    ],
)
def test_an_address_is_read_as_people_type_it(typed, address):
    assert relay_addresses.parse(typed) == address == relay_addresses.parse(address)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("ws://relay.example", "must begin with wss://"),
        ("ws://127.0.0.1.example", "must begin with wss://"),
        ("ws://localhost@relay.example", "no relay's address"),
        ("wss://relay.example:70000", "no relay's address"),
        ('wss://a.example/"</script>x', "no relay's address"),
        ("relay", "no relay's address"),
        ("wss://" + "a" * 80 + ".example", "too long"),
        (" ".join(f"r{number}.example" for number in range(7)), "too many"),
    ],
)
def test_a_bad_address_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        relay_addresses.parse_list(typed)
