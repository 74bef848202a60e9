"""What is said of a level of Mass: each guess, the end, and the computer's remarks."""

from collections.abc import Sequence
from itertools import takewhile

from game.core.moves import Step
from game.core.text.translation import tr
from game.games.mass.hunt import EMPTY, FULL, OUT, HunterView
from game.games.mass.screens import wording
from game.play import names
from game.play.view import View
from game.screens.common.context import Context
from game.screens.game_screens import MoveSound

_SOUNDS = {EMPTY: "miss", FULL: "hit", OUT: "out"}

_LONG_DROUGHT = 5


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
        winner = _level_winner(view, hunts[0].points - hunts[1].points, hunts[0].level)
        return winner if finder is not None else f"{tr('The pins are used up.')} {winner}"
    if finder is None:
        return tr("The pins are used up.")
    if finder == view.viewer:
        return tr("You found every mass.")
    return tr("{name} found every mass.", name=names.player(view, finder))


def _level_winner(view: View, reds_lead: int, level: int) -> str:
    if not reds_lead:
        return tr("Level {level} is a draw.", level=level)
    if (winner := int(reds_lead < 0)) == view.viewer:
        return tr("You win level {level}!", level=level)
    return tr("{name} wins level {level}.", name=names.player(view, winner), level=level)


def remark(view: View) -> str:
    if not view.stage.steps:
        return tr("A fresh grid. Good hunting!")
    step, person = view.stage.steps[-1], view.viewer or 0
    theirs, own = view.stage.known[person], view.stage.known[1 - person]
    if view.ended:
        return tr("Got them all!") if own.solved else tr("You left me nothing.") if theirs.solved else ""
    if step.answer == OUT:
        return tr("There goes a mass of mine!") if step.player == person else tr("That mass is mine now.")
    if step.player == person and step.answer != EMPTY:
        return tr("You need just one more hole…") if _holes_left(theirs) == 1 else tr("Ouch!")
    if _holes_left(own) == 1:
        return tr("I need just one more hole.")
    if step.answer != EMPTY:
        return tr("Aha, there is something!")
    if (drought := _misses_in_a_row(own)) >= _LONG_DROUGHT:
        return tr("I have missed {count} times in a row.", count=drought)
    return (
        _lead(view.match.scores[person] - view.match.scores[1 - person])
        if view.match.traits.by_points
        else ""
    )


def _lead(theirs: int) -> str:
    if theirs > 0:
        return tr("You lead by {points}, for now.", points=theirs)
    return tr("I lead by {points}.", points=-theirs) if theirs else tr("We are level.")


def _holes_left(hunt: HunterView) -> int:
    return hunt.level * hunt.size.bar - hunt.full.bit_count()


def _misses_in_a_row(hunt: HunterView) -> int:
    return len(list(takewhile(lambda shot: shot.answer == EMPTY, reversed(hunt.turns))))
