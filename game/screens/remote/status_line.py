"""The one line that says what a table on two devices is waiting for."""

from game.core.text.translation import tr
from game.remote.connection import Link
from game.remote.outbox import Trouble


def reactions() -> tuple[str, ...]:
    """A letter names one by its place, so new ones go at the end."""
    return tr("Hello!"), tr("Good luck!"), tr("Well played!"), tr("So close!"), tr("Oops!"), tr("Good game!")


def must_update() -> str:
    return tr("Your friend has a newer version. Update the game by reloading the page.")


def trouble(link: Link) -> str:
    if link.is_outdated:
        return must_update()
    match link.post.trouble if link.is_ready else Trouble.CONNECTING:
        case Trouble.CONNECTING:
            return tr("Connecting…")
        case Trouble.UNREACHABLE:
            return tr("No relay can be reached. Trying again…")
        case Trouble.THROTTLED:
            return tr("The relays are busy. Waiting to send…")
        case Trouble.REFUSED:
            return tr("The relays refuse. Try others, or check the clock.")
    return ""


def in_play(link: Link, friend: str) -> str:
    side = link.side
    if side.match.hiding:
        return tr("Waiting for {name} to hide.", name=friend) if side.has_hidden else ""
    if side.referee.asked is None:
        return tr("Waiting for {name} to guess.", name=friend) if side.match.turn != side.seat else ""
    if side.match.turn == side.seat:
        return tr("Waiting for {name}'s device to answer.", name=friend)
    return tr("Your secret is not in this tab. Go on where you hid it, or resign.")


def after_play(link: Link, friend: str) -> str:
    side, party = link.side, link.side.party
    if side.friend_has_left:
        return tr("{name} has left the table.", name=friend)
    if not side.is_settled or party.wants_again:
        return trouble(link) or tr("Waiting for {name}.", name=friend)
    if not link.post.is_delivered and (why := trouble(link)):
        return why
    return tr("{name} wants a rematch.", name=friend) if side.is_asked_again else ""


def is_serious(link: Link) -> bool:
    """Whether the trouble is more than a socket that is still opening."""
    return link.is_outdated or link.is_ready and link.post.trouble not in (None, Trouble.CONNECTING)
