"""What the guided game of Code advises. Its first guesses are chosen to show how to reason."""

from game.code.breaker import BreakerView
from game.code.screens import wording
from game.core.verdict import Hint
from game.core.words import tr

OPENING = ("1234", "1235", "3468")


def advice(known: BreakerView, hint: Hint, style: str) -> tuple[str, str]:
    """What to guess, and why."""
    played = tuple(turn.guess for turn in known.turns)
    guess, why = hint.guess, wording.phrase(hint.reason, style)
    if played == OPENING[: len(played)] != OPENING:
        guess = OPENING[len(played)]
        why = (
            tr("Four different symbols lie under the shield. Press pegs to fill the first row."),
            tr("Change only one peg. If the dots change, you know why."),
            tr("Now test other pegs. A row that you expect to fail can tell a lot."),
        )[len(played)]
    return tr("Try {row}, then press Guess.", row=wording.row(guess, style)), why
