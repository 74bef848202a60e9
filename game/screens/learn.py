"""Offers the rules, the keys and a short guided game of each kind."""

from functools import partial

from game.core.words import tr
from game.screens import names, routes
from game.screens.rule_book import KeyList, RuleBook
from game.screens.two_games import TwoGames
from game.screens.widgets import Button


class Learn(TwoGames):
    def title(self) -> str:
        return tr("Learn")

    def offer(self, game: str) -> tuple[str, list[Button]]:
        context, name = self.context, names.game(game)
        line = tr("Learn it in a minute, with a guide at each move.")
        return line, [
            Button(
                f"lesson-{game}",
                tr("Guided game"),
                partial(routes.begin_lesson, context, game),
                "primary",
                label=f"{tr('Guided game')}: {name}",
            ),
            Button(
                f"rules-{game}",
                tr("Rules"),
                lambda: context.open(RuleBook(context, game)),
                label=f"{tr('Rules')}: {name}",
            ),
            Button(
                f"keys-{game}",
                tr("Keys"),
                lambda: context.open(KeyList(context, game)),
                label=f"{tr('Keys')}: {name}",
            ),
        ]
