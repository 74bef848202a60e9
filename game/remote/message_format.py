"""A message as JSON, and packed for a relay. Whatever is read here comes from a stranger."""

import json
import zlib
from binascii import a2b_base64, b2a_base64
from collections.abc import Sequence
from functools import lru_cache
from math import inf

from game.core import relay_addresses
from game.core.game import Game
from game.core.text.parsing import (
    Fields,
    damaged,
    expect,
    expect_int,
    expect_list,
    expect_object,
    expect_text,
    is_one_of,
    read_flag,
    read_text,
)
from game.core.text.phrases import Refusal
from game.remote.player_message import VERSION, Log, PlayerMessage, Terms
from game.sharing import signatures
from game.storage import document
from game.storage.collection import PLAYER_ID
from game.storage.record_format import MOST_NAME_LETTERS

KEY = "[0-9a-f]{64}"
MOST_PACKED = 4000  # Enciphered, that is still within the 4,096 characters that a small relay takes.
MOST_STAGES = 12

_MOST_UNPACKED = 20_000
_MOST_MOVES = 2500
_ENTRY = "[ -~]{1,100}"
_PADDED_TO = 192  # So that the length of a message does not tell a relay each answer.


class OtherVersion(Refusal):
    """A message in a protocol that this release does not speak."""


def packed(message: PlayerMessage) -> str:
    data = zlib.compress(json.dumps(to_fields(message), separators=(",", ":"), ensure_ascii=False).encode())
    return b2a_base64(data + bytes(-len(data) % _PADDED_TO), newline=False).decode()


@lru_cache(maxsize=8)  # Each message comes from several relays, and again whenever they are asked.
def unpacked(text: str) -> PlayerMessage:
    expect(len(text) <= MOST_PACKED, "message")
    try:
        inflater = zlib.decompressobj()
        data = inflater.decompress(a2b_base64(text), _MOST_UNPACKED)
    except (ValueError, zlib.error):
        raise damaged("message") from None
    expect(inflater.eof, "message")
    return from_fields(document.parse(document.decode(data)))


def to_fields(message: PlayerMessage) -> Fields:
    fields = {**message._asdict(), **message.log._asdict(), "log": None, "reveals": dict(message.log.reveals)}
    return {"protocol": VERSION, **{name: value for name, value in fields.items() if value}}


def from_fields(written: object) -> PlayerMessage:
    fields = expect_object(written, "protocol")
    if (version := expect_int(fields.get("protocol"), "protocol", least=-inf)) != VERSION:
        raise OtherVersion("This is format version {version}, from a newer Pegs & Pins.", version=version)
    offer = expect_object(fields["offer"], "offer") if "offer" in fields else None
    log = Log(
        tuple(_texts(fields, "moves", _MOST_MOVES)),
        read_by_stage(fields, "reveals"),
        *(read_flag(fields, name) for name in ("resigned", "closed", "helped")),
    )
    return PlayerMessage(
        name=signatures.tidied(read_text(fields, "name", f"(?s).{{0,{MOST_NAME_LETTERS}}}")),
        player=read_text(fields, "player", PLAYER_ID),
        browser=_count(fields, "browser"),
        relays=relay_addresses.usable(_texts(fields, "relays", relay_addresses.MOST_RELAYS)),
        offer=offer,
        friend=read_text(fields, "friend", f"({KEY})?"),
        log=log,
        again=read_flag(fields, "again"),
        left=read_flag(fields, "left"),
        outdated=read_flag(fields, "outdated"),
        serial=_count(fields, "serial"),
        number=_count(fields, "number"),
        heard=_count(fields, "heard"),
        reactions=_count(fields, "reactions"),
        reaction=_count(fields, "reaction"),
    )


def offer_of(terms: Terms) -> Fields:
    fields = {
        "game": terms.game.name,
        "rules": terms.game.write_rules(terms.rules),
        "first": terms.first,
        "seat": terms.seat,
    }
    return dict(json.loads(json.dumps(fields)))


def terms_in(offer: Fields, games: Sequence[Game]) -> Terms | None:
    """None if this release cannot play them."""
    game = next((game for game in games if game.name == offer.get("game")), None)
    first, seat = offer.get("first"), offer.get("seat")
    if not game or not is_one_of(first, (0, 1)) or not is_one_of(seat, (0, 1)):
        return None
    try:
        rules = game.read_rules(expect_object(offer.get("rules"), "rules"))
    except Refusal:
        return None
    traits = game.traits(rules)
    is_playable = traits.stage_count <= MOST_STAGES and not traits.practice_only
    return Terms(game, rules, first, seat) if is_playable else None


def read_by_stage(fields: Fields, name: str) -> dict[int, str]:
    texts = expect_object(fields.get(name, {}), name)
    expect(set(texts) <= set(map(str, range(MOST_STAGES))), name)
    return {int(stage): read_text(texts, stage, _ENTRY) for stage in texts}


def _texts(fields: Fields, name: str, most: int) -> list[str]:
    texts = [expect_text(text, name) for text in expect_list(fields.get(name, []), name, most)]
    expect(all(len(text) <= 100 and text.isascii() for text in texts), name)
    return texts


def _count(fields: Fields, name: str) -> int:
    return expect_int(fields.get(name, 0), name, most=2**31 - 1)
