"""A scene that offers the same thing for each game, beside a small board of it."""

from game.match import GAMES
from game.screens import names, previews, widgets
from game.screens.scene import Scene
from game.screens.widgets import Button
from game.ui.box import GAP, TOUCH, Box
from game.ui.looks import Patch
from game.ui.screen import Screen
from game.ui.text import BODY, TITLE, Text


class TwoGames(Scene):
    def title(self) -> str:
        raise NotImplementedError

    def offer(self, game: str) -> tuple[str, list[Button]]:
        """A line or two, and the buttons with the main one first."""
        raise NotImplementedError

    def build(self, screen: Screen) -> None:
        body = widgets.title_bar(screen, self, self.title())
        cards = body.at_most(900, 360).columns(2, 14) if screen.wide else body.at_most(440, 680).rows(2, 12)
        for game, card in zip(GAMES, cards, strict=True):
            self._card(screen, game, card)
        screen.start = self.offer(GAMES[0])[1][0].name

    def _card(self, screen: Screen, game: str, card: Box) -> None:
        line, (main, *others) = self.offer(game)
        screen.draw(f"{game}:card", card, Patch(screen.theme.chip, 16))
        rest, rows = card.inset(GAP + 4 * (card.h > 280)), []
        for buttons in (others, [main]) if others else ([main],):
            row, rest = rest.cut_bottom(TOUCH)
            rows.append((row, buttons))
        board, words = rest.cut_left(min(rest.h, rest.w * 0.48), 12)
        if game == "code":
            previews.code_board(screen, game, board.square(), self.context.settings.symbols)
        else:
            previews.mass_board(screen, game, board.square())
        text = Text(line, BODY, screen.theme.soft_text, align=0, rise=0)
        title, words = words.at_most(words.w, text.height(words.w) + 32).cut_top(30, 0)
        screen.text(
            f"{game}:name", title, Text(names.game(game), TITLE, screen.theme.text, True, 0), "subheading"
        )
        screen.text(f"{game}:line", words, text)
        for row, buttons in reversed(rows):
            for button, box in zip(buttons, row.columns(len(buttons)), strict=True):
                button.draw(screen, box)
