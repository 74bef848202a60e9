"""Help for the hunter of masses, from the hunter's own view."""

from game.core.jobs import Job
from game.core.text.phrases import Phrase, Refusal
from game.core.verdict import Hint
from game.games.mass.hunt import HunterView, no_layout_fits
from game.games.mass.opponents.counting import hole_counts
from game.games.mass.size import Size, mask


def likeliest(view: HunterView, counts: list[int]) -> int:
    """Among equals, a hole next to a hit comes first, since that is where people look."""
    hits = open_hits(view)
    return max(view.untried, key=lambda hole: (counts[hole], -_distance(view.size, hole, hits)))


def open_hits(view: HunterView) -> list[int]:
    """The hits on masses that are not out yet, oldest first."""
    unfinished = view.full & ~mask(hole for bar in view.out for hole in bar)
    return [shot.hole for shot in view.turns if unfinished >> shot.hole & 1]


def hit_in_reach(view: HunterView, hole: int) -> int | None:
    """The nearest open hit that may lie in one mass with this hole."""
    covered = 0
    for holes in _fitting(view, hole):
        covered |= holes
    hits = [hit for hit in open_hits(view) if covered >> hit & 1]
    return min(hits, key=lambda hit: _distance(view.size, hole, [hit]), default=None)


def why_empty(view: HunterView, hole: int) -> Phrase:
    """The plainest reason, for a hole that no possible layout covers."""
    name = view.size.hole_name(hole)
    if any(view.size.reach(bar) >> hole & 1 for bar in view.out):
        return Phrase("{hole} is next to a mass that is out, and masses never touch.", hole=name)
    if not _fitting(view, hole):
        if any(holes >> hole & 1 and not holes & view.empty for holes in view.size.bar_masks.values()):
            return Phrase("A mass at {hole} would touch another one.", hole=name)
        return Phrase("No mass fits at {hole}.", hole=name)
    if len(view.out) == view.level - 1 and open_hits(view):
        return Phrase("The last mass was already hit, and cannot reach {hole}.", hole=name)
    return Phrase("With a mass at {hole}, the other masses would not fit the answers.", hole=name)


def percent(count: int, total: int) -> int:
    """Rounded, but never to a certainty that it is not."""
    rounded = (200 * count + total) // (2 * total)
    return rounded if count in (0, total) else min(max(rounded, 1), 99)


def _fitting(view: HunterView, hole: int) -> list[int]:
    """The masks of the bars through a hole that cover no miss and touch no other hit."""
    empty, full = view.empty, view.full
    return [
        holes
        for bar, holes in view.size.bar_masks.items()
        if holes >> hole & 1 and not holes & empty and not view.size.reach(bar) & full & ~holes
    ]


def _distance(size: Size, hole: int, hits: list[int]) -> int:
    side = size.side
    return min((abs(hole // side - hit // side) + abs(hole % side - hit % side) for hit in hits), default=0)


def must_be_empty(view: HunterView) -> Job[int]:
    """The mask of the untried holes that no possible layout covers."""
    _, counts = yield from hole_counts(view)
    return mask(hole for hole in view.untried if not counts[hole])


def hint(view: HunterView) -> Job[Hint]:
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
