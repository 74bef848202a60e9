"""The computer's moves in Mass. Each is a pure function of its arguments."""

from game.cpu.dice import Dice
from game.cpu.mass_counting import hole_counts
from game.cpu.mass_hunters import easy_holes, hard_holes, normal_holes, untried_holes
from game.cpu.thinking import Thinking
from game.rules.mass import BAR_LENGTH, HunterView, Layout, all_bars, touching


def choose_hole(view: HunterView, computer: str, seed: int) -> Thinking[int]:
    """The next hole to try. Keep the seed for a whole level: it picks the plan of the search."""
    plan, move = Dice(seed, f"plan {view.level}"), Dice(seed, f"hole {view.level} {len(view.shots)}")
    if computer == "easy":
        holes = easy_holes(view, move)
    elif computer == "normal":
        holes = normal_holes(view, colour=plan.below(2))
    elif computer == "hard":
        holes = yield from hard_holes(view, diagonal=plan.below(2 * BAR_LENGTH))
    else:
        _, counts = yield from hole_counts(view)
        best = max(counts[hole] for hole in untried_holes(view))
        holes = [hole for hole in untried_holes(view) if counts[hole] == best]
    return move.pick(holes or untried_holes(view))


def choose_layout(level: int, computer: str, seed: int) -> Thinking[Layout]:
    dice = Dice(seed, f"layout {level}")
    while True:
        layout = tuple(sorted(dice.pick(all_bars()) for _ in range(level)))
        if not touching(layout):
            return layout
        yield
