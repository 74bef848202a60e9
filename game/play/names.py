"""What players are called, in the player's language."""

from game.core.game import FRIEND
from game.core.match import SEAT_NAMES, Player
from game.core.words import plain, tr
from game.play.view import View

COLOURS = ("red", "blue")  # As sprites name the seats.
DAILY_NAME = "Daily"
# A record of version 1 has no other way to say that nobody chose a name.
_STAND_INS = ("", *SEAT_NAMES, DAILY_NAME)
_MOST_SHOWN_LETTERS = 16


def person(name: str, seat: int = 0) -> Player:
    return Player(name.strip() or SEAT_NAMES[seat])


def opponents() -> dict[str, str]:
    return {
        "easy": tr("Easy"),
        "normal": tr("Normal"),
        "hard": tr("Hard"),
        "master": tr("Master"),
        FRIEND: tr("Friend"),
    }


def computer(view: View) -> str | None:
    """The level of the computer, if it plays."""
    return next((opponents()[each.computer] for each in view.match.players if each.computer), None)


def player(view: View, seat: int) -> str:
    """A name that someone chose, or else the plainest word for who sits there."""
    name, level = view.match.players[seat]
    shown = " ".join(plain(name).split())
    if shown not in _STAND_INS:
        return shown if len(shown) <= _MOST_SHOWN_LETTERS else shown[: _MOST_SHOWN_LETTERS - 1] + "…"
    if seat == view.viewer:
        return tr("You")
    if view.viewer is None:
        return (tr("Red"), tr("Blue"))[seat]
    return tr("Computer") if level else tr("Friend")
