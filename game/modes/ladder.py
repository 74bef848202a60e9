"""The four opponents as a ladder, and the medals and stars that each gives. All follow from the results."""

from collections.abc import Iterable
from typing import NamedTuple

from game.core.game import COMPUTERS
from game.core.text.translation import tr
from game.storage.collections.results import (
    MEDALS,
    STARS,
    WINS_FOR_A_MEDAL,
    WINS_FOR_THE_STARS,
    WON,
    ResultLine,
)

SKILLS = dict(zip(COMPUTERS, (70, 80, 85, 90), strict=True))
STAR = "star"


class Medal(NamedTuple):
    kind: str  # As its sprite is named.
    goal: str
    has: int  # The wins so far, or the best skill.
    needs: int

    @property
    def earned(self) -> bool:
        return self.has >= self.needs

    @property
    def words(self) -> str:
        """The goal, and how near it is."""
        return self.goal if self.earned or not self.has else f"{self.goal} ({self.has}/{self.needs})"

    @property
    def sentence(self) -> str:
        if self.kind == STAR:
            words = self.words
            return (
                tr("Star earned: {goal}", goal=words) if self.earned else tr("Next star: {goal}", goal=words)
            )
        if self.earned:
            return tr("Medal earned: {goal}", goal=self.words)
        return tr("Next medal: {goal}", goal=self.words)


def medals(lines: Iterable[ResultLine], game: str, computer: str, prize: str = MEDALS) -> list[Medal]:
    faced = [
        line
        for line in lines
        if (line.summary.game, line.summary.opponent, line.summary.toward) == (game, computer, prize)
    ]
    wins = [line for line in faced if line.summary.outcome == WON]
    if prize == STARS:
        goals = tr("Win a match"), tr("Win three matches"), tr("Win ten matches")
        return [
            Medal(STAR, goal, len(wins), needs) for goal, needs in zip(goals, WINS_FOR_THE_STARS, strict=True)
        ]
    skills = (line.rating.skill for line in faced if line.rating and not line.summary.helped)
    unaided, skill = sum(not line.summary.helped for line in wins), SKILLS[computer]
    return [
        Medal("win", tr("Win a match"), len(wins), 1),
        Medal("wins", tr("Win three without help"), unaided, WINS_FOR_A_MEDAL),
        Medal("skill", tr("Reach skill {skill} without help", skill=skill), max(skills, default=0), skill),
    ]


def brought_by(lines: list[ResultLine], name: str) -> tuple[list[Medal], list[Medal]]:
    """The medals of that match's opponent as it left them, and those that it earned."""
    for index, line in enumerate(lines):
        if (
            line.name == name
            and (summary := line.summary).toward in (MEDALS, STARS)
            and summary.opponent in COMPUTERS
        ):
            before, after = (
                medals(lines[:end], summary.game, summary.opponent, summary.toward)
                for end in (index, index + 1)
            )
            return after, [
                new for old, new in zip(before, after, strict=True) if new.earned and not old.earned
            ]
    return [], []


def next_after(computer: str) -> str | None:
    return dict(zip(COMPUTERS, COMPUTERS[1:], strict=False)).get(computer)
