"""Offers the rules, the keys and a short guided game of each kind."""

from functools import partial

from game.match import Match, Player
from game.profile.new_match import person
from game.profile.sitting import LESSON
from game.rules import code, mass
from game.scenes import names, routes
from game.scenes.chrome import Button
from game.scenes.rule_book import KeyList, RuleBook
from game.scenes.two_games import TwoGames
from game.words import tr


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
                partial(self._begin, game),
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

    def _begin(self, game: str) -> None:
        # The secrets are chosen so that following the guide meets each kind of answer within a few moves.
        players = person(self.context.settings.name), Player("Blue", "easy")
        if game == "code":
            match = Match(code.Rules(8, 1), players, first=1)
            match.play("hide 1527")
        else:
            match = Match(mass.Rules((1,), sides=1), players)
            match.play("hide E5-E8")
        routes.start(self.context, routes.seated(self.context, match, LESSON))
