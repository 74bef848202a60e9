"""The top of a board: the way back, who plays, how they stand, the rules, help and mute."""

from typing import NamedTuple

from game.core.text.translation import tr
from game.play import names, standing
from game.screens.board import crown, speech
from game.screens.board.controller import MatchController
from game.screens.common import opponents, widgets
from game.screens.common.widgets import Button
from game.ui.box import GAP, TOUCH, Box
from game.ui.looks import Outline, Patch, Slab, Sprite
from game.ui.nodes import Beat, Motion
from game.ui.screen import Action, Screen
from game.ui.text import HEADING, SMALL, SMALLEST, Text
from game.ui.theme import CREAM, GOLD

_ONE_LINE_FROM = 252
_LEAST_TITLE, _LEAST_CAPTION, _LEAST_CARDS = 60, 130, 176  # Between the way back and the tools.
_CARDS, _LEAST_BUBBLE = 380, 200


class Moment(NamedTuple):
    """What the board makes of the latest move."""

    shows_points: bool
    mood: str
    remark: str
    beat: Beat


class _Plan(NamedTuple):
    """Where things lie on a player's score card."""

    figure: Box
    name: Box
    points: Box | None
    size: float

    def text(self, name: str) -> Text:
        return Text(name, self.size, CREAM, bold=not self.points and self.name.h >= 20)

    def lines_of(self, name: str) -> tuple[str, ...]:
        return self.text(name).fit(self.name.w, self.name.h).lines


def _plan(card: Box, both_names: list[str], with_points: bool) -> _Plan:
    """A name stands beside its figure, or across the top of a narrow card where that would break either."""
    is_narrow = card.w < 140 and card.h >= TOUCH
    figure, inside = card.cut_left(min(card.h, card.w * 0.46), 0)
    name, points = inside.cut_right(3 + inside.w / 20, 0)[1], None
    if with_points and is_narrow:
        name, points = name.inset(0, 2).cut_top(15, 0)
    elif with_points:
        points, name = name.cut_right(min(name.w / 2.6, 36), 0)
    beside = _Plan(figure, name, points, SMALL + 2 * (card.w > 150) - 2 * (name.h < 20))
    if not is_narrow or all(" ".join(beside.lines_of(each)) == each for each in both_names):
        return beside
    name, below = card.inset(3, 2).cut_top(15, 0)
    if not with_points:
        return _Plan(below.square(), name, None, SMALL - 2)
    figure, points = below.at_most(below.h + 36, below.h).cut_left(below.h, 0)
    return _Plan(figure, name, points, SMALL - 2)


class ScoreBar:
    def __init__(self, controller: MatchController, back: Action) -> None:
        self._controller, self._back = controller, back
        self._scores = self._scores_before = standing.figures(controller.view.match)
        self._moods = (0, opponents.CALM, opponents.CALM)  # A beat's number, and the mood before and in it.
        self.speaks = False  # It has had room for the opponent's remark.

    def draw(self, screen: Screen, area: Box, moment: Moment, two_lines: bool) -> Box:
        """Returns the room below it."""
        view, mode = self._controller.view, self._controller.mode
        gap = GAP if area.h > 320 else 3
        line, area = area.cut_top(TOUCH, gap)
        back, line = line.cut_left(TOUCH, 4)
        has_opponent, tools = mode.has_opponent(view.match), self._tools()
        two_lines = has_opponent and (two_lines or line.w < _ONE_LINE_FROM)
        least = _LEAST_TITLE if two_lines else _LEAST_CARDS if has_opponent else _LEAST_CAPTION
        # Mute gives way first, since each screen that the tools open has one.
        has_mute = line.w - (len(tools) + 1) * (TOUCH + 4) >= least
        mute, line = line.cut_right(TOUCH, 4) if has_mute else (line, line)
        places, line = line.cut_right(len(tools) * (TOUCH + 4) - 4, 4)
        game = view.match.game.title()
        screen.element("heading", line, "heading", f"{game}: {view.stage_name}")
        screen.button("back", back, "", self._back, "chip", "back", tr("Back"))
        self.speaks = False
        if not has_opponent:
            screen.text("kind", line, Text(self._controller.caption, HEADING, screen.theme.text, bold=True))
        elif two_lines:
            title = game if mode.ordinary or self._controller.remote_opponent else mode.title()
            if line.w >= _LEAST_TITLE:
                screen.draw("kind", line, Text(title, HEADING + 3, screen.theme.text, bold=True))
            scores, area = area.cut_top(52 if area.h > 300 else 30, gap)
            self._score_cards(screen, scores, moment)
        elif names.computer(view) and line.w > _CARDS + _LEAST_BUBBLE:
            self._cards_and_remark(screen, line.inset(GAP, 0).at_most(_CARDS + 300, line.h), moment)
        else:
            self._score_cards(screen, line.at_most(460, line.h), moment)
        for tool, place in zip(tools, places.columns(len(tools), 4), strict=True):
            tool.draw(screen, place)
        if has_mute:
            widgets.mute_button(screen, self._controller.context, mute)
        screen.off_topic = "back", "mute", *(tool.name for tool in tools)
        return area

    def _tools(self) -> list[Button]:
        controller = self._controller
        tools = [
            Button("rules", "", controller.open_rules, "chip", "learn", tr("Rules")),
            Button("help", "", controller.open_help, "chip", "help", tr("Help")),
        ]
        if friend := controller.remote_opponent:
            tools.append(Button("talk", "", friend.open_reactions, "chip", "talk", tr("React or resign")))
        return tools

    def _cards_and_remark(self, screen: Screen, box: Box, moment: Moment) -> None:
        view, self.speaks = self._controller.view, True
        cards, remark = (box.cut_right if view.viewer else box.cut_left)(_CARDS, 12)
        self._score_cards(screen, cards, moment)
        towards = "right" if view.viewer else "left"
        speech.bubble(screen, remark.inset(0, 3), view, moment.remark, moment.beat, towards)

    def _score_cards(self, screen: Screen, box: Box, moment: Moment) -> None:
        view = self._controller.view
        scores = standing.figures(view.match)
        if scores != self._scores:
            self._scores_before, self._scores = self._scores, scores
        in_guesses = standing.is_in_guesses(view.match)
        cards = box.columns(2, GAP if box.w > 200 else 4)
        shown = [names.player(view, seat) for seat in (0, 1)]
        plans = [_plan(card, shown, moment.shows_points) for card in cards]
        if len({plan.lines_of(name) for plan, name in zip(plans, shown, strict=True)}) == 1:
            shown = [names.own_part(view, seat) or name for seat, name in enumerate(shown)]
        for seat, (card, plan) in enumerate(zip(cards, plans, strict=True)):
            key, name = f"score-{seat}", names.player(view, seat)
            screen.draw(f"{key}:face", card, Slab("walnut", 11, 3))
            if in_guesses:
                label = tr("{name}, guesses: {count}", name=name, count=scores[seat])
            else:
                label = tr("{name}, points: {points}", name=name, points=scores[seat])
            screen.element(key, card, "text", label if moment.shows_points else name)
            if seat == view.match.turn and not view.ended:
                screen.draw(f"{key}:turn", card, Outline(GOLD, 11, 2))
            self._figure(screen, plan.figure, seat, moment)
            if seat == view.match.winner:
                with screen.held_back(moment.beat.delay):
                    crown.draw(screen, f"{key}:crown", plan.figure)
            words, place = plan.text(shown[seat]), plan.name
            if plan.points and in_guesses and place.h >= TOUCH and words.width < place.w:
                unit, place = place.inset(0, 4).cut_bottom(15, 0)
                screen.draw(f"{key}:unit", unit, Text(view.match.game.cost_name(), SMALLEST + 1, GOLD))
            screen.draw(f"{key}:name", place, words)
            if plan.points and in_guesses and not scores[seat]:  # A nought would be the best score of all.
                screen.draw(f"{key}=none", plan.points, Text("–", 22, CREAM, True))
            elif plan.points:
                before, points = self._scores_before[seat], Text(str(scores[seat]), 22, CREAM, True)
                count = Motion(fade=False, delay=moment.beat.delay, duration=250, count_from=before)
                screen.draw(f"{key}={scores[seat]}", plan.points, points, count)

    def _figure(self, screen: Screen, box: Box, seat: int, moment: Moment) -> None:
        name, computer = f"score-{seat}:figure", self._controller.view.match.players[seat].computer
        if not computer:
            screen.draw(name, box.square(0.72), Sprite(f"pin-{names.COLOURS[seat]}"))
            return
        screen.draw(f"{name}:disc", box.square(0.9), Patch((236, 208, 160), 99))
        number, before, latest = self._moods
        before = before if number == moment.beat.number else latest
        self._moods = moment.beat.number, before, moment.mood
        if moment.beat.delay and before != moment.mood:
            opponents.draw_changing(
                screen, name, box.square(0.98), computer, before, moment.mood, moment.beat.delay
            )
        else:
            opponents.draw(screen, name, box.square(0.98), computer, moment.mood)
