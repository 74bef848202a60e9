"""Today's two puzzles."""

from functools import partial

from game.core.words import tr
from game.match import GAMES
from game.modes import daily
from game.profile.new_match import person
from game.profile.sitting import DAILY, PRACTICE
from game.screens import names, routes
from game.screens.result import Result
from game.screens.two_games import TwoGames
from game.screens.widgets import Button


class Daily(TwoGames):
    def shown(self) -> None:
        context = self.context
        self.today, self.days = context.host.today(), daily.load(context.store)
        begun = {sitting.id for sitting in context.saves.unfinished()}
        self.begun = [game for game in GAMES if daily.identity(game, self.today) in begun]
        self.finished = {game: context.saves.past_by_id(daily.identity(game, self.today)) for game in GAMES}

    def storage_changed(self) -> None:
        self.shown()

    def title(self) -> str:
        return tr("Daily puzzle")

    def offer(self, game: str) -> tuple[str, list[Button]]:
        context, scores = self.context, self.days[game]
        streak = tr(
            "Streak: {now}. Best: {best}.",
            **dict(zip(("now", "best"), daily.streaks(scores, self.today), strict=True)),
        )

        def button(name: str, text: str, press: partial[None], style: str = "primary") -> Button:
            return Button(f"{name}-{game}", text, press, style, label=f"{text}: {names.game(game)}")

        if game in self.begun:
            line, buttons = (
                tr("You have begun."),
                [button("daily", tr("Continue"), partial(routes.resume, context, f"{DAILY}-{game}"))],
            )
        elif self.today not in scores:
            line, buttons = (
                tr("The same for everyone. One scored try."),
                [button("daily", tr("Start"), partial(self._start, game))],
            )
        else:
            line, buttons = (
                tr("Played. A new one comes tomorrow."),
                [button("again", tr("Practice"), partial(self._start, game), "wood")],
            )
            if sitting := self.finished[game]:
                buttons.insert(
                    0, button("result", tr("Result"), partial(context.open, Result(context, sitting)))
                )
        return f"{self.today}\n{line}\n{streak}", buttons

    def _start(self, game: str) -> None:
        context = self.context
        scored = self.today not in daily.load(context.store)[game]
        match = daily.puzzle(game, self.today, person(context.settings.name).name)
        sitting = routes.seated(context, match, DAILY if scored else PRACTICE)
        if scored:
            sitting.id, sitting.date = daily.identity(game, self.today), self.today
        routes.start(context, sitting)
