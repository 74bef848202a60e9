"""The illustrated rules, the list of keys, and the screen that offers them with a guided game."""

from game.core.game import Game
from game.core.text.translation import tr
from game.modes.lesson import new_lesson
from game.screens.common.widgets import Button
from game.screens.menus.game_cards import GameCards, game_button
from game.screens.rules import KeyList, RuleBook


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
