"""The first screen: the games as small boards, each one press from play."""

from functools import partial
from typing import TYPE_CHECKING

from game.core.game import Game, opponent_option
from game.core.jobs import Job
from game.core.text.translation import tr
from game.modes import streaks
from game.play import names
from game.play.saved import SavedMatch
from game.screens.common import opponents, widgets
from game.screens.common.context import BaseScene
from game.screens.common.game_loading import cover_of
from game.screens.common.widgets import Button
from game.screens.menus import continue_buttons
from game.storage.collections import days
from game.storage.collections.matches import Turn
from game.ui.box import GAP, TOUCH, Box
from game.ui.looks import Patch, Slab, Sprite
from game.ui.screen import Screen
from game.ui.text import BODY, SMALL, Text
from game.ui.theme import ALARM, CREAM

if TYPE_CHECKING:
    from game.screens.services import Services


class Title(BaseScene):
    lists_tables = True

    def __init__(self, services: "Services") -> None:
        super().__init__(services.context)
        self.services = services
        self.left_off: list[SavedMatch] = []
        self._streak, self._is_up = 0, False

    def shown(self) -> None:
        profile = self.services.profile
        self.left_off = [*filter(None, [profile.unseen_result()]), *profile.remote(), *profile.unfinished()]
        turns = (continue_buttons.turn_at(self.services, game) for game in profile.games)
        self._is_awaited = any(turn in (Turn.YOURS, Turn.REMATCH) for turn in turns)
        today = self.services.host.today()
        scores = (profile.store.get(days.DAYS, days.name_of(game.name, today)) for game in profile.games)
        self._daily_waits = not all(scores)
        if profile.store.is_empty(days.DAYS):
            self.job, self._streak = None, 0
        else:
            self.job = self._count_streak(today)

    def tick(self, elapsed: float) -> bool:
        """The streak may take years of scores to count, so the first frame does not wait for it."""
        was_up, self._is_up = self._is_up, True
        return super().tick(elapsed) if was_up else self.job is not None

    def _count_streak(self, today: str) -> Job[None]:
        streak = 0
        for scores in (yield from days.loading(self.services.profile.store)).values():
            streak = max(streak, streaks.now_and_best(scores, today)[0])
            yield
        self._streak = streak

    def outdated(self) -> None:
        self.shown()

    def announce_update(self) -> None:
        if self.services.host.update:
            self.context.say(tr("A new version is ready."), shown=False)

    def back(self) -> None:
        """There is nothing behind the title."""

    def build(self, screen: Screen) -> None:
        area = screen.area.at_most(940, 800)
        roomy = area.h > (480 if screen.wide else 600)
        top, area = area.cut_top(min(area.h * (0.21 if screen.wide else 0.14), 124) if roomy else TOUCH + 4)
        self._logo(screen, top, roomy)
        links, area = area.cut_bottom(TOUCH + 4 if screen.wide else 2 * TOUCH + 12, 16 if roomy else 12)
        area = area.at_most(max(2.3 * area.h - 150, 780) if roomy else area.w, area.h)
        games = self.services.profile.games
        cards = area.columns(len(games), 28 if roomy else 12) if screen.wide else area.rows(len(games), 14)
        ways_back = {game.name: self._way_back(game) for game in games}
        for game, card in zip(games, cards, strict=True):
            self._card(screen, game, card, ways_back[game.name])
        self._links(screen, links.at_most(880, links.h))
        corner = Box(top.x, top.y, TOUCH, TOUCH)
        screen.button(
            "settings", corner, "", partial(self._open, "settings"), "chip", "settings", tr("Settings")
        )
        widgets.mute_button(screen, self.context, corner.moved(top.w - TOUCH, 0))
        first = ways_back[self.left_off[0].record.match.game.name] if self.left_off else None
        screen.start = first.name if first else f"play-{games[0].name}"
        news = tr("A new version is ready.") if self.services.host.update else ""
        screen.intro = f"Pegs & Pins {news}".strip()

    def _logo(self, screen: Screen, box: Box, roomy: bool) -> None:
        box, theme = box.inset(TOUCH + GAP, 0), screen.theme
        screen.element("heading", box, "heading", "Pegs & Pins")
        if self.services.host.update:
            self._offer_update(screen, box)
            return
        if roomy:
            line, box = box.cut_bottom(26, 0)
            motto = Text(tr("Two games of pure deduction"), BODY, theme.soft_text, rise=0)
            screen.text("motto", line.inset(-TOUCH, 0), motto)
        widgets.logo(screen, box)

    def _offer_update(self, screen: Screen, box: Box) -> None:
        """It takes the logo's room, so that its coming moves no button from under the hand."""
        place, above = box.cut_bottom(TOUCH + 4, 2)
        if above.h > 36:
            widgets.logo(screen, above)
        text, news = tr("Update"), tr("A new version is ready.")
        screen.button(
            "update", place.at_most(260, place.h), text, self._update, label=f"{text}: {news}", detail=news
        )

    def _links(self, screen: Screen, box: Box) -> None:
        """Ways to play come first, and on a phone have a row of their own."""
        playing = {"puzzles": tr("Puzzles"), "daily": tr("Daily"), "friend": tr("Friend")}
        others = {"learn": tr("Learn"), "statistics": tr("Statistics")}
        lines = [playing | others] if screen.wide else [playing, others]
        for line, row in zip(lines, box.rows(len(lines), 6), strict=True):
            for (name, text), place in zip(line.items(), row.columns(len(line), 6), strict=True):
                screen.button(name, place, text, partial(self._open, name), "chip", name)
                if name == "daily":
                    self._daily_marks(screen, place)
                elif name == "friend" and self._is_awaited:
                    screen.element("friend:mark", _top_edge(place), "img", tr("A friend is waiting for you."))
                    _draw_tag(screen, "friend:turn", _top_edge(place).moved(0, -3), tr("Your turn"))

    def _daily_marks(self, screen: Screen, button: Box) -> None:
        edge = _top_edge(button)
        said = (
            tr("A daily puzzle waits for you today.")
            if self._daily_waits
            else tr("Today's puzzles are played.")
        )
        streak = f" {tr('Streak')}: {self._streak}." if self._streak else ""
        screen.element("daily:marks", edge, "img", said + streak)
        if self._daily_waits:
            _draw_tag(screen, "daily:today", edge, tr("New"))
        else:
            screen.draw("daily:today", edge.cut_left(18)[0], Patch((14, 104, 66), 9))
            screen.draw("daily:today:tick", edge.cut_left(18)[0].inset(2), Sprite("icon-tick", CREAM))
        if self._streak:
            count = Text(str(self._streak), 13, bold=True)
            tag = edge.cut_right(count.width + 26)[0]
            flame, number = tag.inset(3, 0).cut_left(14, 0)
            screen.draw("daily:streak", tag, Slab("paper", 9, 2))
            screen.draw("daily:streak:flame", flame.square(), Sprite("flame"))
            screen.draw("daily:streak:text", number, count)

    def _way_back(self, game: Game) -> Button | None:
        matches = [saved for saved in self.left_off if saved.record.match.game is game]
        return continue_buttons.button(self.services, matches) if matches else None

    def _card(self, screen: Screen, game: Game, card: Box, way_back: Button | None) -> None:
        name, choices = game.title(), self.context.settings.choices
        play = partial(self.services.play, game)
        buttons = [Button(f"play-{game.name}", tr("Play {game}", game=name), play, "primary")]
        if way_back:
            buttons = [way_back, buttons[0]._replace(style="wood")]
        pitch = Text(game.pitch(choices), BODY if card.w > 320 else SMALL + 1, screen.theme.text)

        if card.h > 0.75 * card.w and card.h > 280:
            row, card = card.cut_bottom(52, 4)
            words, board = card.cut_bottom(28, 10)
            board = board.square()
            places = row.at_most(420 if way_back else max(board.w, 290), row.h).columns(len(buttons) + 1)
        else:
            side = min(card.h, card.w * 0.53, card.w - 140)
            board, column = card.at_most(side + 232, max(side, 190)).cut_left(side, 12)
            board, needed = board.square(), min((len(buttons) + 1) * (TOUCH + GAP + 2) - GAP, column.h)
            stack, words = column.at_most(column.w, needed + 48).cut_bottom(needed, 4)
            places = stack.rows(len(buttons) + 1)
        for button, box in zip(buttons, places, strict=False):
            button.draw(screen, box)
        self._opponent_button(screen, game, places[-1])
        if words.h >= 28:
            screen.text(f"{game.name}:pitch", words, pitch)
        cover_of(game, choices)(screen, game.name, board)

    def _opponent_button(self, screen: Screen, game: Game, box: Box) -> None:
        """It shows whom Play would face, and leads to the set-up."""
        name, computer = f"set-up-{game.name}", self.context.settings.choices[opponent_option(game)]
        label = tr("Set up {game}", game=game.title())
        screen.button(name, box, "", partial(self._set_up, game), "chip", label=label)
        face, words = box.at_most(150, box.h).inset(3, 0).cut_left(min(box.h, box.w * 0.36), 2)
        opponents.draw(screen, f"{name}:opponent", face, computer)
        screen.element(f"{name}:opponent", face, "img", f"{tr('Opponent')}: {names.animal(computer)}")
        first, second = words.at_most(words.w, 38).cut_top(21, 0)
        screen.draw(f"{name}:name", first, Text(names.animal(computer), BODY, screen.theme.text, bold=True))
        screen.draw(f"{name}:text", second, Text(tr("Set up"), SMALL - 1, screen.theme.text))

    def _open(self, name: str) -> None:
        from game.screens.title.destinations import MENUS

        self.context.open(MENUS[name](self.services))

    def _update(self) -> None:
        from game.screens.backup.updating import update

        update(self.services)

    def _set_up(self, game: Game) -> None:
        from game.screens.set_up import SetUp

        self.context.open(SetUp(self.services, game))


def _top_edge(button: Box) -> Box:
    return Box(button.x + 4, button.y - 8, button.w - 8, 18)


def _draw_tag(screen: Screen, name: str, edge: Box, text: str) -> None:
    word = Text(text, 12, CREAM, bold=True)
    tag = edge.cut_left(min(word.width + 12, edge.w))[0]
    screen.draw(name, tag, Patch(ALARM, 9))
    screen.draw(f"{name}:text", tag, word)
