"""A scene that offers the same thing for each game, beside a small board of it."""

from game.core.game import Game
from game.screens.common import widgets
from game.screens.common.context import BaseScene
from game.screens.common.game_loading import cover_of
from game.screens.common.widgets import Button
from game.screens.services import Services
from game.ui.box import GAP, TOUCH, Box
from game.ui.looks import Patch
from game.ui.screen import Action, Screen
from game.ui.text import BODY, TITLE, Text

_MOST_ABOVE, _USUAL_BELOW = 2, 3


def game_button(game: Game, name: str, text: str, press: Action, style: str = "wood") -> Button:
    return Button(f"{name}-{game.name}", text, press, style, label=f"{text}: {game.title()}")


class GameCards(BaseScene):
    def __init__(self, services: Services) -> None:
        super().__init__(services.context)
        self.services = services

    def title(self) -> str:
        raise NotImplementedError

    def games(self) -> list[Game]:
        return list(self.services.profile.games)

    def offer(self, game: Game) -> tuple[str, list[Button]]:
        """A line or two, and the buttons with the main one first."""
        raise NotImplementedError

    def build(self, screen: Screen) -> None:
        self.draw_cards(screen, widgets.title_bar(screen, self, self.title()))

    def draw_cards(self, screen: Screen, body: Box) -> None:
        games = self.games()
        if screen.wide:
            cards = body.at_most(900, 360).columns(len(games), 14)
        else:
            cards = body.at_most(440, 680).rows(len(games), 12)
        for game, card in zip(games, cards, strict=True):
            self._card(screen, game, card)
        screen.start = self.offer(games[0])[1][0].name

    def _card(self, screen: Screen, game: Game, card: Box) -> None:
        line, offered = self.offer(game)
        above = min(max(len(offered) - _USUAL_BELOW, 1), _MOST_ABOVE)
        main, others = offered[:above], offered[above:]
        screen.draw(f"{game.name}:card", card, Patch(screen.theme.chip, 16))
        rest, rows = card.inset(GAP + 4 * (card.h > 280)), []
        for buttons in (others, main) if others else (main,):
            row, rest = rest.cut_bottom(TOUCH)
            rows.append((row, buttons))
        board, words = rest.cut_left(min(rest.h, rest.w * 0.48), 12)
        cover_of(game, self.context.settings.choices)(screen, game.name, board.square())
        text = Text(line, BODY, screen.theme.soft_text, align=0, rise=0)
        title, words = words.at_most(words.w, text.height(words.w) + 32).cut_top(30, 0)
        screen.text(
            f"{game.name}:name", title, Text(game.title(), TITLE, screen.theme.text, True, 0), "subheading"
        )
        screen.text(f"{game.name}:line", words, text)
        for row, buttons in reversed(rows):
            for button, box in zip(buttons, row.columns(len(buttons)), strict=True):
                button.draw(screen, box)
