"""What is said and heard at the table. It is made from a view, and so holds no hidden secret."""

from collections.abc import Sequence

from game.core.moves import Step
from game.core.text.translation import tr
from game.modes.mode import Mode
from game.play import names, standing
from game.play.view import View
from game.screens.board.controller import MatchController
from game.screens.game_screens import GameScreens, MoveSound
from game.screens.match import answers


def report(
    screens: GameScreens, mode: Mode, view: View, steps: Sequence[Step], skipped: bool = False
) -> None:
    """Tells of a guess or an answer, and of what follows from it."""
    context, match = screens.context, view.match
    if steps:
        cue, *_ = [screens.report(view, step) for step in steps]
        if skipped:  # They would all sound together.
            cue = MoveSound(cue.sound if view.ended else "")
        _report_end(screens, mode, view, cue)
    elif view.progress.disputed:
        context.refuse(answers.contradiction(screens, view))
    elif not view.answering:  # The guess is on its way to another device.
        context.clear_status()
        context.sound("place")
    else:
        context.sound("place")
        guess = screens.shown_guess(match.rules, view.progress.asked)
        context.say(
            tr("{name} asks: {guess}?", name=names.player(view, match.turn), guess=guess), shown=False
        )


def report_arrival(screens: GameScreens, controller: MatchController, before: View) -> None:
    """Tells of what has come from a friend on another device."""
    context, view, friend = screens.context, controller.view, controller.remote_opponent
    assert friend
    context.changed = True
    if steps := view.stage.steps[len(before.stage.steps) :]:
        report(screens, controller.mode, view, steps)
    elif before.waiting and before.match.hiding and not view.match.hiding:
        context.say(tr("{name} has hidden.", name=names.friend(view)))
        context.say(friend.awaited or tr("Your turn."), shown=False)
        context.sound("place")
    if (steps or before.secrets != view.secrets) and friend.proof:
        context.say(friend.proof, shown=False)


def report_correction(screens: GameScreens, mode: Mode, before: View, view: View, indexes: list[int]) -> None:
    context, said = screens.context, answers.what_changed(screens, before, view, indexes)
    if view.match.scores != before.match.scores and not view.ended and view.match.traits.by_points:
        said.append(standing.in_words(view))
    context.say(" ".join(said))
    context.controls.release_focus()
    if view.progress.disputed:
        context.say(answers.contradiction(screens, view), shown=False)
    _report_end(screens, mode, view, MoveSound("place"))


def _report_end(screens: GameScreens, mode: Mode, view: View, cue: MoveSound) -> None:
    context, match, sound = screens.context, view.match, cue.sound
    if view.ended:
        end = ending(screens.how_it_ended(view), mode, view)
        context.say(f"{end} {screens.stakes(view)}".strip(), shown=False)
    if match.over and match.winner is not None:
        sound = "win" if match.winner in view.people else "lose"
    if sound:
        context.sound(sound, delay=cue.delay)


def ending(how: str, mode: Mode, view: View) -> str:
    match = view.match
    if not match.over:
        return how
    if match.winner is None or match.traits.stage_count == 1:
        return f"{how} {mode.outcome(view)}"
    if match.winner == view.viewer:
        return f"{how} {tr('You win the match!')}"
    return f"{how} {tr('{name} wins the match.', name=names.player(view, match.winner))}"
