"""The puzzles of each game: the trails, the book, today's, a run, new ones, and those that are begun."""

from functools import partial
from itertools import starmap

from game.core.game import Game
from game.core.reasoning.solver import GRADES
from game.core.reasoning.trail import HOSTS
from game.core.text import translation
from game.core.text.translation import tr
from game.puzzles import hosts, lists
from game.puzzles.sources import Fresh, InBook, OfDay, Run, Source, unfinished
from game.screens.common import opponents
from game.screens.common.widgets import Button
from game.screens.menus import continue_buttons
from game.screens.menus.forms import CodeEntry, FormScene
from game.screens.menus.game_cards import GameCards, game_button
from game.screens.puzzles.book import Contents
from game.screens.puzzles.opening import open_puzzle
from game.screens.services import Services
from game.storage.collections.puzzles import RUNS, SOLVED_PUZZLES, Attempt
from game.ui import form
from game.ui.box import Box
from game.ui.screen import Screen


class Puzzles(GameCards):
    def shown(self) -> None:
        store = self.services.profile.store
        self._tally = store.load(SOLVED_PUZZLES), store.load(RUNS)
        self._begun = {game.name: unfinished(store, game) for game in self.games()}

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
        trails = game_button(game, "trails", tr("Trails"), partial(self._open_book, game, lists.TRAILS))
        return "\n".join(lines), [
            *(
                [self._way_back(game), trails]
                if self._begun[game.name]
                else [trails._replace(style="primary")]
            ),
            game_button(game, "book", tr("Book"), partial(self._open_book, game, lists.BOOK)),
            game_button(game, "today", tr("Today"), partial(self._open_today, game)),
            game_button(game, "run", tr("Run"), partial(open_puzzle, services, Run(game))),
            game_button(game, "new", tr("New"), lambda: context.open(FreshPuzzles(services, game))),
        ]

    def _open_book(self, game: Game, book: str) -> None:
        self.context.open(Contents(self.services, game, book))

    def _way_back(self, game: Game) -> Button:
        (source, attempt), *others = begun = self._begun[game.name]
        if others:
            return continue_buttons.to_any(
                self.context, game, len(begun), lambda: list(starmap(self._choice, begun))
            )
        return continue_buttons.to_one(
            game, source.title(attempt.run), partial(open_puzzle, self.services, source)
        )

    def _choice(self, source: Source, attempt: Attempt) -> Button:
        """The day on which it was left tells those with one title apart."""
        day = "" if isinstance(source, OfDay) else translation.date(attempt.time[:10])
        detail = f"{tr('Grade {grade} of 5.', grade=attempt.grade)} {day}".strip()
        press = partial(open_puzzle, self.services, source)
        return continue_buttons.with_detail(source.id, source.title(attempt.run), detail, press)

    def _open_today(self, game: Game) -> None:
        """Midnight may have passed since the button was drawn."""
        open_puzzle(self.services, OfDay(game, self.services.host.today()))


class FreshPuzzles(FormScene):
    def __init__(self, services: Services, game: Game) -> None:
        super().__init__(services)
        self._game, self._entry = game, CodeEntry(services.open_code)

    def title(self) -> str:
        return tr("New puzzle")

    def rows(self) -> list[form.Row]:
        faces = {
            host: form.Tile(
                hosts.name(host),
                partial(opponents.draw, computer=hosts.computer(host)),
                f"{hosts.name(host)}. {hosts.twist(host)}",
            )
            for host in HOSTS
        }
        return [
            form.tiles("host", tr("A trail, by its host"), faces, None, self._start, height=76),
            form.Row("grades", tr("Grade: 1 is gentle, 5 is hard"), self._draw_grades),
            self._entry.row(),
        ]

    def _start(self, sort: int | str) -> None:
        open_puzzle(self.services, Fresh(self._game, sort))

    def _draw_grades(self, screen: Screen, box: Box) -> None:
        for grade, place in zip(GRADES, box.columns(len(GRADES), 4), strict=True):
            start = partial(self._start, grade)
            label = tr("Grade {grade} of 5.", grade=grade)
            screen.button(f"grade-{grade}", place, str(grade), start, "dark", label=label)
