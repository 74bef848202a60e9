"""The four opponents of Code. Each move is a pure function of its arguments.

All but the master guess at random among the codes that fit the clues which they recall. The master renames
the symbols from its seed, so that no code is a better choice against it than another of the same pattern.
"""

from game.core.dice import Dice
from game.core.jobs import Job
from game.games.code.breaker import BreakerView, candidates_of, some_candidates
from game.games.code.candidates import Candidates
from game.games.code.clues import Turn
from game.games.code.opponents.book import book_guess
from game.games.code.opponents.search import best_guess
from game.games.code.size import JUNIOR, Row, Size

# How many of the latest clues are always kept in mind, and the chance in percent for each older one.
_MEMORY = {
    "counts": {"easy": (1, 32), "normal": (2, 50), "hard": (0, 100)},
    "boxes": {"easy": (1, 0), "normal": (1, 50), "hard": (0, 100)},
}
_JUNIOR_EASY = 0, 25  # Among so few codes, even one clue at a time would beat a child.


def choose_code(size: Size, seed: int) -> Row:
    return Dice(seed, "hide").pick(size.codes)


def choose_guess(view: BreakerView, computer: str, seed: int) -> Job[Row]:
    """Keep the seed for a whole game: it picks the master's renaming of the symbols."""
    candidates = some_candidates(view)
    yield
    if computer != "master":
        # Rolling by the clues keeps one seed from forgetting the same turns against every code.
        dice = Dice(seed, " ".join(("guess", *(turn.clue for turn in view.turns))))
        return dice.pick(_recalled_codes(view, candidates, computer, dice))
    if len(candidates) <= 2:
        return Dice(seed, f"guess {len(view.turns)}").pick(candidates.codes)
    names = "".join(Dice(seed, "names").sample(view.size.digits, view.size.symbols))
    return book_guess(view, names) or (yield from _searched_guess(view, names))


def _searched_guess(view: BreakerView, names: str) -> Job[Row]:
    """The search settles ties by order, so under fixed names one code would always take longest."""
    inward, outward = str.maketrans(names, view.size.digits), str.maketrans(view.size.digits, names)
    own = view._replace(turns=tuple(Turn(guess.translate(inward), clue) for guess, clue in view.turns))
    candidates = candidates_of(own)
    yield
    return (yield from best_guess(own, candidates)).translate(outward)


def _recalled_codes(view: BreakerView, candidates: Candidates, computer: str, dice: Dice) -> list[str]:
    """The codes that fit the clues which come to mind this turn."""
    is_gentle = (view.size, computer) == (JUNIOR, "easy")
    latest, chance = _JUNIOR_EASY if is_gentle else _MEMORY[view.clues][computer]
    older = len(view.turns) - latest
    recalled = tuple(turn for at, turn in enumerate(view.turns) if at >= older or dice.below(100) < chance)
    # Never trying a row twice is what brings even a forgetful player to the end.
    tried = {turn.guess for turn in view.turns}
    codes = candidates_of(view._replace(turns=recalled)).codes
    return [code for code in codes if code not in tried] or list(candidates.codes)
