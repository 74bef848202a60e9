"""Offers the rules, the keys and a short guided game of each kind."""

from game.core.game import Game
from game.core.words import tr
from game.modes.lesson import new_lesson
from game.screens.game_cards import GameCards, game_button
from game.screens.rule_book import KeyList, RuleBook
from game.screens.widgets import Button


class Learn(GameCards):
    def title(self) -> str:
        return tr("Learn")

    def offer(self, game: Game) -> tuple[str, list[Button]]:
        services, context = self.services, self.context

        def begin_lesson() -> None:
            services.start(new_lesson(game, context.settings.name, services.host))

        return tr("Learn it in a minute, with a guide at each move."), [
            game_button(game, "lesson", tr("Guided game"), begin_lesson, "primary"),
            game_button(game, "rules", tr("Rules"), lambda: context.open(RuleBook(services, game))),
            game_button(game, "keys", tr("Keys"), lambda: context.open(KeyList(services, game))),
        ]
