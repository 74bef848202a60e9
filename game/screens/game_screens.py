"""What the shared screens ask of a game. It must give its board, and may override the rest."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, Protocol

from game.core.game import Choices, Game, GuessT, RulesT, SecretT, Solo
from game.core.jobs import Job
from game.core.match import Match
from game.core.moves import Step
from game.core.text import translation
from game.core.text.phrases import Phrase
from game.core.text.translation import tr
from game.core.verdict import Verdict
from game.play import names, standing
from game.play.view import View
from game.screens.board.board import BoardScene
from game.screens.board.controller import MatchController
from game.screens.common.context import Context
from game.screens.common.game_loading import cover_of
from game.screens.pencil.pencil import Pencil
from game.screens.pencil.puzzle_board import PuzzleBoard
from game.ui.box import Box
from game.ui.form import Row
from game.ui.looks import Sprite
from game.ui.screen import Drawing, Scene, Screen

Change = Callable[[str, object], object]  # Sets one option.


class MoveSound(NamedTuple):
    """The sound of a move, and how long it waits for the pieces."""

    sound: str
    delay: float = 0


class FinishedBoard(NamedTuple):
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

    def prepare(self) -> Job[None]: ...
    def draw(self, screen: Screen, prefix: str, box: Box) -> tuple[str, str]:
        """Takes a prefix for the names of its nodes. Returns its heading and a note."""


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


class BaseScreens(ABC, Generic[RulesT, SecretT, GuessT]):
    def __init__(self, context: Context, game: Game) -> None:
        self.context, self.game = context, game

    # Play.
    @abstractmethod
    def board(self, controller: MatchController) -> BoardScene:
        """Asked for anew after each hidden secret, and for each game or level."""

    def report(self, view: View, step: Step) -> MoveSound:
        """Says a guess with its answer."""
        self.context.say(f"{view.match.notation.guess_text(step.guess)}: {step.answer}.")
        return MoveSound("hit" if view.stage.known[step.player].solved else "miss")

    def how_it_ended(self, view: View) -> str:
        return tr("Solved!") if view.stage.known[view.stage.guesser].solved else tr("Not solved.")

    def stakes(self, view: View) -> str:
        """How the match stands after a game or level."""
        return standing.in_words(view)

    def point_at_suspects(self, view: View, indexes: Sequence[int]) -> str:
        """A sentence that names those of the disputed answers."""
        return ""

    def corrected(self, view: View, indexes: Sequence[int]) -> str:
        """A sentence that says what those of the answers given are now."""
        return ""

    def aid_titles(self) -> dict[str, str]:
        return {}

    def shown_guess(self, rules: RulesT, guess: GuessT) -> str:
        return self.game.notation(rules).guess_text(guess)

    def worded(self, rules: RulesT, phrase: Phrase) -> str:
        return translation.translated(phrase)

    def puzzle_board(self, puzzle: Any, pencil: Pencil) -> PuzzleBoard:
        """Not asked of a game that has no puzzles."""
        raise NotImplementedError

    # The result, the review and the statistics.
    def finished_boards(self, view: View, secrets: Sequence[Mapping[int, SecretT]]) -> list[FinishedBoard]:
        """Of a finished match. The secrets are by player and stage."""
        return []

    def confetti(self, rules: RulesT) -> list[Sprite]:
        return [Sprite(f"pin-{colour}") for colour in names.COLOURS]

    def shown_step(self, rules: RulesT, step: Step) -> str:
        return self.shown_guess(rules, step.guess)

    def secrets_left(self, before: str, after: str) -> str:
        return f"{before} → {after}"

    def review_height(self, width: float, moves: int) -> float:
        """What its picture would like on an upright screen."""
        return width

    def draw_review(self, screen: Screen, box: Box, reviewed: Reviewed) -> None:
        cover_of(self.game, self.context.settings.choices)(screen, "cover", box.square())

    def variants(self) -> dict[str, str]:
        """What the statistics tell apart within one size: the name of each variant."""
        return {self.game.name: self.game.title()}

    def charts(self, counts: Mapping[str, list[int]]) -> list[Chart]:
        return []

    # Menus.
    def opponent_description(self, computer: str, choices: Choices) -> str:
        """How that opponent plays."""
        return ""

    def rules_in_words(self, rules: RulesT) -> str:
        """What a guest needs to know of a match, besides its size."""
        return ""

    def sizes(self) -> Sizes | None:
        return None

    def usual_rows(self, choices: Choices, change: Change) -> list[Row]:
        """Beside the opponent and the size, the set-up's first screen has room for one row of tiles."""
        return []

    def set_up_rows(self, choices: Choices, change: Change) -> list[Row]:
        """Those behind More, the most usual first."""
        return []

    def own_secret_rows(self, choices: Choices, change: Change) -> list[Row]:
        """Against the computer: whether the person keeps their secret away from the screen."""
        return []

    def look_rows(self, choices: Choices, change: Change) -> list[Row]:
        return []

    def challenge_rows(self, choices: Choices, send: Callable[[Solo], object]) -> list[Row]:
        return []

    def hiding(self, rules: RulesT, send: Callable[[Solo], object]) -> Scene:
        """Of a secret for a challenge. Not asked of a game that has none."""
        raise NotImplementedError

    def rule_pages(self) -> list[RulePage]:
        choices = self.context.settings.choices
        return [RulePage(self.game.title(), self.game.pitch(choices), cover_of(self.game, choices))]

    def keys(self) -> list[tuple[str, str]]:
        """The game's own keys, each with what it does."""
        return []


GameScreens = BaseScreens[Any, Any, Any]  # Of whichever game it is, as shared code holds them.
