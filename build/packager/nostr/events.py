"""Events as the page writes them, and a socket to send them through."""

import hashlib
import json
from contextlib import AbstractContextManager

from nostr_sdk import Keys
from websockets.sync.client import reconnect
from websockets.sync.connection import Connection

from game.core.relay_addresses import is_loopback
from packager.inputs.downloads import system_trust

KIND = 36271  # As in game/host/web/remote/keys.js. It is addressable, and no NIP assigns it.


def author_of(keys: Keys) -> str:
    return str(keys.public_key().to_hex())


def signed_event(keys: Keys, topic: str, content: str, stamp: int, expiry: int) -> dict[str, object]:
    author, tags = author_of(keys), [["d", topic], ["expiration", str(expiry)]]
    digest = hashlib.sha256(
        json.dumps([0, author, stamp, KIND, tags, content], separators=(",", ":")).encode()
    )
    fields = {"pubkey": author, "created_at": stamp, "kind": KIND, "tags": tags, "content": content}
    return {**fields, "id": digest.hexdigest(), "sig": keys.sign_schnorr(digest.digest())}


def request(name: str, topic: str) -> str:
    return json.dumps(["REQ", name, {"kinds": [KIND], "#d": [topic], "limit": 20}])


class _Client(reconnect):
    def process_redirect(self, exc: Exception) -> Exception:
        """A browser follows none."""
        return exc


def client(url: str, patience: float = 10) -> AbstractContextManager[Connection]:
    """On loopback it never goes by a proxy that the environment names."""
    return _Client(
        url,
        ssl=system_trust() if url.startswith("wss:") else None,
        proxy=None if is_loopback(url) else True,
        compression=None,
        ping_interval=None,
        open_timeout=patience,
        close_timeout=0.2,
    )
