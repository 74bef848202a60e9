"""What the shared screens ask of a game. A game must override what raises, and may override the rest."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from game.core.game import Choices, Solo
from game.core.jobs import Thinking
from game.core.match import Match
from game.core.rules import Step
from game.core.text import translation
from game.core.text.phrases import Phrase
from game.core.verdict import Verdict
from game.play import names
from game.play.view import View
from game.screens.board.board import BoardScene
from game.screens.board.controller import TableSide
from game.screens.common.context import Context
from game.screens.pencil.pencil import Pencil
from game.screens.pencil.puzzle_board import Sheet
from game.ui.box import Box
from game.ui.form import Row
from game.ui.looks import Sprite
from game.ui.screen import Scene, Screen

Change = Callable[[str, Any], object]  # Sets one option.
Drawing = Callable[[Screen, str, Box], None]  # Takes a name for its nodes.


class Cue(NamedTuple):
    """The sound of a move, and how long it waits for the pieces."""

    sound: str
    delay: float = 0


class Exhibit(NamedTuple):
    """One player's finished board."""

    caption: str
    points: str
    picture: Drawing
    height: Callable[[float], float]  # The most that it has use for, at a width.


class RulePage(NamedTuple):
    title: str
    text: str
    picture: Drawing
    shape: float = 1  # The picture's height over its width.


class Reviewed(NamedTuple):
    """One player's guesses in one game or level."""

    match: Match
    steps: Sequence[Step]
    verdicts: Sequence[Verdict | None]  # None until it has been worked out.
    current: int
    secret: Any | None  # What they were looking for, if this device ever held it.


class Chart(Protocol):
    """A page of the statistics."""

    def prepare(self) -> Thinking[None]: ...
    def draw(self, screen: Screen, box: Box) -> tuple[str, str]:
        """Returns its heading and a note."""


class Sizes(Protocol):
    """The sizes of a game, each by its key."""

    presets: Sequence[str]
    junior: str
    junior_choices: Choices  # What else a press on that preset sets, besides the easiest opponent.

    def measures(self, key: str) -> str: ...
    def summary(self, key: str) -> str:
        """A sentence on what follows from the measures."""

    def picture(self, key: str) -> Drawing: ...
    def dials(self, key: str, choose: Callable[[str], object]) -> list[Row]:
        """Rows that each change one measure."""

    def rule_page(self, key: str) -> RulePage:
        """How it differs from the standard size, or for that one, which others there are."""


class GameScreens:
    def __init__(self, context: Context) -> None:
        self.context = context

    # Play.
    def board(self, table: TableSide) -> BoardScene:
        """Asked for anew after each hidden secret, and for each game or level."""
        raise NotImplementedError

    def report(self, view: View, step: Step) -> Cue:
        """Says a guess with its answer."""
        raise NotImplementedError

    def how_it_ended(self, view: View) -> str:
        raise NotImplementedError

    def stakes(self, view: View) -> str:
        """How the match stands after a game or level."""
        return names.standing(view)

    def point_at_suspects(self, view: View, indexes: Sequence[int]) -> str:
        """A sentence that names those of the disputed answers."""
        return ""

    def corrected(self, view: View, indexes: Sequence[int]) -> str:
        """A sentence that says what those of the answers given are now."""
        return ""

    def aid_titles(self) -> dict[str, str]:
        return {}

    def shown_guess(self, rules: Any, guess: Any) -> str:
        return str(rules.notation.guess_text(guess))

    def worded(self, rules: Any, phrase: Phrase) -> str:
        return translation.translated(phrase)

    def sheet(self, puzzle: Any, pencil: Pencil) -> Sheet:
        """Not asked of a game that has no puzzles."""
        raise NotImplementedError

    # The result, the review and the statistics.
    def exhibits(self, view: View, secrets: Sequence[Mapping[int, Any]]) -> list[Exhibit]:
        """Of a finished match. The secrets are by player and stage."""
        return []

    def confetti(self, rules: Any) -> list[Sprite]:
        return [Sprite(f"pin-{colour}") for colour in names.COLOURS]

    def shown_step(self, rules: Any, step: Step) -> str:
        return self.shown_guess(rules, step.guess)

    def secrets_left(self, before: str, after: str) -> str:
        raise NotImplementedError

    def review_height(self, width: float, moves: int) -> float:
        """What its picture would like on an upright screen."""
        return width

    def draw_review(self, screen: Screen, box: Box, reviewed: Reviewed) -> None:
        pass

    def variants(self) -> tuple[str, dict[str, str]]:
        """What the statistics tell apart within one size: its heading, and the name of each variant."""
        raise NotImplementedError

    def charts(self, counts: Mapping[str, list[int]]) -> list[Chart]:
        return []

    # Menus.
    def manner(self, computer: str, choices: Choices) -> str:
        """How that opponent plays."""
        return ""

    def rules_in_words(self, rules: Any) -> str:
        """What a guest needs to know of a match, besides its size."""
        return ""

    def sizes(self) -> Sizes | None:
        return None

    def set_up_rows(self, choices: Choices, change: Change) -> list[Row]:
        """Those below the choice of the opponent and the size, the most usual first."""
        return []

    def own_secret_rows(self, choices: Choices, change: Change) -> list[Row]:
        """Against the computer: whether the person keeps their secret away from the screen."""
        return []

    def look_rows(self, choices: Choices, change: Change) -> list[Row]:
        return []

    def challenge_rows(self, choices: Choices, send: Callable[[Solo], object]) -> list[Row]:
        return []

    def hiding(self, rules: Any, send: Callable[[Solo], object]) -> Scene:
        """Of a secret for a challenge. Not asked of a game that has none."""
        raise NotImplementedError

    def rule_pages(self) -> list[RulePage]:
        raise NotImplementedError

    def keys(self) -> list[tuple[str, str]]:
        """The game's own keys, each with what it does."""
        return []
