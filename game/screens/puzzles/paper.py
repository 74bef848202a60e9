"""Choosing what to print, and printing it."""

from functools import partial

from game.core.dice import Dice
from game.core.game import Game
from game.core.jobs import Job, Meter, finish
from game.core.reasoning.puzzle import Puzzle
from game.core.reasoning.solver import GRADES
from game.core.text.translation import tr
from game.puzzles import lists, sheets
from game.puzzles.sheets import Entry, Sheets
from game.puzzles.sources import make_new
from game.screens.backup import exporting
from game.screens.common import progress
from game.screens.common.dialog import Dialog
from game.screens.common.widgets import Button
from game.screens.menus.forms import FormScene
from game.screens.puzzles.solving import PuzzleScene
from game.screens.services import Services
from game.ui import form
from game.ui.screen import Action
from game.ui.text import SMALL, Text
from game.ui.theme import INK

NEW, BOOK, BLANK = "new", "book", "blank"
_COUNTS = (4, 12, 24)  # Sheets of four or of six come out full.


class Paper(FormScene):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._games = {game.name: game for game in _printable(services)}
        self._name, self._what = next(iter(self._games)), NEW
        self._grade, self._count, self._chapter = min(GRADES), 12, 0

    @property
    def _game(self) -> Game:
        return self._games[self._name]

    def title(self) -> str:
        return tr("On paper")

    def rows(self) -> list[form.Row]:
        """Always four, so that no button moves from under the finger."""
        games = {name: game.title() for name, game in self._games.items()}
        sorts = {NEW: tr("New puzzles"), BOOK: tr("Chapter"), BLANK: tr("Blank boards")}
        return [
            form.choice("game", tr("Which game"), games, self._name, self._choose_game),
            form.choice("what", tr("What to print"), sorts, self._what, partial(setattr, self, "_what")),
            *{NEW: self._new_rows, BOOK: self._book_rows, BLANK: self._blank_rows}[self._what](),
        ]

    def _new_rows(self) -> list[form.Row]:
        grades, counts = ({number: str(number) for number in each} for each in (GRADES, _COUNTS))
        title = tr("Grade: 1 is gentle, 5 is hard")
        return [
            form.choice("grade", title, grades, self._grade, partial(setattr, self, "_grade")),
            form.choice(
                "count", tr("How many puzzles"), counts, self._count, partial(setattr, self, "_count")
            ),
        ]

    def _book_rows(self) -> list[form.Row]:
        chapter, numbers = lists.chapters(self._game)[self._chapter]
        labels = tr("Previous chapter"), tr("Next chapter")
        return [
            form.stepper("chapter", tr("Chapter"), self._chapter + 1, self._turn, labels),
            _words("contents", f"{chapter.title} ({numbers[0]}–{numbers[-1]})", chapter.principle),
        ]

    def _blank_rows(self) -> list[form.Row]:
        game = self._game
        size_key = game.traits(game.set_up(self.context.settings.choices).rules).size_key
        return [
            _words(
                "two", tr("For two people with pencils"), tr("Each takes half a sheet, which has the rules.")
            ),
            _words("size", game.size_name(size_key), tr("The size is that of your last set-up for a match.")),
        ]

    def buttons(self) -> list[Button]:
        return [Button("print-sheets", tr("Print"), self._print, "primary", "print")]

    def _choose_game(self, name: str) -> None:
        self._name, self._chapter = name, 0

    def _turn(self, step: int) -> None:
        self._chapter = (self._chapter + step) % len(lists.chapters(self._game))
        self.context.say(lists.chapters(self._game)[self._chapter][0].title, shown=False)

    def make(self, meter: Meter) -> Job[Sheets]:
        game = self._game
        if self._what == BLANK:
            return sheets.of_blank_boards([game], self.context.settings.choices)
        entries = yield from (self._new if self._what == NEW else self._of_chapter)(meter)
        return sheets.of_puzzles(game, entries)

    def _new(self, meter: Meter) -> Job[list[Entry]]:
        dice, entries = Dice(self.context.seed(), "paper"), dict[Puzzle, Entry]()
        for number in meter.through(range(1, self._count + 1)):
            while len(entries) < number:
                puzzle, _ = yield from make_new(self._game, self._grade, dice)
                entries.setdefault(puzzle, Entry(f"{tr('New puzzle')} {number}", self._grade, puzzle))
        return list(entries.values())

    def _of_chapter(self, meter: Meter) -> Job[list[Entry]]:
        game, entries = self._game, []
        chapter, numbers = lists.chapters(game)[self._chapter]
        for number in meter.through(numbers):
            grade, code = lists.read(game, lists.BOOK)[number - 1]
            name = tr("Puzzle {number}", number=number)
            entries.append(Entry(name, grade, lists.puzzle_in(game, code), chapter))
            yield
        return entries

    def _print(self) -> None:
        def job(meter: Meter) -> Job[Action]:
            made = yield from self.make(meter)
            return partial(self._hand_over, made)

        progress.begin(self.context, self.title(), tr("Making the sheets…"), job)

    def _hand_over(self, made: Sheets) -> None:
        if print_now := self.services.host.print:
            self.context.open(Printing(self.services, made, print_now, partial(self._save, made)))
            print_now()
        else:
            self._save(made)

    def _save(self, made: Sheets) -> None:
        context, what = self.context, f"{self._name}-{self._what}"
        if place := exporting.save_file(self.services, what, "html", made.document(context.language)):
            context.open(Dialog(context, self.title(), f"{place} {tr('Open it in a browser to print it.')}"))


class Printing(Dialog):
    """A browser may refuse its print dialog, or hold back one that comes long after the press."""

    def __init__(self, services: Services, made: Sheets, print_again: Action, save: Action) -> None:
        def save_instead() -> None:
            services.context.close()
            save()

        buttons = [
            Button("okay", tr("OK"), services.context.close, "primary"),
            Button("print-again", tr("Print again"), print_again),
            Button("save-sheets", tr("Save as a file"), save_instead),
        ]
        text = tr("The sheets are ready. If your browser does not offer to print them, save them as a file.")
        super().__init__(services.context, tr("On paper"), text, buttons)
        self.sheets = made


def to_print(services: Services) -> Sheets:
    """What a browser prints in place of the screen, whether the game asked it to or the player did."""
    scene = services.context.scene
    if isinstance(scene, Printing):
        return scene.sheets
    if isinstance(scene, Paper):
        return finish(scene.make(Meter()))
    if isinstance(scene, PuzzleScene) and not (session := scene.session).puzzle.trail:
        entry = Entry(session.source.title(), session.attempt.grade, session.puzzle)
        return sheets.of_puzzles(session.source.game, [entry])
    return sheets.of_blank_boards(_printable(services), services.context.settings.choices)


def _printable(services: Services) -> list[Game]:
    return [game for game in services.profile.store.games if game.puzzles()]


def _words(name: str, title: str, text: str) -> form.Row:
    return form.Row(
        name,
        title,
        lambda screen, box: screen.text(name, box.inset(2, 0), Text(text, SMALL, INK, False, 0, 0)),
    )
