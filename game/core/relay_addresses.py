"""The addresses of relays, as people type them."""

import re

from game.core.text.phrases import Refusal, quoted

MOST_RELAYS = 6
MOST_LETTERS = 80
MOST_LIST_LETTERS = 600

# The page's policy can name no other loopback addresses.
_LOOPBACK = ("127.0.0.1", "localhost")
_SCHEMES = {"wss": "wss", "https": "wss", "ws": "ws", "http": "ws"}
# An address is written into links and into the page as it is, so it may hold nothing that needs escaping.
_SAFE = re.compile(r"[\w.:/~-]+", re.ASCII)
_HOST = re.compile(r"([a-z0-9][a-z0-9-]*\.)+[a-z][a-z0-9-]*|[0-9]{1,3}(\.[0-9]{1,3}){3}|localhost")


def parse(text: str) -> str:
    """Gives one spelling for each relay."""
    bare = text.strip().strip("\"'<>")
    if len(bare) > MOST_LETTERS:
        raise Refusal("A relay's address is too long. The limit is {limit} characters.", limit=MOST_LETTERS)
    try:
        scheme, host, port, path = _parts(bare)
    except ValueError:
        raise Refusal(
            "{text} is no relay's address. One looks like wss://relay.example.", text=quoted(text)
        ) from None
    if scheme == "ws" and host not in _LOOPBACK:
        raise Refusal("{text} must begin with wss://. Plain ws:// is only for 127.0.0.1.", text=quoted(text))
    return f"{scheme}://{host}{f':{port}' if port else ''}{path.rstrip('/')}"


def _parts(address: str) -> tuple[str, str, int | None, str]:
    from urllib.parse import urlsplit  # The title imports this module, and parses no address.

    if not _SAFE.fullmatch(address):
        raise ValueError(address)
    url = urlsplit(address if "://" in address else f"//{address}")
    host = url.hostname or ""
    scheme = _SCHEMES.get(url.scheme or ("ws" if host in _LOOPBACK else "wss"))
    if not scheme or not _HOST.fullmatch(host) or url.port == 0 or ":" in url.path:
        raise ValueError(address)
    return scheme, host, url.port, url.path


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
    from urllib.parse import urlsplit

    host = urlsplit(address).hostname or ""
    return host.startswith("127.") or host.endswith("localhost") or host == "0.0.0.0"
