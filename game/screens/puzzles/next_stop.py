"""The stop at the player's peg: a button with its picture, or where there is room a card above a button."""

from game.core.text.translation import tr
from game.puzzles.stops import Stop
from game.screens.common import widgets
from game.screens.menus import stop_buttons
from game.ui.box import GAP, TOUCH, Box
from game.ui.screen import Action, Screen
from game.ui.text import BODY, HEADING, SMALL, TITLE, Text


def draw(
    screen: Screen, box: Box, stop: Stop, is_begun: bool, ahead: str, play: Action, skip: Action
) -> None:
    """`ahead` says which animal waits further on."""
    verb = tr("Continue") if is_begun else tr("Play")
    button = stop_buttons.button("way-on", stop, play, detail=stop.about())
    button = button._replace(label=f"{verb}: {stop.name()}. {stop.about()}")
    if box.h > 130:
        box, card = box.cut_bottom(56 if box.h > 300 else TOUCH, GAP)
        _draw_card(screen, card, stop, ahead)
        button = button._replace(text=verb, detail="", icon="play", picture=None)
    beside, place = box.cut_right(TOUCH, 4)
    button.draw(screen, place)
    screen.button("skip", beside, "", skip, "chip", "skip", tr("Skip this stop"))


def _draw_card(screen: Screen, card: Box, stop: Stop, ahead: str) -> None:
    screen.draw("card", card, widgets.PAPER)
    inside, is_tall = card.inset(12, 8), card.h > 220
    if is_tall:
        foot, inside = inside.cut_bottom(22, 4)
        screen.text("ahead", foot, Text(ahead, SMALL))
        words, picture = inside.inset(0, 6).cut_bottom(96, 8)
    else:
        picture, words = inside.cut_left(min(inside.h, inside.w * 0.26), GAP)
    stop_buttons.picture(stop, screen, "card:picture", picture)
    title, about = words.at_most(words.w, 96).cut_top(min(words.h * 0.4, 34), 2)
    screen.text(
        "card:title", title, Text(stop.name(), TITLE if is_tall else HEADING, bold=True), "subheading"
    )
    screen.text("card:text", about, Text(stop.about(), BODY if is_tall else SMALL, rise=0))
