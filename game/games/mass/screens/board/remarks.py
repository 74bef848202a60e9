"""What the computer says during a level of Mass. Each line tells only what the board shows."""

from itertools import takewhile

from game.core.text.translation import tr
from game.games.mass.hunt import EMPTY, OUT, HunterView
from game.play.view import View

_LONG_DROUGHT = 5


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
