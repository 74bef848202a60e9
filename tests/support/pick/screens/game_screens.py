"""The board of Pick: a button for each number."""

from functools import partial

from game.core.moves import Guess, Hide
from game.core.small_game import Rounds
from game.screens.board.board import BoardScene
from game.screens.board.controller import MatchController
from game.screens.game_screens import BaseScreens
from game.ui.screen import Screen
from game.ui.text import Text

from ..game import GAME


class PickBoard(BoardScene):
    def build(self, screen: Screen) -> None:
        view = self.view
        message, rest = self.draw_bar(screen, screen.area).cut_top(96)
        task = "Hide a number." if view.hiding else "Find the number."
        self.message(screen, message, "That was the round." if view.ended else task)
        turns = view.stage.known[view.stage.guesser].turns
        past, rest = rest.cut_top(48)
        screen.text("turns", past, Text(" · ".join(map(": ".join, turns)), colour=screen.theme.text))
        if view.ended:
            self.go_on_button(screen, rest.at_most(200, 56), "Next round")
        elif not view.waiting:
            boxes = rest.at_most(340, 56).columns(len(GAME.secrets))
            for number, box in zip(GAME.secrets, boxes, strict=True):
                move = Hide(number) if view.hiding else Guess(number)
                screen.button(f"number-{number}", box, number, partial(self.controller.send, move))


class PickScreens(BaseScreens[Rounds, str, str]):
    def board(self, controller: MatchController) -> BoardScene:
        return PickBoard(controller)


SCREENS = PickScreens
