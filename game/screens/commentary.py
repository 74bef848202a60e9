"""What is said and heard at the table. It is made from a view, and so holds no hidden secret."""

from collections.abc import Sequence

from game.core.rules import Step
from game.core.words import tr
from game.modes.mode import Mode
from game.play import names
from game.play.view import View
from game.screens import answers
from game.screens.game_screens import GameScreens


def report(screens: GameScreens, mode: Mode, view: View, steps: Sequence[Step]) -> None:
    """Tells of a guess or an answer, and of what follows from it."""
    context, match = screens.context, view.match
    if steps:
        sound, *_ = [screens.report(view, step) for step in steps]
        _report_end(screens, mode, view, sound)
    elif view.progress.disputed:
        context.refuse(answers.contradiction(screens, view))
    else:
        context.sound("place")
        guess = screens.shown_guess(match.rules, view.progress.asked)
        context.say(
            tr("{name} asks: {guess}?", name=names.player(view, match.turn), guess=guess), shown=False
        )


def report_correction(screens: GameScreens, mode: Mode, before: View, view: View, indexes: list[int]) -> None:
    context, said = screens.context, answers.what_changed(screens, before, view, indexes)
    if view.match.scores != before.match.scores and not view.ended:
        said.append(standing(view))
    context.say(" ".join(said))
    context.controls.release_focus()
    if view.progress.disputed:
        context.say(answers.contradiction(screens, view), shown=False)
    _report_end(screens, mode, view, "place")


def _report_end(screens: GameScreens, mode: Mode, view: View, sound: str) -> None:
    context, match = screens.context, view.match
    if view.ended:
        context.say(f"{ending(screens.how_it_ended(view), mode, view)} {standing(view)}", shown=False)
    context.sound("win" if match.over and match.winner in view.people else sound)


def ending(how: str, mode: Mode, view: View) -> str:
    return f"{how} {mode.outcome(view)}" if view.match.over else how


def standing(view: View) -> str:
    points = (f"{names.player(view, seat)} {score}" for seat, score in enumerate(view.match.scores))
    return tr("Points: {points}.", points=", ".join(points))


def others_guess(view: View) -> str:
    return tr("{name} is guessing.", name=names.player(view, view.match.turn))
