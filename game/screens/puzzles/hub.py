"""The puzzles of each game: the book, today's, a run, and new ones."""

from functools import partial

from game.core.game import Game
from game.core.words import tr
from game.modes.puzzles import lists
from game.modes.puzzles.sources import InBook, OfDay, Run
from game.screens.game_cards import GameCards, game_button
from game.screens.puzzles.book import Contents
from game.screens.puzzles.fresh import FreshPuzzles
from game.screens.puzzles.opening import open_puzzle
from game.screens.widgets import Button
from game.storage.collections.puzzles import RUNS, SOLVED_PUZZLES


class Puzzles(GameCards):
    def shown(self) -> None:
        store = self.services.profile.store
        self._tally = store.load(SOLVED_PUZZLES), store.load(RUNS)

    def outdated(self) -> None:
        self.shown()

    def games(self) -> list[Game]:
        return [game for game in super().games() if game.puzzles()]

    def title(self) -> str:
        return tr("Puzzles")

    def offer(self, game: Game) -> tuple[str, list[Button]]:
        services, context, (solved, runs) = self.services, self.context, self._tally
        today, length = services.host.today(), len(lists.read(game, lists.BOOK))
        done = sum(InBook(game, number).id in solved for number in range(1, length + 1))
        lines = [
            tr("Book: {done} of {count}", done=done, count=length),
            tr("Today: solved")
            if OfDay(game, today).id in solved
            else tr("Today: grade {grade}", grade=lists.of_day(game, today).grade),
            tr("Best run: {count}", count=runs.get(game.name, 0)),
        ]
        return "\n".join(lines), [
            game_button(
                game, "book", tr("Open the book"), lambda: context.open(Contents(services, game)), "primary"
            ),
            game_button(game, "today", tr("Today"), partial(self._open_today, game)),
            game_button(game, "run", tr("Run"), partial(open_puzzle, services, Run(game))),
            game_button(game, "new", tr("New"), lambda: context.open(FreshPuzzles(services, game))),
        ]

    def _open_today(self, game: Game) -> None:
        """Midnight may have passed since the button was drawn."""
        open_puzzle(self.services, OfDay(game, self.services.host.today()))
