"""What is said of a game of Code, and when: each guess, the end and the score."""

from typing import NamedTuple

from game.core.match import Match
from game.core.moves import Step
from game.core.text.translation import sentence, tr
from game.games.code.clues import FULL_DOT, NO_DOT, Clue, cracks
from game.games.code.rules import breaking
from game.games.code.screens import wording
from game.games.code.size import Row
from game.play import names, standing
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
    if is_own and not view.ended and (note := note_on_repeat(view, step)):
        context.refuse(note)
    if is_own:
        for semitones, dot, delay in zip(_SCALE, dots, times.dots(dots), strict=False):
            context.sound("dot", 2 ** ((semitones + 5 * (dot == FULL_DOT)) / 12), delay)
    if cracks(step.answer):
        return MoveSound("out", times.end(dots))
    return MoveSound("miss" if not dots else "" if is_own else "hit", times.end(dots))


def note_on_repeat(view: View, step: Step) -> str:
    """Only for the first of that player's guesses in this match that could not be the code."""
    size = breaking(view.stage).size
    own = (each for each in view.match.steps if each.player == step.player)
    first = next((each for each in own if not size.allows(each.guess)), None)
    return tr("The code has no repeats: all its symbols differ.") if step == first else ""


def whose_guess(view: View) -> str:
    name, target = names.player(view, view.match.turn), _target_in_reach(view)
    if view.match.turn != view.viewer:
        if target:
            return tr("{name}: crack it in {number} to win.", name=name, number=target)
        return tr("{name}: guess the code.", name=name)
    if target:
        return tr("Your turn: crack it in {number} to win.", number=target)
    return tr("Your turn: guess the code.")


def how_it_ended(view: View, style: str = "") -> str:
    """Given a style of symbols, it reads out a code that was not cracked."""
    known, code, breaker = breaking(view.stage), visible_code(view), view.stage.guesser
    if known.solved and breaker == view.viewer:
        return tr("Cracked in {number}!", number=known.cost)
    if known.solved:
        return tr("{name} cracked it in {number}.", name=names.player(view, breaker), number=known.cost)
    read_out = f"{tr('The code was {row}.', row=wording.row(code, style))} " if code and style else ""
    if view.match.traits.by_points:
        return read_out + tr("Not cracked: counts as {number}.", number=known.cost + 1)
    return read_out.strip() or tr("Not cracked.")


def stakes(view: View) -> str:
    """After a game: what the next breaker needs, or else how the match stands."""
    match, breaker = view.match, view.match.current.guesser
    if match.over:
        return standing.in_words(view)
    name, is_own, most = names.player(view, breaker), breaker == view.viewer, _most_guesses(match)
    is_open = 0 < most <= match.game.guess_limit(match.rules)
    if not _is_last_game(match):
        if not is_open or match.stage % 2 == 0:  # Both have had as many games.
            return standing.in_words(view)
        if is_own:
            return tr("To lead, you now have to do it in {number}.", number=most)
        return tr("To lead, {name} now has to do it in {number}.", name=name, number=most)
    if is_open and is_own:
        return tr("To win, you now have to do it in {number}.", number=most)
    if is_open:
        return tr("To win, {name} now has to do it in {number}.", name=name, number=most)
    if not most and is_own:
        return tr("To draw, you now have to do it in 1.")
    if not most:
        return tr("To draw, {name} now has to do it in 1.", name=name)
    if (beaten := breaker if most < 0 else 1 - breaker) == view.viewer:
        return tr("You can no longer catch up.")
    return tr("{name} can no longer catch up.", name=names.player(view, beaten))


def while_watching(view: View) -> str:
    """What the other side needs, for as long as they can get it."""
    return stakes(view) if _target_in_reach(view) else ""


def _is_last_game(match: Match) -> bool:
    return match.traits.by_points and match.stage == match.traits.stage_count - 1


def _most_guesses(match: Match) -> int:
    """With so many in this game, its breaker would still be ahead."""
    breaker, used = match.current.guesser, standing.figures(match)
    return used[1 - breaker] - used[breaker] + breaking(match.current).cost - 1


def _target_in_reach(view: View) -> int:
    """The most guesses that win the match in its last game. 0 before that, or if it is decided either way."""
    match, most = view.match, _most_guesses(view.match)
    is_open = breaking(match.current).cost < most <= match.game.guess_limit(match.rules)
    return most if is_open and _is_last_game(match) else 0
