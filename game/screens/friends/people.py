"""The people that the player plays, each with their score and the most pressing thing that waits."""

from functools import partial
from typing import NamedTuple

from game.core.text import unicode
from game.core.text.translation import tr
from game.modes import friends
from game.modes.friends import Friend
from game.screens.friends import happenings
from game.screens.friends.happenings import FINISHED, YOURS, Happening
from game.screens.friends.history import FriendHistory
from game.screens.services import Services
from game.ui.box import Box
from game.ui.looks import Slab, Sprite
from game.ui.screen import Action, Screen
from game.ui.text import BODY, SMALL, Text
from game.ui.theme import CREAM, GOLD


class Chair(NamedTuple):
    """A friend, or else an invitation or a challenge that nobody has taken up yet."""

    waiting: list[Happening]  # The most pressing first.
    friend: Friend | None = None
    score: tuple[int, int] = (0, 0)

    @property
    def waits_for(self) -> int:
        return self.waiting[0].waits_for if self.waiting else FINISHED


def chairs(services: Services) -> list[Chair]:
    """Those who wait for the player first."""
    found, tables = [], happenings.open_tables(services)
    for friend in friends.everybody(services.profile):
        own = [tables.pop(table) for table in friend.meetings if table in tables]
        waiting = [
            each for each in (*own, *happenings.of_duels(services, friend)) if each.waits_for != FINISHED
        ]
        found.append(Chair(happenings.in_order(waiting), friend, friend.score(services.profile)))
    found[:0] = (Chair([table]) for table in tables.values())
    found += (Chair([each]) for each in reversed(happenings.unanswered(services)))
    return sorted(found, key=lambda chair: chair.waits_for != YOURS)


def draw_chair(services: Services, screen: Screen, name: str, box: Box, chair: Chair) -> None:
    if not (friend := chair.friend):
        (only,) = chair.waiting
        _draw_line(screen, name, box, chair, only.what, only.state, only.open)
        return
    history = partial(_open_history, services, friend)
    place, box = box.cut_right(64, 4)
    if chair.waiting:
        first, *others = chair.waiting
        detail = f"{first.state} · {first.game}" + f" +{len(others)}" * bool(others)
        _draw_line(screen, name, box, chair, friend.label, detail, first.open)
    else:
        _draw_line(screen, name, box, chair, friend.label, tr("Nothing waits"), history)
    own, theirs = chair.score
    screen.button(
        f"{name}-score", place, "", history, "dark", label=friends.standing(friend.label, chair.score)
    )
    screen.draw(f"{name}-score:wins", place.inset(4), Text(f"{own} – {theirs}", BODY + 2, GOLD, bold=True))


def _draw_line(
    screen: Screen, name: str, box: Box, chair: Chair, title: str, detail: str, press: Action
) -> None:
    style = "primary" if chair.waits_for == YOURS else "wood"
    screen.button(name, box, "", press, style, label=f"{title}. {detail}")
    token, words = box.inset(7, 4).cut_left(30, 7)
    screen.draw(f"{name}:token", token.square(), Slab("walnut", 15, 2))
    if chair.friend and chair.friend.name:
        initial = Text(unicode.split(chair.friend.name)[0], BODY, CREAM, bold=True)
        screen.draw(f"{name}:initial", token.square(), initial)
    else:
        screen.draw(f"{name}:icon", token.square(0.62), Sprite("icon-friend", CREAM))
    above, below = words.rows(2, 0)
    screen.draw(f"{name}:title", above, Text(title, BODY, bold=True, align=0))
    screen.draw(f"{name}:detail", below, Text(detail, SMALL, align=0))


def _open_history(services: Services, friend: Friend) -> None:
    services.context.open(FriendHistory(services, friend))
