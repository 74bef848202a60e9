"""Today's puzzle of each game."""

from functools import partial

from game.core.game import Game
from game.core.words import tr
from game.modes import daily
from game.screens.game_cards import GameCards, game_button
from game.screens.result import Result
from game.screens.widgets import Button
from game.storage.days import streaks


class Daily(GameCards):
    def shown(self) -> None:
        profile = self.services.profile
        self.today, self.days = self.services.host.today(), profile.days()
        self.slots = {saved.id: profile.saves.slot_of(saved) for saved in profile.saves.unfinished()}
        self.finished = {
            game.name: profile.saves.past_by_id(daily.identity(game, self.today)) for game in profile.games
        }

    def storage_changed(self) -> None:
        self.shown()

    def title(self) -> str:
        return tr("Daily puzzle")

    def offer(self, game: Game) -> tuple[str, list[Button]]:
        services, scores, start = self.services, self.days[game.name], partial(self._start, game)
        if slot := self.slots.get(daily.identity(game, self.today)):
            line = tr("You have begun.")
            buttons = [game_button(game, "daily", tr("Continue"), partial(services.resume, slot), "primary")]
        elif self.today not in scores:
            line = tr("The same for everyone. One scored try.")
            buttons = [game_button(game, "daily", tr("Start"), start, "primary")]
        else:
            line = tr("Played. A new one comes tomorrow.")
            buttons = [game_button(game, "again", tr("Practice"), start)]
            if saved := self.finished[game.name]:
                result = partial(self.context.open, Result(services, saved))
                buttons.insert(0, game_button(game, "result", tr("Result"), result, "primary"))
        now, best = streaks(scores, self.today)
        return f"{self.today}\n{line}\n{tr('Streak: {now}. Best: {best}.', now=now, best=best)}", buttons

    def _start(self, game: Game) -> None:
        services = self.services
        services.start(
            daily.new_try(game, self.today, self.context.settings.name, services.profile, services.host)
        )
