"""What is said of a game of Code, and when: each guess, the end and the score."""

from typing import NamedTuple

from game.core.moves import Step
from game.core.text.translation import sentence, tr
from game.games.code.clues import FULL_DOT, NO_DOT, Clue, cracks
from game.games.code.rules import Rules, breaking
from game.games.code.screens import wording
from game.games.code.size import Row
from game.play import names
from game.play.view import View
from game.screens.common.context import Context
from game.screens.game_screens import MoveSound

_SCALE = (0, 2, 4, 7, 9)  # The semitones by which the dots rise.


class Timing(NamedTuple):
    """In milliseconds."""

    between_pegs: float
    first_dot: float
    between_dots: float

    def dots(self, clue: Clue) -> list[float]:
        return [self.first_dot + self.between_dots * index for index in range(len(clue.replace(NO_DOT, "")))]

    def end(self, clue: Clue) -> float:
        return self.first_dot + self.between_dots * len(self.dots(clue))


def timing(view: View) -> Timing:
    if view.stage.guesser in view.people:
        return Timing(0, 140, 130)
    # A clue that was given by hand is on the board already.
    return Timing(45, 0, 0) if view.asker is not None else Timing(45, 200, 60)


def visible_code(view: View) -> Row | None:
    """A code that was kept in the head is known too, once it is cracked."""
    known = breaking(view.stage)
    return known.turns[-1].guess if known.solved else view.secrets[1 - view.stage.guesser]


def report(context: Context, view: View, step: Step) -> MoveSound:
    row = wording.row(step.guess, wording.style_of(context, breaking(view.stage).size))
    clue = wording.clue(step.answer, breaking(view.stage).clues)
    context.say(f"{names.player(view, step.player)}: {row} – {clue}", shown=False)
    is_own, times, dots = step.player in view.people, timing(view), step.answer.replace(NO_DOT, "")
    # Under the next question, a clue would look like its answer.
    context.show(sentence(clue) if is_own and not view.ended and view.asker is None else "")
    if is_own:
        for semitones, dot, delay in zip(_SCALE, dots, times.dots(dots), strict=False):
            context.sound("dot", 2 ** ((semitones + 5 * (dot == FULL_DOT)) / 12), delay)
    if cracks(step.answer):
        return MoveSound("out", times.end(dots))
    return MoveSound("miss" if not dots else "" if is_own else "hit", times.end(dots))


def whose_guess(view: View) -> str:
    if view.match.turn != view.viewer:
        return tr("{name}: guess the code.", name=names.player(view, view.match.turn))
    if breaking(view.stage).cost < (target := _target(view)):
        return tr("Your turn: crack it in {number} to win.", number=target)
    return tr("Your turn: guess the code.")


def how_it_ended(view: View, style: str = "") -> str:
    """Given a style of symbols, it reads out a code that was not cracked."""
    known, code, breaker = breaking(view.stage), visible_code(view), view.stage.guesser
    if known.solved and breaker == view.viewer:
        return tr("Cracked in {number}!", number=known.cost)
    if known.solved:
        return tr("{name} cracked it in {number}.", name=names.player(view, breaker), number=known.cost)
    return tr("The code was {row}.", row=wording.row(code, style)) if code and style else tr("Not cracked.")


def stakes(view: View) -> str:
    match, breaker = view.match, view.match.current.guesser
    if (target := _target(view)) and not match.over:
        if breaker == view.viewer:
            return tr("To win, you now have to do it in {number}.", number=target)
        return tr(
            "To win, {name} now has to do it in {number}.", name=names.player(view, breaker), number=target
        )
    return names.standing(view) if view.progress.stage or match.over else tr("Now the roles swap.")


def _target(view: View) -> int:
    """The most guesses that win the match in its last game. 0 before that, or if it is decided either way."""
    match, rules = view.match, view.match.rules
    assert isinstance(rules, Rules)
    if not match.traits.by_points or match.stage < rules.games - 1:
        return 0
    breaker = match.current.guesser
    most = match.scores[breaker] - match.scores[1 - breaker] + breaking(match.current).cost - 1
    return most if 0 < most <= rules.guesses else 0
