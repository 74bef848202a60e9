"""What is said of a level of Mass: each guess, and the end."""

from collections.abc import Sequence

from game.core.moves import Step
from game.core.text.translation import tr
from game.games.mass.hunt import EMPTY, FULL, OUT, HunterView
from game.games.mass.screens import wording
from game.play import names
from game.play.view import View
from game.screens.common.context import Context
from game.screens.game_screens import MoveSound

_SOUNDS = {EMPTY: "miss", FULL: "hit", OUT: "out"}


def report(context: Context, view: View, step: Step) -> MoveSound:
    hunt: HunterView = view.stage.known[step.player]
    shot = wording.shot(hunt.size, step.guess, step.answer)
    context.say(f"{names.player(view, step.player)}: {shot}.", shown=False)
    shown = _recap(view, view.stage.steps[: step.number + 1])
    if step.answer == OUT:
        context.say(_deed(view, [step]), shown=False)
    elif not hunt.pins_left and step.guess == hunt.turns[-1].hole:
        context.say(tr("That was the last pin."), shown=False)
        shown = f"{_deed(view, [step])} {tr('That was the last pin.')}"
    context.show("" if view.ended else shown)
    if view.guessing and step == view.stage.steps[-1]:
        context.say(whose_guess(view), shown=False)
    return MoveSound(_SOUNDS[step.answer])


def _recap(view: View, steps: Sequence[Step]) -> str:
    """The latest guess of somebody at the screen, and what the other has done since."""
    latest = max((step.number for step in steps if step.player in view.people), default=-1)
    runs = (steps[latest : latest + 1] if latest >= 0 else (), steps[latest + 1 :])
    return " ".join(_deed(view, run) for run in runs if run)


def _deed(view: View, run: Sequence[Step]) -> str:
    """The best of one player's guesses in a row."""
    hits, name = [step for step in run if step.answer != EMPTY], names.player(view, run[0].player)
    is_own, hole = run[0].player == view.viewer, view.match.notation.guess_text((hits or run)[-1].guess)
    if any(step.answer == OUT for step in run):
        return tr("You put a mass out!") if is_own else tr("{name} put a mass out!", name=name)
    if hits:
        return (
            tr("You hit at {hole}!", hole=hole)
            if is_own
            else tr("{name} hit at {hole}!", name=name, hole=hole)
        )
    return (
        tr("You missed at {hole}.", hole=hole)
        if is_own
        else tr("{name} missed at {hole}.", name=name, hole=hole)
    )


def whose_guess(view: View) -> str:
    if view.match.turn == view.viewer:
        return tr("Your turn: pick a hole.")
    return tr("{name}: pick a hole.", name=names.player(view, view.match.turn))


def how_it_ended(view: View) -> str:
    traits, hunts = view.match.traits, view.stage.known
    finder = next((player for player, hunt in enumerate(hunts) if hunt.solved), None)
    if traits.by_points and traits.stage_count > 1:
        winner = _level_winner(view, hunts[0].points - hunts[1].points)
        return winner if finder is not None else f"{tr('The pins are used up.')} {winner}"
    if finder is None:
        return tr("The pins are used up.")
    if finder == view.viewer:
        return tr("You found every mass.")
    return tr("{name} found every mass.", name=names.player(view, finder))


def _level_winner(view: View, reds_lead: int) -> str:
    if not reds_lead:
        return tr("This round is a draw.")
    if (winner := int(reds_lead < 0)) == view.viewer:
        return tr("You win this round!")
    return tr("{name} wins this round.", name=names.player(view, winner))
