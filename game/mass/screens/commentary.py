"""What is said of a level of Mass: each guess, the end, and the points."""

from game.core.rules import Step
from game.core.words import tr
from game.mass.hunt import EMPTY, FULL, OUT, HunterView
from game.mass.screens import wording
from game.modes.ending import Breakdown
from game.play import names
from game.play.view import View
from game.screens.context import Context

_SOUNDS = {EMPTY: "miss", FULL: "hit", OUT: "out"}


def report(context: Context, view: View, step: Step) -> str:
    hunt: HunterView = view.stage.known[step.player]
    context.say(f"{names.player(view, step.player)}: {wording.shot(hunt.size, step.guess, step.answer)}.")
    if step.answer == OUT:
        context.say(tr("A mass is out!"))
    elif not hunt.pins_left and step.guess == hunt.turns[-1].hole:
        context.say(tr("That was the last pin."))
    if view.guessing and step == view.stage.steps[-1]:
        context.say(whose_guess(view), shown=False)
    return _SOUNDS[step.answer]


def whose_guess(view: View) -> str:
    if view.match.turn == view.viewer:
        return tr("Your turn: pick a hole.")
    return tr("{name}: pick a hole.", name=names.player(view, view.match.turn))


def how_it_ended(view: View) -> str:
    found = any(hunt.solved for hunt in view.stage.known)
    return tr("Every mass is out.") if found else tr("The pins are used up.")


def points(view: View) -> Breakdown:
    match, lines = view.match, [[tr("Points"), names.player(view, 0), names.player(view, 1)]]
    note = tr("A point for each hole found, and one more for each mass put out.")
    if len(match.stages) == 1:
        red, blue = map(_sums, match.current.known)
        lines += map(list, zip((tr("Holes found"), tr("Masses out"), tr("Total")), red, blue, strict=True))
        return Breakdown(lines, note)
    for index, stage in enumerate(match.stages):
        sums = ("{} + {} = {}".format(*_sums(hunt)) for hunt in stage.known)
        lines.append([match.game.stage_name(match.rules, index), *sums])
    return Breakdown(lines, note, first_column=0.26)


def _sums(hunt: HunterView) -> tuple[str, str, str]:
    """The holes found, the masses out, and both together."""
    return str(hunt.points - len(hunt.out)), str(len(hunt.out)), str(hunt.points)
