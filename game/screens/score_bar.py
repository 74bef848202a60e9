"""The top of a board: the way back, both scores, help and mute."""

from game.core.words import tr
from game.play import names
from game.screens import widgets
from game.screens.table_side import TableSide
from game.ui.box import GAP, TOUCH, Box
from game.ui.looks import Outline, Slab, Sprite
from game.ui.motion import Motion
from game.ui.screen import Action, Screen
from game.ui.text import HEADING, SMALL, Text
from game.ui.theme import CREAM, GOLD

_ONE_LINE_FROM = 300


class ScoreBar:
    def __init__(self, table: TableSide, back: Action) -> None:
        self._table, self._back = table, back
        self._scores = self._scores_before = table.view.match.scores

    def draw(self, screen: Screen, area: Box, two_lines: bool = False) -> Box:
        """Returns the room below it."""
        view, mode = self._table.view, self._table.mode
        gap = GAP if area.h > 320 else 3
        line, area = area.cut_top(TOUCH, gap)
        back, line = line.cut_left(TOUCH, 4)
        mute, line = line.cut_right(TOUCH, 4)
        help_button, line = line.cut_right(TOUCH, 4)
        game = view.match.game.title()
        screen.element("heading", line, "heading", f"{game}: {view.stage_name}")
        screen.button("back", back, "", self._back, "chip", "back", tr("Back"))
        if not mode.shows_points:
            screen.text("kind", line, Text(mode.title(), HEADING, screen.theme.text, bold=True))
        elif two_lines or line.w + 3 * TOUCH + 12 < _ONE_LINE_FROM:
            title = game if mode.ordinary else mode.title()
            screen.draw("kind", line, Text(title, HEADING + 3, screen.theme.text, bold=True))
            scores, area = area.cut_top(52 if area.h > 300 else 30, gap)
            self._plaques(screen, scores)
        else:
            self._plaques(screen, line.at_most(460, line.h))
        screen.button("help", help_button, "", self._table.open_help, "chip", "help", tr("Help"))
        widgets.mute_button(screen, self._table.context, mute)
        screen.off_topic = "back", "help", "mute"
        return area

    def _plaques(self, screen: Screen, box: Box) -> None:
        view = self._table.view
        scores = view.match.scores
        if scores != self._scores:
            self._scores_before, self._scores = self._scores, scores
        for seat, plaque in enumerate(box.columns(2, GAP if box.w > 200 else 4)):
            key, name = f"score-{seat}", names.player(view, seat)
            screen.draw(f"{key}:face", plaque, Slab("walnut", 11, 3))
            screen.element(
                key, plaque, "text", tr("{name}, points: {points}", name=name, points=scores[seat])
            )
            if seat == view.match.turn and not view.ended:
                screen.draw(f"{key}:turn", plaque, Outline(GOLD, 11, 2))
            inside = plaque.inset(5, 2)
            if plaque.w < 125 and plaque.h >= TOUCH:
                words, inside = inside.inset(0, 1).cut_top(16, 0)
                pin, number = inside.at_most(52, inside.h).columns(2, 0)
            else:
                pin, inside = inside.inset(inside.w / 50, 0).cut_left(min(inside.h, 30, inside.w / 6), 1)
                number, words = inside.cut_right(min(inside.w / 3.4, 36), 0)
            screen.draw(f"{key}:pin", pin.square(), Sprite(f"pin-{names.COLOURS[seat]}"))
            screen.draw(f"{key}:name", words, Text(name, SMALL + 2 * (plaque.w > 150), CREAM))
            count = Motion(fade=False, duration=250, count_from=self._scores_before[seat])
            screen.draw(f"{key}={scores[seat]}", number, Text(str(scores[seat]), 24, CREAM, bold=True), count)
