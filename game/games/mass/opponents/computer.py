"""The computer's moves in Mass. Each is a pure function of its arguments."""

from game.core.dice import Dice
from game.core.jobs import Job
from game.games.mass.hunt import HunterView, no_layout_fits
from game.games.mass.opponents.hunters import easy_holes, hard_holes, normal_holes
from game.games.mass.opponents.master import master_holes, master_layout
from game.games.mass.opponents.pair_master import paired_holes, paired_layout
from game.games.mass.opponents.weight_table import TRAINED
from game.games.mass.size import Hole, Layout, Size


def choose_hole(view: HunterView, computer: str, seed: int) -> Job[Hole]:
    """The next hole of an unfinished hunt. Keep the seed for a whole level: it picks the search's plan."""
    plan, move = Dice(seed, f"plan {view.level}"), Dice(seed, f"hole {view.level} {len(view.turns)}")
    if computer == "easy":
        holes = easy_holes(view, move)
    elif computer == "normal":
        holes = normal_holes(view)
    elif computer == "master" and view.size in TRAINED:
        holes = yield from master_holes(view, plan)
    elif computer == "master":
        holes = yield from paired_holes(view, plan)
    else:
        holes = yield from hard_holes(view, plan)
    if not holes:
        raise no_layout_fits()
    return move.pick(holes)


def choose_layout(size: Size, level: int, computer: str, seed: int) -> Job[Layout]:
    """The master hides where hunters look last. For the others, every layout is equally likely."""
    dice = Dice(seed, f"layout {level}")
    if computer == "master" and size in TRAINED:
        return (yield from master_layout(size, level, dice))
    if computer == "master":
        return (yield from paired_layout(size, level, dice))
    return size.random_layout(level, dice.pick)
