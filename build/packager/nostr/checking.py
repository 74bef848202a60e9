"""Whether a relay would carry a move: one key writes an event, and a stranger tries to read it."""

import base64
import json
import secrets
import time
from collections.abc import Iterator
from contextlib import suppress

from nostr_sdk import Keys
from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.connection import Connection

from game.core.relay_health import shortened
from game.remote.message_format import MOST_PACKED
from game.remote.relay_clock import LIFETIME
from packager.nostr.events import client, request, signed_event

_PATIENCE = 4  # Seconds, for each socket to open and for each reply.
_SETTLING = 0.5  # A relay may say OK before it has stored the event.
_LONGEST_CONTENT = MOST_PACKED * 3 // 4 + 12 + 16  # In bytes, with the cipher's nonce and tag.
_MOST_QUOTED = 120


class _Fault(Exception):
    def __init__(self, ours: str, theirs: object = "") -> None:
        quoted = shortened(str(theirs), _MOST_QUOTED)
        super().__init__(f"{ours}: {quoted}" if quoted else ours)


def fault_of(url: str) -> str:
    """Nothing if it works."""
    try:
        _try(url)
    except _Fault as fault:
        return str(fault)
    except ConnectionClosed as error:
        return str(_Fault("hung up", error.rcvd.reason if error.rcvd else ""))
    except (OSError, ImportError, ValueError, WebSocketException) as error:
        # A SOCKS proxy needs a module that we lack, and a name may be too long for DNS.
        return str(_Fault("cannot be reached", error))
    return ""


def _try(url: str) -> None:
    topic, now = secrets.token_hex(32), int(time.time())
    # To a relay, random bytes are the same as an enciphered move.
    content = base64.b64encode(secrets.token_bytes(_LONGEST_CONTENT)).decode()
    event = signed_event(Keys.generate(), topic, content, now, now + LIFETIME)
    with client(url, _PATIENCE) as author:
        doubt = _write(author, event)
    with client(url, _PATIENCE) as stranger:
        if _is_served(stranger, topic, event):
            return
    raise doubt or _Fault("took the event, but does not give it to another key")


def _write(socket: Connection, event: dict[str, object]) -> _Fault | None:
    """Gives what to say if the event cannot be read. A relay that says nothing may still have taken it."""
    socket.send(json.dumps(["EVENT", event]))
    notice: object = ""
    for message in _messages(socket):
        match message:
            case ["OK", subject, True, *_] if subject == event["id"]:
                return None
            case ["OK", subject, _, *reason] if subject in (event["id"], ""):
                raise _Fault("refused the event", *reason[:1])
            case ["NOTICE", words, *_]:
                notice = words
    return _Fault("did not answer the event", notice)


def _is_served(socket: Connection, topic: str, event: dict[str, object]) -> bool:
    socket.send(request("first", topic))
    for message in _messages(socket):
        match message:
            case ["EVENT", _, dict(found)] if event.items() <= found.items():
                return True
            case ["CLOSED", "first" | "second", *reason]:
                raise _Fault("refused to be read", *reason[:1])
            case ["EOSE", "first", *_]:
                time.sleep(_SETTLING)
                socket.send(request("second", topic))
            case ["EOSE", "second", *_]:
                break
    return False


def _messages(socket: Connection) -> Iterator[object]:
    """Those that are JSON, until patience runs out."""
    deadline = time.monotonic() + _PATIENCE
    while (left := deadline - time.monotonic()) > 0:
        with suppress(TimeoutError, ValueError, RecursionError):
            yield json.loads(socket.recv(left))
