"""The chapters of Code's book, and the recipes for new puzzles."""

from collections.abc import Mapping, Sequence

from game.core.reasoning.liars import CLASH
from game.core.reasoning.puzzle import Chapter, Recipe
from game.core.reasoning.solver import SUPPOSE
from game.core.text.translation import tr
from game.games.code.breaker import BreakerView
from game.games.code.puzzles import puzzle, trails
from game.games.code.puzzles.logic import TELL_APART
from game.games.code.puzzles.paper import CodePrinter
from game.games.code.puzzles.puzzle import ROWS, CodePuzzle
from game.games.code.puzzles.recipes import Liar, Rows, Two, missed_win
from game.games.code.size import Size

_TINY, _SMALL, _WIDE = Size(3, 5), Size(3, 6), Size(3, 8)
_SNUG, _MIDDLE, _STANDARD, _LONG = Size(4, 6), Size(4, 7), Size(4, 8), Size(5, 8)

RECIPES: Mapping[int, Sequence[Recipe]] = {
    1: (Rows(_SMALL), Rows(_WIDE)),
    2: (Rows(_WIDE), Rows(_SNUG), Rows(_MIDDLE)),
    3: (Rows(_WIDE), Rows(_MIDDLE), Rows(_STANDARD)),
    4: (Rows(_MIDDLE), Rows(_STANDARD)),
    5: (Rows(_MIDDLE), Rows(_STANDARD)),
}


def chapters() -> list[Chapter]:
    return [
        Chapter(
            "empty-row",
            tr("No dots"),
            tr("Each dot stands for a peg that is in the code. A row with no dots has none."),
            [(10, 1, Rows(_SMALL))],
        ),
        Chapter(
            "dots-needed",
            tr("Counting dots"),
            tr("When some pegs of a row are out, its dots must come from the others."),
            [(5, 1, Rows(_SMALL)), (5, 1, Rows(_WIDE))],
        ),
        Chapter(
            "open-dots",
            tr("Open dots"),
            tr("An open dot is a right peg in a wrong place. With no full dot, every peg is misplaced."),
            [(5, 1, Rows(_TINY)), (5, 1, Rows(_SNUG))],
        ),
        Chapter(
            "only-full-dots",
            tr("Full dots"),
            tr("A full dot is a peg in its right place. With no open dot, each peg is in place or out."),
            [(5, 2, Rows(_SMALL)), (5, 2, Rows(_MIDDLE))],
        ),
        Chapter(
            "outside-row",
            tr("Outside the row"),
            tr("A row with one dot too few lacks one symbol of the code. That one is outside the row."),
            [(5, 2, Rows(_SMALL)), (5, 2, Rows(_STANDARD))],
        ),
        Chapter(
            "one-change",
            tr("One change"),
            tr("When two rows differ by one symbol, any difference in their dots is due to it."),
            [(5, 3, Rows(_WIDE)), (5, 3, Rows(_STANDARD))],
        ),
        Chapter(
            "adding-up",
            tr("Adding up"),
            tr("Rows with no symbol in common count different parts of the code, so their dots add up."),
            [(10, 3, Rows(_WIDE))],
        ),
        Chapter(
            TELL_APART,
            tr("Win in two"),
            tr("A good guess gets a different clue from each code that is left. It need not be one of them."),
            [(5, 3, Two(_SMALL)), (5, 3, Two(_SNUG)), (5, 4, Two(_STANDARD))],
        ),
        Chapter(
            SUPPOSE,
            tr("Suppose"),
            tr("When you are stuck, suppose something. If a clue breaks soon after, the opposite is true."),
            [(5, 4, Rows(_SMALL)), (10, 4, Rows(_STANDARD))],
        ),
        Chapter(
            CLASH,
            tr("The liar"),
            tr("One clue is false. If two rows clash, it is one of those, and all the others are true."),
            [(5, 3, Liar(_TINY)), (5, 4, Liar(_SMALL)), (5, 5, Liar(_SMALL))],
        ),
        Chapter(
            "comparing",
            tr("Comparing rows"),
            tr("What two rows share earns the same dots in both. The rest explains the difference."),
            [(1, 3, Rows(_STANDARD)), (9, 5, Rows(_STANDARD)), (5, 5, Rows(_LONG))],
        ),
    ]


class CodePuzzles:
    recipes = RECIPES
    chapters = staticmethod(chapters)
    trail_recipes = trails.RECIPES
    printer = staticmethod(CodePrinter)
    missed = staticmethod(missed_win)
    from_digits = staticmethod(puzzle.from_digits)

    def of_match(self, known: BreakerView) -> CodePuzzle:
        return CodePuzzle(ROWS, known)
