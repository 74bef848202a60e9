"""The addresses of relays, as people type them."""

import re

from game.core.text.phrases import Refusal, quoted

MOST_RELAYS = 6
MOST_LETTERS = 80
MOST_LIST_LETTERS = 600

# The page's policy can name no other loopback addresses.
_LOOPBACK = ("127.0.0.1", "localhost")
_ADDRESS = re.compile(
    r"(?:(wss?|https?)://)?((?:[a-z0-9][a-z0-9-]*\.)*[a-z][a-z0-9-]*|[0-9]{1,3}(?:\.[0-9]{1,3}){3})"
    r"(?::([0-9]{1,5}))?((?:/[a-z0-9._~-]*)*)",
    re.IGNORECASE | re.ASCII,
)


def parse(text: str) -> str:
    """Gives one spelling for each relay."""
    bare = text.strip().strip("\"'<>")
    if len(bare) > MOST_LETTERS:
        raise Refusal("A relay's address is too long. The limit is {limit} characters.", limit=MOST_LETTERS)
    found = _ADDRESS.fullmatch(bare)
    host = found[2].lower() if found else ""
    if not found or not ("." in host or host in _LOOPBACK) or not 0 < int(found[3] or 1) < 65536:
        raise Refusal("{text} is no relay's address. One looks like wss://relay.example.", text=quoted(text))
    is_plain = found[1].lower() in ("ws", "http") if found[1] else host in _LOOPBACK
    if is_plain and host not in _LOOPBACK:
        raise Refusal("{text} must begin with wss://. Plain ws:// is only for 127.0.0.1.", text=quoted(text))
    port = f":{int(found[3])}" if found[3] else ""
    return f"{'ws' if is_plain else 'wss'}://{host}{port}{found[4].rstrip('/')}"


def parse_list(text: str) -> tuple[str, ...]:
    relays = tuple(dict.fromkeys(map(parse, filter(None, re.split(r"[\s,;]+", text[:MOST_LIST_LETTERS])))))
    if len(relays) > MOST_RELAYS or len(text) > MOST_LIST_LETTERS:
        raise Refusal("There are too many relays. The limit is {limit}.", limit=MOST_RELAYS)
    return relays


def usable(texts: list[str]) -> tuple[str, ...]:
    """Of addresses that came from elsewhere, the first few that are sound."""
    relays = []
    for text in texts[:MOST_RELAYS]:
        try:
            relays.append(parse(text))
        except Refusal:
            continue
    return tuple(dict.fromkeys(relays))


def is_loopback(address: str) -> bool:
    """Of one that `parse` gave."""
    host = re.split("[:/]", address.partition("//")[2])[0]
    return host.startswith("127.") or host.endswith("localhost") or host == "0.0.0.0"
