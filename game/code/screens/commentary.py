"""What is said of a game of Code: each guess, the end, and the points."""

from game.code.clues import NO_DOT, cracks
from game.code.rules import breaking
from game.code.screens import wording
from game.code.size import Row
from game.core.rules import Step
from game.core.words import tr
from game.modes.ending import Breakdown
from game.play import names
from game.play.view import View
from game.screens.context import Context


def visible_code(view: View) -> Row | None:
    """A code that was kept in the head is known too, once it is cracked."""
    known = breaking(view.stage)
    return known.turns[-1].guess if known.solved else view.secrets[1 - view.stage.guesser]


def report(context: Context, view: View, step: Step) -> str:
    row = wording.row(step.guess, wording.style_of(context))
    clue = wording.clue(step.answer, breaking(view.stage).clues)
    context.say(f"{names.player(view, step.player)}: {row} – {clue}", shown=False)
    # Under the next question, a clue would look like its answer.
    context.show("" if view.ended or view.asker is not None else clue[0].upper() + clue[1:])
    return "out" if cracks(step.answer) else "hit" if step.answer.strip(NO_DOT) else "miss"


def whose_guess(view: View) -> str:
    if view.match.turn == view.viewer:
        return tr("Your turn: guess the code.")
    return tr("{name}: guess the code.", name=names.player(view, view.match.turn))


def how_it_ended(view: View, style: str = "") -> str:
    """Given a style of symbols, it reads out a code that was not cracked."""
    known, code = breaking(view.stage), visible_code(view)
    if known.solved and view.match.players[view.stage.guesser].computer:
        return tr("The computer cracked it on guess {number}.", number=known.cost)
    if known.solved:
        return tr("Cracked on guess {number}.", number=known.cost)
    return tr("The code was {row}.", row=wording.row(code, style)) if code and style else tr("Not cracked.")


def points(view: View) -> Breakdown:
    match, lines = view.match, [[tr("Points"), names.player(view, 0), names.player(view, 1)]]
    for number, stage in enumerate(match.stages, 1):
        known = breaking(stage)
        how = tr("Cracked on guess {number}.", number=known.cost) if known.solved else tr("Not cracked.")
        lines.append(
            [f"{number}. {how}", *(f"+{each}" if each else "–" for each in match.rules.points(stage))]
        )
    if len(match.stages) == 1:
        return Breakdown(lines, tr("One game is a puzzle: the breaker wins by cracking it."))
    return Breakdown(
        lines, tr("The maker scores a point for each guess, and one more if the code is not cracked.")
    )
