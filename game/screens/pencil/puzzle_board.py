"""A puzzle's board, which its game provides."""

from game.core.reasoning.explainer import StepExplainer
from game.screens.common.context import Context
from game.screens.pencil.pencil import Pencil
from game.ui.box import Box
from game.ui.looks import Sprite
from game.ui.screen import Screen


class PuzzleBoard:
    def __init__(self, context: Context, pencil: Pencil) -> None:
        self.context, self.pencil = context, pencil
        self.locked = False  # Its marks are only to be read.
        context.controls.enter_sends = False

    def explainer(self) -> StepExplainer:
        raise NotImplementedError

    def shape(self) -> float:
        """Its height over its width, where it has room."""
        return 1

    def draw(self, screen: Screen, box: Box) -> None:
        raise NotImplementedError

    def light_delay(self) -> float:
        """How long the light on a page's givens waits for the pieces."""
        return 0

    def confetti(self) -> list[Sprite]:
        raise NotImplementedError

    def key(self, key: str) -> bool:
        return False
