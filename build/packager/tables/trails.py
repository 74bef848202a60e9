"""Choose the trails that ship, each as the best of many drafts."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import groupby

from game.core.dice import Dice
from game.core.game import Game
from game.core.jobs import finish
from game.core.reasoning import proofs
from game.core.reasoning.puzzle import Made
from game.core.reasoning.solver import grade_of
from game.core.reasoning.trail import HOSTS
from game.core.reasoning.trail_making import make_trail
from game.games.registry import GAMES
from game.puzzles import lists
from game.puzzles.lists import HOSTS_OF_A_WEEK, TRAILS_OF_A_HOST, WEEKS_OF_TRAILS

Choice = tuple[int, list[Made]]

_DRAFTS_OF_A_DAY, _DRAFTS_OF_THE_PATH, _DRAFTS_OF_THE_FIRST = 20, 60, 1000
_GENTLE = 6  # So many of each host's first are of its small recipe.


def trails(game: Game, skipped: int) -> Iterator[Choice]:
    """Each host's rise by size, and then by the work that they take."""
    if skipped >= len(HOSTS) * TRAILS_OF_A_HOST:
        return iter(())
    chosen = []
    for host in HOSTS:
        for recipe, count in enumerate((_GENTLE, TRAILS_OF_A_HOST - _GENTLE)):
            best = _chosen(game, _DRAFTS_OF_THE_PATH, [(host, recipe, f"path {at}") for at in range(count)])
            chosen += sorted(best, key=lambda choice: sum(step.weight for step in choice[1][0].steps))
    drafts = (_draft(game.name, HOSTS[0], 0, f"first {at}") for at in range(_DRAFTS_OF_THE_FIRST))
    first = max(drafts, key=_as_a_lesson)
    return iter([(grade_of(first.steps), [first]), *chosen[1:]][skipped:])


def trail_days(game: Game, skipped: int) -> Iterator[Choice]:
    days = [(host, -1, f"day {at}") for at, host in enumerate(HOSTS_OF_A_WEEK * WEEKS_OF_TRAILS)]
    return iter(_chosen(game, _DRAFTS_OF_A_DAY, days[skipped:]))


def _chosen(game: Game, drafts: int, orders: list[tuple[str, int, str]]) -> list[Choice]:
    with ProcessPoolExecutor() as pool:
        return [
            (grade_of(best[0].steps), best) for best in pool.map(partial(_best, game.name, drafts), orders)
        ]


def _best(game: str, drafts: int, order: tuple[str, int, str]) -> list[Made]:
    """And the next best of its grade, in case it has come up before."""
    host, recipe, purpose = order
    made = sorted(
        (_draft(game, host, recipe, f"{purpose} {at}") for at in range(drafts)), key=_merit, reverse=True
    )
    return [each for each in made if grade_of(each.steps) == grade_of(made[0].steps)]


def _draft(name: str, host: str, recipe: int, purpose: str) -> Made:
    recipes = lists.puzzles_of(next(game for game in GAMES if game.name == name)).trail_recipes[host]
    return finish(make_trail(recipes[recipe], host, Dice(recipe, f"{name} {host} {purpose}")))


def _merit(made: Made) -> float:
    """An easy opening, many ideas, moves that rest on a clue, and no long run of one idea."""
    steps = made.steps
    ideas = len({step.technique for step in steps})
    longest_run = max(len(list(run)) for _, run in groupby(step.technique for step in steps))
    by_clues = sum(bool(step.givens) for step in steps) / len(steps)
    joined = any(len(step.givens) > 1 for step in steps)
    return ideas - longest_run + 10 * by_clues + joined - steps[0].weight


def _as_a_lesson(made: Made) -> tuple[bool, int, float]:
    """Its first move is plain, rests on a clue, and turns up another."""
    (step, after), *_ = finish(proofs.walk(made.puzzle))
    trail, start = made.puzzle.trail, made.puzzle.logic().start
    assert trail
    is_alone = not step.basis.minus(start).spots and bool(step.givens)
    return (
        is_alone and trail.shown(after) != trail.shown(start),
        -sum(each.weight for each in made.steps),
        _merit(made),
    )
