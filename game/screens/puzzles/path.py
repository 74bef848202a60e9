"""Puzzles: the path beside its next stop, with the ways to Endless, to paper and to what is begun."""

from functools import partial

from game.core.game import COMPUTERS
from game.core.text import translation
from game.core.text.translation import tr
from game.play import names
from game.puzzles import path, sources
from game.puzzles.sources import Endless, Source
from game.puzzles.stops import MATCH, MatchStop, Stop
from game.screens.common import opponents, signs, widgets
from game.screens.common.context import BaseScene
from game.screens.common.widgets import Button
from game.screens.menus import continue_buttons
from game.screens.puzzles import next_stop, track
from game.screens.puzzles.paper import Paper
from game.screens.services import Services
from game.storage.collections.puzzles import CLEAN, RUNS, SOLVED, Attempt
from game.ui.box import GAP, TOUCH, Box
from game.ui.looks import Slab
from game.ui.screen import Screen
from game.ui.text import BODY, SMALL, Text


class Puzzles(BaseScene):
    is_hub = True

    def __init__(self, services: Services) -> None:
        super().__init__(services.context)
        self.services, self._store = services, services.profile.store
        self._stops = path.stops(self._store.games)
        self._games = list(dict.fromkeys(stop.game for stop in self._stops))
        self._peg: Stop | None = None
        self._looked_at, self._each = 0, 1  # A stop of the stretch on the screen, and how many that has.

    def shown(self) -> None:
        store, before, self._peg = self._store, self._peg, path.peg(self._store)
        self._results = [stop.result(store) for stop in self._stops]
        self._peg_at = self._stops.index(self._peg) if self._peg else len(self._stops)
        if self._peg is not before:
            self._looked_at = min(self._peg_at, len(self._stops) - 1)
        begun = (each for game in self._games for each in sources.unfinished(store, game))
        self._begun = {
            each[0].id: each for each in sorted(begun, key=lambda each: each[1].time, reverse=True)
        }
        peg = self._peg
        self._is_peg_begun = bool(
            peg and peg.id in self._begun or isinstance(peg, MatchStop) and peg.begun(self.services.profile)
        )

    def outdated(self) -> None:
        self.shown()

    def build(self, screen: Screen) -> None:
        paper = Button(
            "print", "", lambda: self.context.open(Paper(self.services)), "chip", "print", tr("Print")
        )
        body = widgets.title_bar(screen, self, tr("Puzzles"), tool=paper)
        if screen.wide:
            side, board = body.cut_right(min(max(body.w * 0.34, 236), 340), 24 if body.w > 700 else GAP)
        else:
            rows = 1 + bool(self._others())
            side, board = body.cut_bottom((TOUCH + 6) * rows + (72 if body.h > 540 else 58), GAP)
        self._draw_side(screen, side)
        turning, board = board.cut_bottom(TOUCH, 6)
        self._draw_board(screen, board)
        self._draw_turning(screen, turning.at_most(420, TOUCH))
        screen.intro = f"{tr('Puzzles')}. {self._progress()}"

    def _draw_board(self, screen: Screen, board: Box) -> None:
        screen.draw("board", board, Slab())
        head, field = board.inset(6, 4).cut_top(20 if board.h < 380 else 30, 0)
        across, down = track.measures(field)
        self._each = across * down
        start = self._looked_at - self._looked_at % self._each
        holes = [
            track.Hole(at + 1, stop, self._results[at], stop.id in self._begun)
            for at, stop in enumerate(self._stops[start : start + self._each], start)
        ]
        stars, words = head.inset(8, 0).cut_right(56, 0)
        stretch = tr(
            "Stops {first} to {last} of {count}",
            first=start + 1,
            last=holes[-1].number,
            count=len(self._stops),
        )
        screen.text("stretch", words, Text(stretch, SMALL + (head.h > 20), bold=True, align=0))
        screen.element("progress", stars, "img", self._progress())
        star, count = stars.cut_left(18, 4)
        signs.seal(screen, "progress:star", star.square(), CLEAN)
        screen.draw("progress:count", count, Text(str(self._results.count(CLEAN)), BODY, bold=True, align=0))
        goes_on = holes[-1].number < len(self._stops)
        track.draw(screen, field, holes, self._peg_at + 1, goes_on, self.services.open_stop)

    def _progress(self) -> str:
        stars = self._results.count(CLEAN)
        return tr(
            "Done: {done}. With a star: {stars}.", done=stars + self._results.count(SOLVED), stars=stars
        )

    def _draw_turning(self, screen: Screen, box: Box) -> None:
        """Each animal leads to where it waits. The next one ahead is lit."""
        before, *faces, after = box.columns(len(COMPUTERS) + 2, 4)
        screen.button(
            "page-before", before, "", partial(self._turn, -1), "wood", "previous", tr("Previous page")
        )
        ahead = self._match_ahead()
        for computer, place in zip(COMPUTERS, faces, strict=True):
            own = [
                at for at, stop in enumerate(self._stops) if stop.kind == MATCH and stop.computer == computer
            ]
            at = next((at for at in own if not self._results[at]), own[-1])
            name, is_ahead = f"animal-{computer}", ahead in own
            style, mood = ("dark", opponents.BEAMING) if is_ahead else ("chip", opponents.CALM)
            screen.button(name, place, "", partial(self._look_at, at), style, label=self._who_waits(at))
            opponents.draw(screen, f"{name}:picture", place.square(0.92), computer, mood)
            if result := min(self._results[at] for at in own):
                signs.seal(screen, f"{name}:seal", Box(place.right - 18, place.bottom - 18, 18, 18), result)
        screen.button("page-after", after, "", partial(self._turn, 1), "wood", "next", tr("Next page"))

    def _match_ahead(self) -> int | None:
        later = range(self._peg_at, len(self._stops))
        return next((at for at in later if self._stops[at].kind == MATCH and not self._results[at]), None)

    def _draw_side(self, screen: Screen, box: Box) -> None:
        row, box = box.cut_bottom(TOUCH + 4 * (box.h > 300), 6)
        others, box = box.cut_bottom(row.h, 6) if self._others() else (None, box)
        self._draw_next(screen, box)
        if others:
            self._way_back().draw(screen, others)
        for game, place in zip(self._games, row.columns(len(self._games), 6), strict=True):
            endless = Endless(game)
            best = tr("Best run: {count}", count=self._store.get(RUNS, game.name) or 0)
            press, style = partial(self.services.open_stop, endless), "wood" if self._peg else "primary"
            button = continue_buttons.with_detail(f"endless-{game.name}", endless.name(), best, press, style)
            button.draw(screen, place)
        screen.start = "way-on" if self._peg else f"endless-{self._games[0].name}"

    def _draw_next(self, screen: Screen, box: Box) -> None:
        if not (stop := self._peg):
            widgets.message(screen, box, tr("You have walked the whole path!"), tr("Endless never runs out."))
            return
        at = self._match_ahead()
        ahead = "" if at is None or at == self._peg_at else self._who_waits(at)
        play, skip = partial(self.services.open_stop, stop), partial(self._skip, stop)
        next_stop.draw(screen, box, stop, self._is_peg_begun, ahead, play, skip)

    def _who_waits(self, at: int) -> str:
        return tr("{name} waits at stop {number}", name=names.animal(self._stops[at].computer), number=at + 1)

    def _others(self) -> list[tuple[Source, Attempt]]:
        """Those that are begun, and have no button of their own."""
        own = [stop.id for stop in (self._peg, *map(Endless, self._games)) if stop]
        return [each for name, each in self._begun.items() if name not in own]

    def _way_back(self) -> Button:
        first, *more = choices = [self._choice(*each) for each in self._others()]
        detail = tr("Choose from {count}", count=len(choices)) if more else first.text
        press = partial(continue_buttons.ask_which, self.context, choices) if more else first.press
        return continue_buttons.with_detail("continue", tr("Continue"), detail, press, "wood")

    def _choice(self, source: Source, attempt: Attempt) -> Button:
        """The day on which it was left tells those with one name apart."""
        day = translation.date(source.date or attempt.time[:10])
        detail = f"{tr('Grade {grade} of 5.', grade=attempt.grade)} {day}".strip()
        return continue_buttons.with_detail(
            source.id, source.name(), detail, partial(self.services.open_stop, source)
        )

    def _skip(self, stop: Stop) -> None:
        if then := path.after(self._store, stop):
            path.move_peg(self._store, then, self.services.host.now())
            self.shown()
            self.context.say(f"{tr('Next')}: {then.name()}", shown=False)
        else:
            self.context.refuse(tr("This is the last stop that is open."))

    def _turn(self, pages: int) -> None:
        count = -(-len(self._stops) // self._each)
        self._look_at((self._looked_at // self._each + pages) % count * self._each)

    def _look_at(self, at: int) -> None:
        self._looked_at = at
        self.context.say(tr("Page {number}.", number=at // self._each + 1), shown=False)
