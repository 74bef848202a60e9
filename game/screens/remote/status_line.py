"""The one line that says what a table on two devices is waiting for."""

from game.core.relay_health import shortened
from game.core.text.translation import tr
from game.remote.connection import Connection
from game.remote.outbox import Trouble

_MOST_QUOTED = 40  # Letters of a relay's own that fit beside ours on a small phone.


def reactions() -> tuple[str, ...]:
    """A message names one by its place, so new ones go at the end."""
    return tr("Hello!"), tr("Good luck!"), tr("Well played!"), tr("So close!"), tr("Oops!"), tr("Good game!")


def must_update() -> str:
    return tr("Your friend has a newer version. Update the game by reloading the page.")


def trouble(connection: Connection) -> str:
    if connection.is_outdated:
        return must_update()
    setback = connection.outbox.setback
    reason = shortened(setback.words, _MOST_QUOTED) if setback else ""
    match connection.outbox.trouble if connection.is_ready else Trouble.CONNECTING:
        case Trouble.CONNECTING:
            return tr("Connecting…")
        case Trouble.UNREACHABLE:
            return tr("No relay can be reached. Trying again…")
        case Trouble.SILENT:
            return tr("No relay answers. Trying again…")
        case Trouble.THROTTLED:
            return tr("The relays are busy: “{reason}”. Waiting…", reason=reason)
        case Trouble.REFUSED if reason:
            return tr("The relays refuse: “{reason}”. Try others.", reason=reason)
        case Trouble.REFUSED:
            return tr("The relays refuse. Try others, or check the clock.")
    return ""


def in_play(connection: Connection, friend: str) -> str:
    peer = connection.peer
    if peer.match.hiding:
        return tr("Waiting for {name} to hide.", name=friend) if peer.has_hidden else ""
    if peer.referee.asked is None:
        return tr("Waiting for {name} to guess.", name=friend) if peer.match.turn != peer.seat else ""
    if peer.match.turn == peer.seat:
        return tr("Waiting for {name}'s device to answer.", name=friend)
    return tr("Your secret is not in this tab. Go on where you hid it, or resign.")


def after_play(connection: Connection, friend: str) -> str:
    peer, room = connection.peer, connection.peer.room
    if peer.friend_has_left:
        return tr("{name} has left the table.", name=friend)
    if not peer.is_settled or room.wants_again:
        return trouble(connection) or tr("Waiting for {name}.", name=friend)
    if not connection.outbox.is_delivered and (why := trouble(connection)):
        return why
    return tr("{name} wants a rematch.", name=friend) if peer.is_asked_again else ""


def is_serious(connection: Connection) -> bool:
    """Whether the trouble is more than a socket that is still opening."""
    return (
        connection.is_outdated
        or connection.is_ready
        and connection.outbox.trouble not in (None, Trouble.CONNECTING)
    )
