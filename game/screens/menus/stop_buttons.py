"""A stop as a button with its name and picture, and the way on from an ending."""

from functools import partial

from game.core.text.translation import tr
from game.puzzles import day, path
from game.puzzles.sources import Endless
from game.puzzles.stops import GUIDE, LESSON, MATCH, Stop
from game.screens.common import opponents, signs
from game.screens.common.game_loading import emblem_of
from game.screens.common.widgets import Button
from game.screens.services import Services
from game.ui.box import Box
from game.ui.looks import Patch, Slab, Sprite
from game.ui.screen import Action, Screen
from game.ui.theme import CREAM, INK


def button(name: str, stop: Stop, press: Action, style: str = "primary", detail: str = "") -> Button:
    return Button(name, stop.name(), press, style, detail=detail, picture=partial(picture, stop))


def picture(stop: Stop, screen: Screen, name: str, box: Box) -> None:
    """Its game, with the animal or the book that is met there."""
    box = box.at_most(170, 170).square()
    board = box.square(0.76).moved(-box.w * 0.12, -box.h * 0.12) if stop.computer else box
    screen.draw(f"{name}:board", board, Slab("walnut", round(board.w / 5), 1))
    emblem_of(stop.game)(screen, f"{name}:emblem", board.square(0.84))
    if stop.computer:
        share = 0.8 if stop.kind == MATCH else 0.7
        face = box.square(share).moved(box.w * (1.04 - share) / 2, box.h * (1.04 - share) / 2)
        opponents.draw(screen, f"{name}:animal", face, stop.computer)
    elif stop.kind in (GUIDE, LESSON):
        badge = box.square(0.44).moved(box.w * 0.32, box.h * 0.32)
        screen.draw(f"{name}:badge", badge, Patch(CREAM, 99))
        screen.draw(f"{name}:book", badge.square(0.76), Sprite("icon-learn", INK))


def following(services: Services, stop: Stop) -> Stop | None:
    """Whatever is in no Daily and not on the path leads to the player's peg."""
    store = services.profile.store
    if stop.date:
        return day.after(store, stop, services.host.today())
    if isinstance(stop, Endless):
        return stop
    return (path.after(store, stop) if path.holds(store, stop) else path.peg(store)) or Endless(stop.game)


def go_on(services: Services, stop: Stop) -> None:
    """Midnight may have passed since the button was drawn."""
    store = services.profile.store
    if not (then := following(services, stop)):
        services.open_daily()
        return
    if path.holds(store, then):
        path.move_peg(store, then, services.host.now())
    services.open_stop(then)


def onward(services: Services, stop: Stop) -> Button:
    press = partial(go_on, services, stop)
    if then := following(services, stop):
        return Button(
            "next", tr("Next"), press, "primary", detail=then.name(), picture=partial(picture, then)
        )
    leaf = partial(signs.day_leaf, date=services.host.today())
    return Button(
        "next", tr("Done for today"), press, "primary", detail=tr("Come back tomorrow"), picture=leaf
    )
