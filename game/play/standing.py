"""How a match stands, in the figures that its players think in."""

from game.core.match import Match
from game.core.text.translation import tr
from game.play import names
from game.play.view import View


def is_in_guesses(match: Match) -> bool:
    """Where players take turns to hide, each scores the other's guesses.

    In points, whoever has just done well would seem to be behind.
    """
    return match.traits.by_points and len(match.current.hiders) == 1


def figures(match: Match) -> tuple[int, int]:
    """By player. Among guesses, a secret that was never found counts as one more."""
    red, blue = match.scores
    return (blue, red) if is_in_guesses(match) else (red, blue)


def in_words(view: View) -> str:
    """Nothing, where points decide nothing."""
    if not view.match.traits.by_points:
        return ""
    both = ", ".join(f"{names.player(view, seat)} {each}" for seat, each in enumerate(figures(view.match)))
    if is_in_guesses(view.match):
        return tr("Guesses: {guesses}. Fewest wins.", guesses=both)
    return tr("Points: {points}.", points=both)
