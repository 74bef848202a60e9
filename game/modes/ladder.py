"""The four opponents as a ladder, and the medals that each gives. All of it follows from the results."""

from collections.abc import Iterable
from typing import NamedTuple

from game.core.game import COMPUTERS
from game.core.words import tr
from game.storage.collections.results import WINS_FOR_A_MEDAL, WON, ResultLine

SKILLS = dict(zip(COMPUTERS, (70, 80, 85, 90), strict=True))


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


def medals(lines: Iterable[ResultLine], game: str, computer: str) -> list[Medal]:
    faced = [line for line in lines if line.summary.game == game and line.summary.opponent == computer]
    wins = [line for line in faced if line.summary.outcome == WON]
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
        if line.name == name and (summary := line.summary).opponent in COMPUTERS:
            before, after = (
                medals(lines[:end], summary.game, summary.opponent) for end in (index, index + 1)
            )
            return after, [
                new for old, new in zip(before, after, strict=True) if new.earned and not old.earned
            ]
    return [], []


def next_after(computer: str) -> str | None:
    return dict(zip(COMPUTERS, COMPUTERS[1:], strict=False)).get(computer)
