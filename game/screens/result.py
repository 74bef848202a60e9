"""The end of a match: who won, how that came about, and what to do next. The mode says which."""

from collections.abc import Sequence
from functools import partial

from game.core.thinking import Thinking
from game.core.words import tr
from game.modes.ending import Ending, Figure, Offer
from game.modes.registry import mode_of
from game.play import names
from game.play.events import Correction
from game.play.saved import SavedMatch
from game.screens import columns, exporting, widgets
from game.screens.services import Services
from game.screens.widgets import Button, Paged
from game.ui.box import Box
from game.ui.looks import Outline, Slab, Sprite
from game.ui.motion import DROP, Motion
from game.ui.screen import Screen
from game.ui.text import BODY, SMALL, Text
from game.ui.theme import CREAM, FADED_INK, GOLD

_LINE = 34


class Result(Paged):
    def __init__(self, services: Services, saved: SavedMatch) -> None:
        super().__init__(services.context)
        self.services, self.saved, self.mode = services, saved, mode_of(saved.kind)
        self.view = self.mode.view(saved)
        self.par: int | None = None
        self.job = self._prepare()
        self._counting = self._can_correct = False

    def shown(self) -> None:
        profile, saved = self.services.profile, self.saved
        profile.note_seen_result(saved)
        # Taking up an older match again would move it in the order of results.
        self._can_correct = (
            self.view.correctable and not saved.imported and profile.saves.past.is_latest(saved)
        )

    def _prepare(self) -> Thinking[None]:
        self._counting = self.context.changed = True
        self.par = yield from self.mode.par(self.saved)

    def build(self, screen: Screen) -> None:
        services, mode, game = self.services, self.mode, self.view.match.game
        body = widgets.title_bar(
            screen, self, f"{game.title()}: {tr('Result') if mode.ordinary else mode.title()}"
        )
        ending = mode.ending(self.saved, self.par, services.profile, services.host)
        lines, note, first_column = ending.breakdown or services.screens_of(game).points(self.view)
        needed = len(lines) * _LINE + 76
        if screen.wide:
            both, row = widgets.card_and_foot(body, 820, max(needed, 300))
            plaque, card = both.cut_left(both.w * 0.42, 12)
        else:
            both, row = widgets.card_and_foot(body, 440, needed + 272)
            plaque, card = both.cut_top(min(both.h * 0.42, 260) if both.h < needed + 272 else 260, 12)
        self._draw_plaque(screen, plaque, ending)
        screen.draw("card", card, widgets.PAPER)
        footnote, room = card.inset(10).cut_bottom(50 if card.h > 200 else 44, 2)
        each = max(int(room.h / (_LINE - 4)) - 1, 1)
        pager = self.pager(-(-(len(lines) - 1) // each))
        shown = [lines[0], *lines[1 + self.page * each :][:each]]
        table = room.at_most(room.w, len(shown) * (_LINE + 6))
        columns.draw_table(screen, table, tr("Points"), shown, first_column)
        if pager.pages > 1:
            place, footnote = footnote.cut_left(124, 4)
            widgets.foot(screen, place.middle(place.w, 44), [], pager, ink=FADED_INK)
        screen.text("note", footnote.inset(4, 0), Text(note, SMALL, FADED_INK))
        widgets.foot(screen, row, self._buttons(ending.offer))
        screen.intro = mode.outcome(self.view)

    def _draw_plaque(self, screen: Screen, box: Box, ending: Ending) -> None:
        screen.draw("plaque", box, Slab("walnut", 18, 8))
        screen.draw("plaque:inlay", box.inset(7), Outline((*GOLD, 150), 12, 1.5))
        verdict, rest = box.inset(16, 12).cut_top(box.h * 0.3, 0)
        screen.text("verdict", verdict, Text(self.mode.outcome(self.view), 36, GOLD, bold=True), "subheading")
        if self.view.match.winner in self.view.people and rest.h > 150:
            garland, rest = rest.cut_top(30, 0)
            for index, place in enumerate(garland.at_most(248, 30).columns(8, 0) if self._counting else ()):
                bead = Sprite(f"peg-{index + 1}")
                screen.draw(f"garland{index}", place.square(), bead, DROP._replace(delay=50 * index))
        remark, rest = rest.cut_bottom(20, 0)
        screen.text("marks", remark, Text(" · ".join(ending.remarks), SMALL, CREAM))
        self._draw_figures(screen, rest, ending.figures)

    def _draw_figures(self, screen: Screen, box: Box, figures: Sequence[Figure]) -> None:
        for index, place in enumerate(box.columns(len(figures))):
            name, (label, value, player) = f"figure{index}", figures[index]
            screen.element(name, place, "text", f"{label}: {value}")
            words, number = place.at_most(place.w, 100).cut_bottom(22, 0)
            screen.draw(f"{name}:label", words, Text(label, BODY, CREAM))
            if player is not None:
                pin, number = number.at_most(50 + 30 * len(str(value)), number.h).cut_left(38, 0)
                screen.draw(f"{name}:pin", pin.square(), Sprite(f"pin-{names.COLOURS[player]}"))
            if self._counting:
                figure = Text(str(value), min(56, number.h * 0.8), CREAM, True)
                screen.draw(f"{name}:value", number, figure, Motion(fade=False, duration=250, count_from=0))

    def _buttons(self, offer: Offer | None) -> list[Button]:
        export = partial(exporting.export_match, self.services, self.saved)
        buttons = [
            Button("export", "", export, "wood", "export", tr("Export match")),
            Button("review", tr("Review"), self._review, "wood" if offer else "primary"),
        ]
        if self._can_correct:
            buttons.insert(1, Button("correct", "", self._correct, "wood", "undo", tr("Correct an answer")))
        if offer:
            buttons.append(Button(offer.name, offer.text, partial(offer.take, self.services), "primary"))
        return buttons

    def _correct(self) -> None:
        last = Correction(len(self.view.answers_given) - 1)
        self.services.start(self.saved._replace(progress=self.saved.progress._replace(correction=last)))

    def _review(self) -> None:
        from game.screens.review import Review

        self.context.open(Review(self.services, self.saved))
