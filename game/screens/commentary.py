"""What is said and heard at the table. It is made from a view, and so holds no hidden secret."""

from itertools import islice

from game.core.knowledge import suspects
from game.core.rules import Step
from game.core.words import tr
from game.modes.mode import Mode
from game.play import names
from game.play.view import View
from game.screens.game_screens import GameScreens

_MOST_SUSPECTS = 5


def report(screens: GameScreens, mode: Mode, view: View, step: Step | None) -> None:
    """Tells of a guess or of answers, and of what follows from them."""
    context, match = screens.context, view.match
    if step:
        sound = screens.report(view, step)
        if view.ended:
            context.say(f"{ending(screens.how_it_ended(view), mode, view)} {standing(view)}", shown=False)
        context.sound("win" if match.over and match.winner in view.people else sound)
    elif view.progress.disputed:
        context.refuse(_contradiction(screens, view))
    else:
        context.sound("place")
        guess = screens.shown_guess(match.rules, view.progress.asked)
        context.say(
            tr("{name} asks: {guess}?", name=names.player(view, match.turn), guess=guess), shown=False
        )


def _contradiction(screens: GameScreens, view: View) -> str:
    start = view.match.known_at_start(view.match.stage, view.match.turn)
    found = list(islice(suspects(start, view.progress.disputed), _MOST_SUSPECTS + 1))
    if 0 < len(found) <= _MOST_SUSPECTS and (pointer := screens.point_at_suspects(view, found)):
        return pointer
    return tr("These answers cannot all be true. Press one to correct it.")


def ending(how: str, mode: Mode, view: View) -> str:
    return f"{how} {mode.outcome(view)}" if view.match.over else how


def standing(view: View) -> str:
    points = (f"{names.player(view, seat)} {score}" for seat, score in enumerate(view.match.scores))
    return tr("Points: {points}.", points=", ".join(points))


def others_guess(view: View) -> str:
    return tr("{name} is guessing.", name=names.player(view, view.match.turn))
