"""The computer's moves in Mass. Each is a pure function of its arguments."""

from game.core.dice import Dice
from game.core.phrases import Contradiction
from game.core.thinking import Thinking
from game.mass.opponents.hunters import easy_holes, hard_holes, normal_holes
from game.mass.opponents.master import master_holes, master_layout
from game.mass.rules import HunterView, Layout, all_bars, touching


def choose_hole(view: HunterView, computer: str, seed: int) -> Thinking[int]:
    """The next hole of an unfinished hunt. Keep the seed for a whole level: it picks the search's plan."""
    plan, move = Dice(seed, f"plan {view.level}"), Dice(seed, f"hole {view.level} {len(view.shots)}")
    if computer == "easy":
        holes = easy_holes(view, move)
    elif computer == "normal":
        holes = normal_holes(view)
    else:
        holes = yield from {"hard": hard_holes, "master": master_holes}[computer](view, plan)
    if not holes:
        raise Contradiction("No layout fits all of these answers.")
    return move.pick(holes)


def choose_layout(level: int, computer: str, seed: int) -> Thinking[Layout]:
    """The master hides where hunters look last. For the others, every layout is equally likely."""
    dice = Dice(seed, f"layout {level}")
    if computer == "master":
        return (yield from master_layout(level, dice))
    while True:
        layout = tuple(sorted(dice.pick(all_bars()) for _ in range(level)))
        if not touching(layout):
            return layout
