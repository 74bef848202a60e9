"""The verdicts on a whole match, and what they add up to: skill, luck and the turning point.

Each game's `coach/review.py` gives a move a skill from 0 to 1. A match's skill is the square of their mean,
which spreads the players over the scale. An answer's fortune is its rank among those that the possible
secrets would give, from harshest to kindest. A match's luck is the sum of its fortunes, on a logistic curve.
"""

from math import exp, log2
from typing import NamedTuple

from game.core.jobs import Job
from game.core.match import Match
from game.core.moves import Step
from game.core.verdict import FAIR, POOR, WASTED, Verdict

# Measured, so that luck spreads over the whole scale. It must not follow the length of a game, since games
# end on a kind answer, and the mean would drift above 50.
_LUCK_A_ROOT_BIT = 0.13


class Rating(NamedTuple):
    """Both from 0 to 100."""

    skill: int
    luck: int


class Appraisal:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._steps = [[step for step in match.steps if step.player == player] for player in (0, 1)]
        self.verdicts: dict[Step, Verdict] = {}

    def judging(self, step: Step) -> Job[Verdict]:
        if step not in self.verdicts:
            match = self._match
            job = match.game.review(match.rules, match.known_before(step), step.guess, step.answer)
            self.verdicts[step] = yield from job
        return self.verdicts[step]

    def rating(self, player: int) -> Job[Rating | None]:
        """None for a player who never guessed."""
        verdicts: list[Verdict] = []
        bits_to_find: dict[int, float] = {}
        for step in self._steps[player]:
            verdicts.append((yield from self.judging(step)))
            bits_to_find.setdefault(step.stage, log2(verdicts[-1].before))
        if not verdicts:
            return None
        skill = (sum(verdict.skill for verdict in verdicts) / len(verdicts)) ** 2
        scale = _LUCK_A_ROOT_BIT * max(sum(bits_to_find.values()), 1) ** 0.5
        luck = 1 / (1 + exp(-sum(verdict.match_luck for verdict in verdicts) / scale))
        return Rating(round(100 * skill), round(100 * luck))

    def mistakes(self, player: int) -> list[Step]:
        """Among the moves that have been judged."""
        grades = ((step, self.verdicts[step].grade) for step in self._steps[player] if step in self.verdicts)
        return [step for step, grade in grades if grade in (FAIR, POOR, WASTED)]

    def turning_point(self, player: int) -> Job[Step | None]:
        """The player's costliest mistake. One that got a lucky answer cost nothing."""
        yield from self.rating(player)
        costly = (step for step in self.mistakes(player) if self.verdicts[step].luck <= 0)
        return min(costly, key=lambda step: self.verdicts[step].skill, default=None)
