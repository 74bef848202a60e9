"""Answers that a person gives about a secret which the game never sees, and their correction."""

from collections.abc import Iterator

from game.code import rules as code
from game.mass import rules as mass
from game.match import HIDDEN, Knowledge, Match
from game.profile.sitting import Sitting


def given(sitting: Sitting) -> list[str]:
    """The moves of the player who is guessing, each with its answer, as the person last told them."""
    return list(sitting.sheet) or _moves(sitting, sitting.match.turn)


def knowledge(match: Match, told: list[str]) -> Knowledge:
    pairs = [move.split() for move in told]
    if isinstance(match.rules, code.Rules):
        return code.BreakerView(match.rules.clues, tuple(code.Turn(*pair) for pair in pairs))
    view = mass.HunterView(match.rules.levels[match.stage])
    for hole, answer in pairs:
        view = mass.after_shot(view, mass.parse_hole(hole), mass.parse_hit(answer))
    return view


def tell(sitting: Sitting, told: list[str]) -> bool:
    """Takes these as the guesser's answers. If they cannot all be true, keeps them aside: False."""
    match, guesser = sitting.match, sitting.match.turn
    sitting.asked = sitting.draft = ""
    if not _is_possible(match, told):
        sitting.sheet = told
        return False
    # A corrected answer changes whose turn came next, so both players' moves are dealt out again.
    sitting.owed = [list(told) if seat == guesser else _moves(sitting, seat) for seat in (0, 1)]
    sitting.sheet = []
    hidden = max(index for index, step in enumerate(match.steps) if step.answer == HIDDEN)
    sitting.match = match.with_moves(match.moves[: hidden + 1])
    play_owed(sitting)
    return True


def suspects(sitting: Sitting) -> Iterator[int]:
    """The indexes of the contradictory answers without which the others could all be true."""
    told = sitting.sheet
    return (at for at in range(len(told)) if _is_possible(sitting.match, told[:at] + told[at + 1 :]))


def play_owed(sitting: Sitting) -> None:
    while not sitting.ended and (moves := sitting.owed[sitting.match.turn]):
        sitting.match.play(moves.pop(0))


def _is_possible(match: Match, told: list[str]) -> bool:
    view = knowledge(match, told)
    return code.is_possible(view) if isinstance(view, code.BreakerView) else mass.is_possible(view)


def _moves(sitting: Sitting, seat: int) -> list[str]:
    guesses = (step for step in sitting.match.steps if step.stage == sitting.stage and step.answer != HIDDEN)
    return [*(step.move for step in guesses if step.player == seat), *sitting.owed[seat]]
