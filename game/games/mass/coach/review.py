"""Judges a guess in Mass by what its player knew."""

from game.core.jobs import Job
from game.core.text.phrases import Phrase
from game.core.verdict import BEST, FAIR, GOOD, POOR, WASTED, Verdict, fortune
from game.games.mass.coach.hints import hit_in_reach, likeliest, open_hits, percent, why_empty
from game.games.mass.hunt import HunterView, no_layout_fits
from game.games.mass.opponents.counting import hole_counts

# The least chance for each grade, in percent of the likeliest hole's. The bands are wide because a
# hunter who always takes the likeliest hole is easy to hide from.
_LEAST_SHARE = {BEST: 95, GOOD: 50}


def review(view: HunterView, hole: int, hit: bool) -> Job[Verdict]:
    view.check(hole)
    hole_name = view.size.hole_name
    name = hole_name(hole)
    total, counts = yield from hole_counts(view)
    full, empty = counts[hole], total - counts[hole]
    if not (full if hit else empty):
        raise no_layout_fits()
    yield
    best = likeliest(view, counts)
    hits = open_hits(view)
    strayed = bool(hits) and hit_in_reach(view, hole) is None
    grade = _grade(full, counts[best], strayed)

    if not full:
        notes = [why_empty(view, hole)]
    elif not empty:
        notes = [Phrase("{hole} had to be full.", hole=name)]
    else:
        notes = [Phrase("The chance at {hole} was {chance}%.", hole=name, chance=percent(full, total))]
    if grade == POOR:
        notes.append(Phrase("The mass at {hole} was not out yet.", hole=hole_name(hits[-1])))
    if grade != BEST and counts[best] == total:
        notes.append(Phrase("{hole} had to be full.", hole=hole_name(best)))
    elif grade != BEST:
        chance = percent(counts[best], total)
        notes.append(Phrase("{hole} was likelier, at {chance}%.", hole=hole_name(best), chance=chance))

    return Verdict(
        before=total,
        after=full if hit else empty,
        expected=(full * full + empty * empty) / total,
        grade=grade,
        better=None if grade == BEST else best,
        skill=1 if grade == BEST else (full / counts[best]) ** 0.5,  # The root spares a search of the edges.
        fortune=fortune(0, empty, total) if hit else fortune(full, 0, total),
        notes=tuple(notes),
        chances=tuple(count / total for count in counts),
    )


def _grade(count: int, most: int, strayed: bool) -> str:
    if not count:
        return WASTED
    for grade, share in _LEAST_SHARE.items():
        if 100 * count >= share * most:
            return grade
    return POOR if strayed else FAIR
