"""What the opponents say and feel in any game. It is made from a view, so it can give nothing away."""

from game.core.text.translation import tr
from game.play import names
from game.play.view import View
from game.screens.common import opponents
from game.ui.box import Box
from game.ui.looks import Patch, Sprite
from game.ui.nodes import Beat, Motion
from game.ui.screen import Screen
from game.ui.text import SMALL, Text
from game.ui.theme import CREAM

_TAIL = 12


def greeting(computer: str) -> str:
    return {
        "easy": tr("Hello! I am new at this."),
        "normal": tr("Let us see who is slyer."),
        "hard": tr("I am slow, but I am thorough."),
        "master": tr("I have studied this game well."),
    }[computer]


def parting(view: View, computer: str) -> str:
    if view.match.winner is None:
        return tr("Nothing between us. Again?")
    if view.match.winner == view.viewer:
        return {
            "easy": tr("Oh! You are good at this."),
            "normal": tr("Outfoxed. Well done."),
            "hard": tr("Hmph. You earned that."),
            "master": tr("Remarkable. I bow to you."),
        }[computer]
    return {
        "easy": tr("I won? I really won!"),
        "normal": tr("This one goes to me."),
        "hard": tr("Slow and steady does it."),
        "master": tr("A good match. Come again."),
    }[computer]


def parting_mood(view: View) -> str:
    if view.match.winner is None:
        return opponents.CALM
    return opponents.WINCING if view.match.winner == view.viewer else opponents.BEAMING


def attributed(view: View, words: str) -> str:
    return words and tr("{name}: “{words}”", name=names.player(view, 1 - (view.viewer or 0)), words=words)


def bubble(screen: Screen, box: Box, view: View, words: str, beat: Beat, towards: str) -> None:
    """Its tail points "up", "left" or "right", at the speaker."""
    if not words:
        return
    name, motion = f"speech@{beat.number}", Motion(delay=beat.delay) if beat.delay else None
    text = Text(words, SMALL + 2 * (box.w > 190))
    if towards != "up":
        box = (box.cut_left if towards == "left" else box.cut_right)(min(box.w, text.width + 44))[0]
    across = box.right - 30 if view.viewer == 0 else box.x + 30
    x, y = {"up": (across, box.y), "left": (box.x, box.centre[1]), "right": (box.right, box.centre[1])}[
        towards
    ]
    screen.element("speech", box, "text", attributed(view, words))
    screen.draw(f"{name}:tail", Box(x, y, 0, 0).middle(_TAIL, _TAIL), Sprite("tail"), motion)
    screen.draw(f"{name}:bubble", box, Patch(CREAM, 14), motion)
    screen.draw(name, box.inset(8, 1), text, motion)
