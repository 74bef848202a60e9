"""Help for the hunter of masses, from the hunter's own view."""

from game.core.phrases import Phrase, Refusal
from game.core.thinking import Thinking
from game.core.verdict import Hint
from game.mass.coach.reasons import hit_in_reach, likeliest, percent
from game.mass.hunt import HunterView, no_layout_fits
from game.mass.opponents.counting import hole_counts
from game.mass.size import mask


def must_be_empty(view: HunterView) -> Thinking[int]:
    """The mask of the untried holes that no possible layout covers."""
    _, counts = yield from hole_counts(view)
    return mask(hole for hole in view.untried if not counts[hole])


def hint(view: HunterView) -> Thinking[Hint]:
    total, counts = yield from hole_counts(view)
    if not total:
        raise no_layout_fits()
    if view.solved:
        raise Refusal("Every mass is already out.")
    yield
    hole = likeliest(view, counts)
    name, hit = view.size.hole_name(hole), hit_in_reach(view, hole)
    if hit is None:
        nudge = Phrase("Look along row {letter}.", letter=name[0])
    else:
        nudge = Phrase("The mass at {hole} is not out yet.", hole=view.size.hole_name(hit))
    if counts[hole] == total:
        reason = Phrase("{hole} must be full.", hole=name)
    else:
        reason = Phrase(
            "No hole is likelier than {hole}, at {chance}%.", hole=name, chance=percent(counts[hole], total)
        )
    return Hint(nudge, hole, reason)
