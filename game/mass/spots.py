"""What can be marked in Mass. A spot is a hole, and its yes is FULL."""

from game.core.marks import Names
from game.mass.hunt import EMPTY, FULL
from game.mass.size import Size


def names(size: Size) -> Names:
    holes = enumerate(map(size.hole_name, range(size.holes)))
    return {hole: (f"{name} {FULL}", f"{name} {EMPTY}") for hole, name in holes}
