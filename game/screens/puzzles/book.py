"""A game's book: its chapters, and the puzzles of one. Any may be opened at any time."""

from functools import partial

from game.core.game import Game
from game.core.reasoning.puzzle import Chapter
from game.core.text.translation import tr
from game.puzzles import lists
from game.puzzles.sources import InBook
from game.screens.common import widgets
from game.screens.common.widgets import Button, Paged
from game.screens.puzzles import layout
from game.screens.puzzles.opening import open_puzzle
from game.screens.services import Services
from game.storage.collections import puzzles
from game.storage.collections.puzzles import CLEAN, SOLVED, SOLVED_PUZZLES
from game.ui.box import GAP, TOUCH, Box
from game.ui.looks import Patch, Sprite
from game.ui.screen import Screen
from game.ui.text import BODY, HEADING, SMALL, Text
from game.ui.theme import CREAM, FADED_INK, INK

_CHAPTER, _TILES_A_LINE = 54, 5


class _BookPage(Paged):
    def __init__(self, services: Services, game: Game, book: str = lists.BOOK) -> None:
        super().__init__(services.context)
        self.services, self.game, self.book = services, game, book

    def shown(self) -> None:
        store = self.services.profile.store
        self._solved = store.load(SOLVED_PUZZLES)
        self._begun = [name for name in list(store.load(puzzles.ATTEMPTS)) if puzzles.begun(store, name)]

    def outdated(self) -> None:
        self.shown()

    def source(self, number: int) -> InBook:
        return InBook(self.game, number, self.book)

    def result(self, number: int) -> int:
        return self._solved.get(self.source(number).id, 0)

    def is_begun(self, number: int) -> bool:
        return self.source(number).id in self._begun

    def open(self, number: int) -> None:
        open_puzzle(self.services, self.source(number))

    def way_on(self, numbers: range) -> list[Button]:
        """To the first that is unsolved after the furthest solved one, so a skipped one is no obstacle."""
        unsolved = [number for number in numbers if not self.result(number)]
        furthest = max((number for number in numbers if self.result(number)), default=0)
        if not unsolved:
            return []
        number = next((number for number in unsolved if number > furthest), unsolved[0])
        return [Button("way-on", self.source(number).title(0), partial(self.open, number), "primary")]


class Contents(_BookPage):
    def build(self, screen: Screen) -> None:
        game, is_book = self.game.title(), self.book == lists.BOOK
        title = tr("The book of {game}", game=game) if is_book else tr("Trails of {game}", game=game)
        body = widgets.title_bar(screen, self, title)
        chapters, columns = lists.chapters(self.game, self.book), 2 if screen.wide else 1
        lines = min(int((body.h - TOUCH - GAP) / _CHAPTER), -(-len(chapters) // columns))
        room, foot = widgets.card_and_foot(body, 400 * columns, lines * _CHAPTER + 12)
        pager = self.pager(-(-len(chapters) // (lines * columns)))
        places = [place for column in room.columns(columns) for place in column.rows(lines, 6)]
        start = self.page * len(places)
        for (at, (chapter, numbers)), place in zip(list(enumerate(chapters))[start:], places, strict=False):
            self._draw_chapter(screen, f"chapter-{at + 1}", place, chapter, numbers)
        widgets.foot(screen, foot, self.way_on(range(1, chapters[-1][1].stop)), pager)

    def _draw_chapter(self, screen: Screen, name: str, box: Box, chapter: Chapter, numbers: range) -> None:
        results = list(map(self.result, numbers))
        done = len(results) - results.count(0)
        label = tr(
            "{title}: {done} of {count} solved, {clean} with a star.",
            title=chapter.title,
            done=done,
            count=len(results),
            clean=results.count(CLEAN),
        )
        page = ChapterPage(self.services, self.game, self.book, chapter, numbers)
        screen.button(name, box, "", partial(self.context.open, page), label=label)
        upper, lower = box.inset(10, 4).at_most(box.w, 42).cut_top(22, 1)
        count, title = upper.cut_right(46, 0)
        screen.draw(f"{name}:title", title, Text(chapter.title, BODY, bold=True, align=0))
        screen.draw(f"{name}:count", count, Text(f"{done}/{len(results)}", SMALL, align=1))
        pitch = min(lower.w / 15, 19)
        for at, result in enumerate(results):
            layout.seal(
                screen,
                f"{name}:{at}",
                Box(lower.x + at * pitch, lower.y, pitch, lower.h).square(0.92),
                result,
            )


class ChapterPage(_BookPage):
    def __init__(self, services: Services, game: Game, book: str, chapter: Chapter, numbers: range) -> None:
        super().__init__(services, game, book)
        self._chapter, self._numbers = chapter, numbers

    def build(self, screen: Screen) -> None:
        body = widgets.title_bar(screen, self, self._chapter.title)
        lines, side_by_side = -(-len(self._numbers) // _TILES_A_LINE), body.h < 360
        room, foot = widgets.card_and_foot(body, 640 if side_by_side else 440, 66 * lines + 130)
        card, tiles = room.cut_left(room.w * 0.4) if side_by_side else room.cut_top(122)
        screen.draw("card", card, widgets.PAPER)
        key, words = card.inset(10, 6).cut_bottom(32 if side_by_side else 20, 2)
        screen.text("text", words, Text(self._chapter.principle, BODY))
        star, meaning = key.at_most(230, key.h).cut_left(16, 4)
        layout.seal(screen, "key", star.square(), CLEAN)
        screen.text("key:text", meaning, Text(tr("No hint and no wrong try"), SMALL - 1, FADED_INK, align=0))
        places = [
            place
            for line in tiles.at_most(tiles.w, 66 * lines).rows(lines, 6)
            for place in line.columns(_TILES_A_LINE, 6)
        ]
        for number, place in zip(self._numbers, places, strict=False):
            self._draw_tile(screen, number, place)
        widgets.foot(
            screen, foot, self.way_on(self._numbers) or [Button("done", tr("Done"), self.back, "primary")]
        )
        screen.intro = f"{self._chapter.title}. {self._chapter.principle}"

    def _draw_tile(self, screen: Screen, number: int, box: Box) -> None:
        name, result = f"puzzle-{number}", self.result(number)
        grade = lists.read(self.game, self.book)[number - 1].grade
        is_lesson = self.book == lists.BOOK and number == self._numbers[0]
        states = {CLEAN: tr("Solved with no hint and no wrong try."), SOLVED: tr("Solved.")}
        state = states.get(result, tr("You have begun.") if self.is_begun(number) else "")
        title = self.source(number).title(0) + (f", {tr('a lesson')}" if is_lesson else "")
        label = f"{title}. {tr('Grade {grade} of 5.', grade=grade)} {state}".strip()
        screen.button(name, box, "", partial(self.open, number), "dark" if result else "wood", label=label)
        ink = CREAM if result else INK
        pips, words = box.inset(4, 6).at_most(box.w, 40).cut_bottom(8, 0)
        screen.draw(f"{name}:number", words, Text(str(number), HEADING, ink, bold=True))
        layout.pips(screen, f"{name}:pip", pips.at_most(40, 8), grade, ink)
        corner = Box(box.right - 16, box.y - 3, 19, 19)
        if result:
            layout.seal(screen, f"{name}:seal", corner, result)
        elif is_lesson or self.is_begun(number):
            screen.draw(f"{name}:seal", corner, Patch(CREAM, 99))
            screen.draw(
                f"{name}:sign", corner.square(0.8), Sprite("icon-note" if state else "icon-learn", INK)
            )
