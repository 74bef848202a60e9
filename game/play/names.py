"""What players are called, in the player's language."""

from functools import lru_cache

from game.core.match import SEAT_NAMES, Player
from game.core.text import unicode
from game.core.text.translation import plain, tr
from game.play.view import View

COLOURS = ("red", "blue")  # As sprites name the seats.
DAILY_NAME = "Daily"
_MOST_SHOWN_LETTERS, _MOST_SHARED_LETTERS = 16, 6


def person(name: str, seat: int = 0) -> Player:
    return Player(name.strip() or SEAT_NAMES[seat], chosen=name.strip() == SEAT_NAMES[seat])


def colour(seat: int) -> str:
    return tr("Blue") if seat else tr("Red")


def strength(computer: str) -> str:
    return {"easy": tr("Easy"), "normal": tr("Normal"), "hard": tr("Hard"), "master": tr("Master")}[computer]


def animal(computer: str) -> str:
    """Each is a name, so it needs no article in any language."""
    return {"easy": tr("Rabbit"), "normal": tr("Fox"), "hard": tr("Bear"), "master": tr("Owl")}[computer]


def computer(view: View) -> str | None:
    """The level of the computer that the person faces, if they face one."""
    return None if view.viewer is None else view.match.players[1 - view.viewer].computer


def opponent(view: View) -> str:
    return animal(level) if (level := computer(view)) else tr("Friend")


def player(view: View, seat: int) -> str:
    """A name that someone chose, or else the plainest word for who sits there."""
    players = view.match.players
    if shown := chosen_name(players[seat], seat):
        is_like_the_other = shortened(shown) == shortened(chosen_name(players[1 - seat], 1 - seat))
        return own_part(view, seat) if is_like_the_other else shortened(shown)
    if seat == view.viewer:
        return tr("You")
    if view.viewer is None and colour(seat) != chosen_name(players[1 - seat], 1 - seat):
        return colour(seat)
    return animal(level) if (level := players[seat].computer) else tr("Friend")


def own_part(view: View, seat: int) -> str:
    """A chosen name from where it parts from the other player's, for when cutting would make them alike."""
    own, other = (unicode.split(chosen_name(view.match.players[each], each)) for each in (seat, 1 - seat))
    parting = next((at for at, letter in enumerate(own) if [letter] != other[at : at + 1]), 0)
    start = max(parting - _MOST_SHARED_LETTERS, *(at + 1 for at in range(parting) if own[at] == " "), 0)
    return shortened("…" * bool(start) + "".join(own[start:]))


@lru_cache(maxsize=16)
def shortened(name: str) -> str:
    """As it stands on the screen, alone or in a sentence."""
    if len(letters := unicode.split(name)) > _MOST_SHOWN_LETTERS:
        name = "".join(letters[: _MOST_SHOWN_LETTERS - 1]) + "…"
    return unicode.isolated(name)


def chosen_name(player: Player, seat: int) -> str:
    """A record gives the name of the seat to a player who has none."""
    shown = " ".join(plain(player.name).split())
    stand_ins = (*SEAT_NAMES, DAILY_NAME) if player.computer else (SEAT_NAMES[seat],)
    return "" if shown in stand_ins and not player.chosen else shown


def friend(view: View) -> str:
    return player(view, 1 - (view.viewer or 0))
