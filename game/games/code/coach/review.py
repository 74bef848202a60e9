"""Judges a guess in Code by what its player knew.

A guess costs the mean number of guesses still needed after it, estimated from the groups into which it splits
the possible codes. It is compared with the master's guess. The kindest answer is a win, and then the one that
leaves the fewest codes.
"""

from math import inf, log2

from game.core.jobs import Job
from game.core.text.phrases import Phrase
from game.core.verdict import BEST, FAIR, GOOD, POOR, WASTED, Verdict, fortune
from game.games.code.breaker import BreakerView, no_code_fits, some_candidates
from game.games.code.candidates import Candidates
from game.games.code.clues import Turn, cracks
from game.games.code.coach.hints import advised_guess, objection
from game.games.code.opponents.book import follows_book
from game.games.code.opponents.search import ONE_GUESS, cost

# The most that a guess of each grade may lose against the best one, in parts of ONE_GUESS.
_MOST_LOST = {BEST: ONE_GUESS // 50, GOOD: ONE_GUESS * 3 // 20, FAIR: ONE_GUESS * 2 // 5}
_HALF_THE_SKILL = ONE_GUESS / 4  # Each such loss halves a move's skill.
_WINDFALL_A_BIT = 0.12  # By rank alone, a crack out of the blue would be no kinder than any rare clue.


def review(view: BreakerView, guess: str, clue: str, *, last: bool = False) -> Job[Verdict]:
    """On the `last` allowed guess, every possible code is best and any other row is wasted."""
    candidates = some_candidates(view)
    before, after = len(candidates), len(candidates.after(Turn(guess, clue)))
    if not after:
        raise no_code_fits()
    yield
    sizes, could_win = candidates.split(guess), guess in candidates.codes
    best = yield from advised_guess(view, candidates, last)
    if last:
        lost = 0.0 if could_win else inf
    elif sizes == [before]:
        lost = inf
    elif follows_book(view.after(guess, clue)):
        lost = 0
    else:
        lost = (cost(candidates, guess) - cost(candidates, best)) / before
    grade = (
        WASTED if lost == inf else next((grade for grade, most in _MOST_LOST.items() if lost <= most), POOR)
    )
    yield
    left = 0 if cracks(clue) else after
    kinder = sum(size for size in sizes if size < left) + (could_win and left > 0)
    harsher = sum(size for size in sizes if size > left)
    return Verdict(
        before=before,
        after=after,
        expected=_mean_left(candidates, guess),
        grade=grade,
        better=None if grade == BEST else best,
        skill=1 if grade == BEST else 0.5 ** (lost / _HALF_THE_SKILL),
        fortune=fortune(kinder, harsher, before),
        notes=_notes(view, candidates, guess, grade, best, last),
        chances=(),
        windfall=(cracks(clue) - could_win / before) * _WINDFALL_A_BIT * log2(before),
    )


def _mean_left(candidates: Candidates, guess: str) -> float:
    return (sum(size * size for size in candidates.split(guess)) + (guess in candidates.codes)) / len(
        candidates
    )


def _notes(
    view: BreakerView, candidates: Candidates, guess: str, grade: str, best: str, last: bool
) -> tuple[Phrase, ...]:
    fault = objection(view, guess)
    if len(candidates) == 1:
        only = Phrase("Only {row} fitted all the clues.", row=best)
        return (fault, only) if fault else (only,)
    if grade == BEST:
        if fault:
            return (Phrase("It could not be the code, but it was a sharp test."),)
        return (Phrase("It fitted all the clues so far.") if view.turns else Phrase("A sound opening."),)
    notes = [fault] if fault else []
    worst, best_worst = max(candidates.split(guess)), max(candidates.split(best))
    if last:
        notes.append(Phrase("A last guess must fit all the clues, as {better} does.", better=best))
    elif grade == WASTED:
        notes.append(Phrase("Its clue was certain, so it could tell nothing new."))
    elif best_worst < worst:
        notes.append(
            Phrase(
                "At worst, {better} cuts the possible codes to {most}, and this guess to {worst}.",
                better=best,
                most=best_worst,
                worst=worst,
            )
        )
    elif fault and best in candidates.codes:
        notes.append(Phrase("{better} could have won at once.", better=best))
    else:
        notes.append(Phrase("{better} tells the possible codes apart better.", better=best))
    return tuple(notes)
