"""A row or a clue that is half entered."""

from typing import NamedTuple

from game.core.moves import Task
from game.games.code.clues import MARKS
from game.games.code.size import Size

NO_PEG = " "


class RowDraft(NamedTuple):
    places: str  # For each place, its symbol or NO_PEG.

    @property
    def text(self) -> str:
        return self.places.rstrip()


class ClueDraft(NamedTuple):
    marks: str  # In the order in which they were given.

    @property
    def text(self) -> str:
        return self.marks


def read_draft(size: Size, task: Task, text: str) -> RowDraft | ClueDraft:
    if task is Task.ANSWER:
        return ClueDraft("".join(mark for mark in text if mark in MARKS)[: size.places])
    places = (symbol if symbol in size.digits else NO_PEG for symbol in text[: size.places])
    return RowDraft("".join(places).ljust(size.places, NO_PEG))
