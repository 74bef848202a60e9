"""What the computer says during a game of Code. Each line tells only what the board shows."""

from game.core.text.translation import tr
from game.games.code.breaker import BreakerView
from game.games.code.clues import FULL_DOT, NO_DOT, Clue
from game.games.code.rules import breaking
from game.play.view import View


def is_close(clue: Clue) -> bool:
    return clue.count(NO_DOT) <= 1


def remark(view: View) -> str:
    known = breaking(view.stage)
    return (
        _as_maker(known, view.ended) if view.stage.guesser == view.viewer else _as_breaker(known, view.ended)
    )


def _as_maker(known: BreakerView, ended: bool) -> str:
    if ended:
        return tr("You got me in {number}.", number=known.cost) if known.solved else tr("My code held!")
    if not known.turns:
        return tr("My code is hidden. Go ahead.")
    clue = known.turns[-1].clue
    found = len(clue) - clue.count(NO_DOT)
    if clue.count(FULL_DOT) == len(clue) - 1:
        return tr("Only one peg off…")
    if found == len(clue):
        return tr("All my symbols! Now the order.")
    if found > 1:
        return tr("You have {count} of my symbols there.", count=found)
    return tr("Just one of my symbols is there.") if found else tr("Not one of those is mine.")


def _as_breaker(known: BreakerView, ended: bool) -> str:
    if ended:
        return tr("Got it in {number}!", number=known.cost) if known.solved else tr("Your code beat me.")
    if not known.turns:
        return tr("Now it is my turn to guess.")
    if is_close(clue := known.turns[-1].clue):
        return tr("I am getting warm.")
    return tr("Hm, let me think.") if clue.strip(NO_DOT) else tr("No dots. That rules a few out.")
