"""Games of Code from the breaker's side."""

from game.core.jobs import finish
from game.games.code.breaker import BreakerView
from game.games.code.clues import Turn, clue
from game.games.code.opponents.computer import choose_guess
from game.games.code.size import STANDARD

CODES, SYMBOLS, CRACKED = STANDARD.codes, STANDARD.digits, "****"


def fits(code, view):
    return all(clue(code, turn.guess, view.clues) == turn.clue for turn in view.turns)


def after(view, code, *guesses):
    return view._replace(turns=(*view.turns, *(Turn(each, clue(code, each, view.clues)) for each in guesses)))


def game_against(code, kind, computer, seed, view=None):
    view = view or BreakerView(kind)
    while not view.turns or view.turns[-1].clue != CRACKED:
        assert len(view.turns) < 40
        view = after(view, code, finish(choose_guess(view, computer, seed)))
    return view


def random_position(rng, kind, turns):
    """A code, and the view after some aimless guesses at it."""
    code = "".join(rng.sample("12345678", 4))
    return code, after(
        BreakerView(kind), code, *("".join(rng.choices("12345678", k=4)) for _ in range(turns))
    )
