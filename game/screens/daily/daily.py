"""Today's puzzle of each game."""

from functools import partial

from game.core.game import Game
from game.core.text import translation
from game.core.text.translation import tr
from game.modes import daily, streaks
from game.play.saved import Kind, SavedMatch
from game.puzzles import lists
from game.puzzles.sources import OfDay
from game.screens.common.widgets import Button
from game.screens.daily.calendar import Calendar
from game.screens.menus.game_cards import GameCards, game_button
from game.screens.puzzles.opening import open_puzzle
from game.screens.result.result import Result


class Daily(GameCards):
    def shown(self) -> None:
        profile = self.services.profile
        self.today, self.days = self.services.host.today(), profile.days()
        self.begun = [
            saved
            for saved in profile.unfinished()
            if saved.kind is Kind.DAILY and not self.days[saved.record.match.game.name].get(saved.date)
        ]
        self.finished = {
            game.name: daily.scored_try(game, self.today, self.days[game.name].get(self.today), profile)
            for game in profile.games
        }

    def outdated(self) -> None:
        self.shown()

    def title(self) -> str:
        return daily.name_of(self.today)

    def offer(self, game: Game) -> tuple[str, list[Button]]:
        line, buttons = self._offer_of_today(game)
        if begun := self._begun(game, today=False):
            line = tr(
                "The puzzle of {date} is unfinished. It still counts.", date=translation.date(begun.date)
            )
            finish = game_button(game, "finish", tr("Finish it"), partial(self._resume, begun), "primary")
            buttons = [finish, *(button._replace(style="wood") for button in buttons)]
        now, best = streaks.now_and_best(self.days[game.name], self.today)
        streak = tr("Streak: {now}. Best: {best}.", now=now, best=best)
        calendar = game_button(
            game, "calendar", tr("Calendar"), lambda: self.context.open(Calendar(self.services, game))
        )
        return f"{translation.date(self.today)}\n{line}\n{streak}", [*buttons, *self._trail(game), calendar]

    def _trail(self, game: Game) -> list[Button]:
        def start() -> None:
            open_puzzle(self.services, OfDay(game, self.services.host.today(), lists.TRAIL_DAYS))

        return [Button(f"trail-{game.name}", tr("Trail of {game}", game=game.title()), start)] * bool(
            game.puzzles()
        )

    def _offer_of_today(self, game: Game) -> tuple[str, list[Button]]:
        if begun := self._begun(game, today=True):
            resume = game_button(game, "daily", tr("Continue"), partial(self._resume, begun), "primary")
            return tr("You have begun."), [resume]
        if self.today not in self.days[game.name]:
            # Midnight may have passed since this was drawn.
            start = game_button(
                game, "daily", tr("Start"), lambda: self._start(game, self.services.host.today()), "primary"
            )
            return tr("The same for everyone. One scored try."), [start]
        buttons = [game_button(game, "again", tr("Practice"), partial(self._start, game, self.today))]
        if saved := self.finished[game.name]:
            result = partial(self._show_result, saved)
            buttons.insert(0, game_button(game, "result", tr("Result"), result, "primary"))
        return tr("Played. A new one comes tomorrow."), buttons

    def _begun(self, game: Game, today: bool) -> SavedMatch | None:
        own = (saved for saved in self.begun if saved.record.match.game is game)
        return next((saved for saved in own if (saved.date == self.today) == today), None)

    def _show_result(self, saved: SavedMatch) -> None:
        self.context.open(Result(self.services, saved))

    def _resume(self, saved: SavedMatch) -> None:
        self.services.resume(saved.id)

    def _start(self, game: Game, date: str) -> None:
        services = self.services
        services.start(
            daily.next_try(game, date, self.context.settings.name, services.profile, services.host)
        )
