"""The usual ways to play Battleship, as baselines for Mass."""

from collections.abc import Callable

from game.core.dice import Dice
from game.core.game import COMPUTERS
from game.core.jobs import Job, finish
from game.games.mass.hunt import HunterView
from game.games.mass.opponents.bar_sets import bar_sets, members
from game.games.mass.opponents.counting import fitting_bars, hole_counts
from game.games.mass.opponents.hunters import fitting_holes, neighbours, on_diagonal, open_hits
from packager.bench.opponents.games import Hunter, hunter_of


def _random(view: HunterView, seed: int) -> list[int]:
    return view.untried


def _follow_up(view: HunterView, seed: int) -> list[int]:
    """Hunts at random but never beside a mass that is out, and finishes what it hits."""
    if open_hits(view):
        return _density(view, seed)
    out = view.out
    return [hole for hole in view.untried if not any(view.size.reach(bar) >> hole & 1 for bar in out)]


def _diagonal(view: HunterView, seed: int) -> list[int]:
    """Hunts on every fourth diagonal wherever one bar fits, and finishes what it hits."""
    if open_hits(view):
        return _density(view, seed)
    diagonal = Dice(seed, "diagonal").below(2 * view.size.bar)
    return [hole for hole in fitting_holes(view) if on_diagonal(view.size, hole, diagonal)]


def _density(view: HunterView, seed: int) -> list[int]:
    """Counts the single bars that fit over each hole. After a hit, only the bars through it."""
    bars, hits, fitting = bar_sets(view.size), open_hits(view), fitting_bars(view)
    for hole in members(hits)[:1]:
        fitting &= bars.through[hole]
    counts = [(fitting & bars.through[hole]).bit_count() for hole in range(view.size.holes)]
    return _most(counts, [hole for hole in view.untried if not hits or neighbours(view.size, hole) & hits])


def _likeliest(view: HunterView, seed: int) -> list[int]:
    """Counts the whole layouts that cover each hole."""
    _, counts = finish(hole_counts(view))
    return _most(counts, view.untried)


def _most(counts: list[int], holes: list[int]) -> list[int]:
    most = max(counts[hole] for hole in holes)
    return [hole for hole in holes if counts[hole] == most]


def _picking(liked: Callable[[HunterView, int], list[int]]) -> Hunter:
    def hunter(view: HunterView, seed: int) -> Job[int]:
        yield
        return Dice(seed, f"baseline {len(view.turns)}").pick(liked(view, seed))

    return hunter


HUNTERS: dict[str, Hunter] = {
    "random": _picking(_random),
    "follow-up": _picking(_follow_up),
    "diagonal": _picking(_diagonal),
    "density": _picking(_density),
    "likeliest": _picking(_likeliest),
    **{computer: hunter_of(computer) for computer in COMPUTERS},
}
