"""Links into the game, and the messages that carry them. `address` is the game's own, if it has one."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from game.core.calendar import is_date
from game.core.text.phrases import Refusal
from game.core.text.translation import tr
from game.sharing import codes, signatures
from game.sharing.codes import Invitation

# Mail may have written the equals sign as =3D, and a link scanner as -3D.
_DAILY = re.compile(r"#daily(?:(?:[=-]3D|=)([\w-]*\w))?\b", re.IGNORECASE)
_RELAY = re.compile(r"\bwss?://[\w.:/~-]*\w", re.IGNORECASE | re.ASCII)


class DailyLink(NamedTuple):
    date: str = ""  # With none, it leads to today.


def write(address: str, target: str | Invitation | DailyLink, sender: str = "") -> str:
    """A string is the code of a challenge, a duel or a puzzle."""
    if isinstance(target, DailyLink):
        return f"{address}#daily={target.date}"
    if isinstance(target, Invitation):
        query = "&".join(f"relay={url}" for url in target.relays)
        return f"{address}{query and '?'}{query}#join={codes.write(target)}"
    return f"{address}#challenge={target}{signatures.in_a_link(sender)}"


def message(heading: str, code: str, address: str | None, sender: str = "") -> str:
    return "\n".join([heading, code, *([write(address, code, sender)] if address else [])])


def advice() -> str:
    return tr("Send all of this to your friend, who pastes it under Friend.")


def invitation_message(invitation: Invitation, sender: str, game: str, address: str | None) -> str:
    if name := signatures.tidied(sender):
        heading = tr("{name} invites you to {game} in Pegs & Pins.", name=name, game=game)
    else:
        heading = tr("Play {game} with me in Pegs & Pins.", game=game)
    by_hand = [*invitation.relays, tr("Paste all of this under Friend.")]
    return "\n".join([heading, invitation.code, *([write(address, invitation)] if address else by_hand)])


def daily_in(readings: Iterable[str]) -> DailyLink | None:
    """The readings are of one text. Raises Refusal if it has a date that is none."""
    dates = [found[1] or "" for found in map(_DAILY.search, readings) if found]
    if date := next(filter(is_date, dates), None):
        return DailyLink(date)
    if any(dates):
        raise Refusal("The link to the Daily has no real date. It should end like #daily=2026-12-29.")
    return DailyLink() if dates else None


def relays_in(text: str) -> list[str]:
    return _RELAY.findall(text)
