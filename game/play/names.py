"""What players are called, in the player's language."""

from game.core.game import FRIEND
from game.core.match import SEAT_NAMES, Player
from game.core.words import plain, tr
from game.play.view import View

COLOURS = ("red", "blue")  # As sprites name the seats.
DAILY_NAME = "Daily"
_MOST_SHOWN_LETTERS = 16


def person(name: str, seat: int = 0) -> Player:
    return Player(name.strip() or SEAT_NAMES[seat], chosen=name.strip() == SEAT_NAMES[seat])


def colour(seat: int) -> str:
    return tr("Blue") if seat else tr("Red")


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
    players = view.match.players
    if shown := _chosen_name(players[seat], seat):
        return shown if len(shown) <= _MOST_SHOWN_LETTERS else shown[: _MOST_SHOWN_LETTERS - 1] + "…"
    if seat == view.viewer:
        return tr("You")
    if view.viewer is None and colour(seat) != _chosen_name(players[1 - seat], 1 - seat):
        return colour(seat)
    return tr("Computer") if players[seat].computer else tr("Friend")


def _chosen_name(player: Player, seat: int) -> str:
    """A record gives the name of the seat to a player who has none."""
    shown = " ".join(plain(player.name).split())
    stand_ins = (*SEAT_NAMES, DAILY_NAME) if player.computer else (SEAT_NAMES[seat],)
    return "" if shown in stand_ins and not player.chosen else shown
