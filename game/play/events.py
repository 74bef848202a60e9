"""All that can happen to a match in play. Only the table applies these."""

from typing import NamedTuple

from game.core.moves import Draft, Exchange, Guess, Hide
from game.core.reasoning.marks import Marks


class Answers(NamedTuple):
    """Every answer so far about an unseen secret, with the newest added or an older one corrected."""

    turns: tuple[Exchange, ...]


class Correction(NamedTuple):
    """An answer that the person has opened to change."""

    answer: int = -1  # Its index among those given. An event may count from the end.
    entered: str | None = None  # The new one, as far as it has come. None while the old one stands.


class Correct(NamedTuple):
    """Opens an answer for correction, or with None leaves it as it was. Only `Answers` changes it."""

    correction: Correction | None


class SetDraft(NamedTuple):
    draft: Draft | None


class SetMarks(NamedTuple):
    """A player's pencil marks about the secret that they are looking for."""

    player: int
    marks: Marks


class SwitchAid(NamedTuple):
    aid: str
    on: bool


class TakeHint(NamedTuple):
    pass


class Uncover(NamedTuple):
    """Shows the secret that the person did not find. The answers of that game or level then stand."""


class NextStage(NamedTuple):
    """Clears an ended game or level off the table."""


Event = Hide | Guess | Answers | Correct | SetDraft | SetMarks | SwitchAid | TakeHint | Uncover | NextStage
