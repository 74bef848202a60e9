"""The first screen: today's Daily, and the games as small boards, each one press from play."""

from functools import partial
from typing import TYPE_CHECKING

from game.core.game import Game, opponent_option
from game.core.text.translation import tr
from game.play import names
from game.play.saved import SavedMatch
from game.screens.common import opponents, widgets
from game.screens.common.context import BaseScene
from game.screens.common.game_loading import cover_of
from game.screens.common.widgets import Button
from game.screens.menus import continue_buttons
from game.screens.title.daily_door import DailyDoor
from game.storage.collections.matches import Turn
from game.ui.box import GAP, TOUCH, Box
from game.ui.looks import Patch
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
        self._is_up = False

    def shown(self) -> None:
        profile, today = self.services.profile, self.services.host.today()
        self.left_off = [*filter(None, [profile.unseen_result()]), *profile.remote(), *profile.unfinished()]
        turns = {game: continue_buttons.turn_at(self.services, game) for game in profile.games}
        self._awaited = [game for game, turn in turns.items() if turn in (Turn.YOURS, Turn.REMATCH)]
        self._daily = DailyDoor(profile.store, today)
        self.job = self._daily.counting()
        self._asking = self._game_that_asks(today)

    def _game_that_asks(self, today: str) -> Game | None:
        """A match of an earlier day gives way to today's Daily, which is not for a child on a small board."""
        choices, games = self.context.settings.choices, self.services.profile.games
        left = sorted(self.left_off, key=lambda saved: saved.time, reverse=True)
        asking = (
            *self._awaited,
            *(saved.record.match.game for saved in left if saved.time >= today),
            *(game for game in games if game.traits(game.set_up(choices).rules).is_small),
            *(saved.record.match.game for saved in left if not self._daily.waits),
        )
        return next(iter(asking), None)

    def tick(self, elapsed: float) -> bool:
        """No job delays the first frame."""
        was_up, self._is_up = self._is_up, True
        return super().tick(elapsed) if was_up else self.job is not None

    def outdated(self) -> None:
        self.shown()

    def announce_update(self) -> None:
        if self.services.host.update:
            self.context.say(tr("A new version is ready."), shown=False)

    def back(self) -> None:
        """There is nothing behind the title."""

    def build(self, screen: Screen) -> None:
        area, games = screen.area.at_most(1080, 800), self.services.profile.games
        roomy = area.h > (480 if screen.wide else 600)
        top, area = area.cut_top(min(area.h * (0.21 if screen.wide else 0.14), 124) if roomy else TOUCH + 4)
        self._logo(screen, top, roomy)
        links, area = area.cut_bottom(TOUCH + 4 * roomy, 18 if roomy else GAP)
        if screen.wide:
            today, *cards = area.at_most(area.w, area.w / 3 + 130).columns(
                len(games) + 1, 28 if roomy else 12
            )
        else:
            area = area.at_most(area.w, area.w / 2 + 360)
            today, area = area.cut_top(min(max(area.h - area.w / 2 - 170, 104), 170), 20 if roomy else 14)
            cards = area.columns(len(games), 14 if roomy else GAP)
        screen.start = "" if self._asking else "daily" if self._daily.waits else "puzzles"
        self._daily.draw(screen, today, partial(self._open, "daily"), _style(screen, "daily", "chip"))
        for game, card in zip(games, cards, strict=True):
            self._card(screen, game, card)
        self._links(screen, links.at_most(660, links.h))
        corner = Box(top.x, top.y, TOUCH, TOUCH)
        screen.button(
            "settings", corner, "", partial(self._open, "settings"), "chip", "settings", tr("Settings")
        )
        widgets.mute_button(screen, self.context, corner.moved(top.w - TOUCH, 0))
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
        links = {"puzzles": tr("Puzzles"), "friend": tr("Friend"), "statistics": tr("Statistics")}
        for (name, text), place in zip(links.items(), box.columns(len(links), 6), strict=True):
            screen.button(name, place, text, partial(self._open, name), _style(screen, name, "chip"), name)
            if name == "friend" and self._awaited:
                edge, word = (
                    Box(place.x + 4, place.y - 8, place.w - 8, 18),
                    Text(tr("Your turn"), 12, CREAM, True),
                )
                screen.element("friend:mark", edge, "img", tr("A friend is waiting for you."))
                tag = edge.cut_left(min(word.width + 12, edge.w))[0]
                screen.draw("friend:turn", tag, Patch(ALARM, 9))
                screen.draw("friend:turn:text", tag, word)

    def _card(self, screen: Screen, game: Game, card: Box) -> None:
        """The board is part of the button below it, for a player who cannot read."""
        choices, height = self.context.settings.choices, TOUCH + 4 * (card.h > 280)
        lower, above = card.cut_bottom(height, 6)
        upper, board = above.cut_bottom(height, 6)
        text = tr("Play {game}", game=game.title())
        first = play = Button(f"play-{game.name}", text, partial(self.services.play, game), icon="play")
        if matches := [saved for saved in self.left_off if saved.record.match.game is game]:
            first = continue_buttons.button(self.services, matches)
        screen.start = first.name if game is self._asking else screen.start
        first._replace(style=_style(screen, first.name, "wood")).draw(screen, upper)
        screen.extend(first.name, above)
        if matches:
            lower, place = lower.cut_right(TOUCH + 4, 4)
            play._replace(style="chip", icon="").draw(screen, place)
        self._opponent_button(screen, game, lower)
        screen.element(f"{game.name}:pitch", board, "img", game.pitch(choices))
        if board.h > min(board.w + 18, 200):
            words, board = board.cut_bottom(min(max(board.h - board.w, 22), 44), 2)
            pitch = Text(game.pitch(choices), BODY if card.w > 240 else SMALL, screen.theme.text)
            screen.draw(f"{game.name}:pitch:text", words, pitch)
        cover_of(game, choices)(screen, game.name, board.square())

    def _opponent_button(self, screen: Screen, game: Game, box: Box) -> None:
        """It shows whom Play would face, and leads to the set-up."""
        name, computer = f"set-up-{game.name}", self.context.settings.choices[opponent_option(game)]
        label, ink = tr("Set up {game}", game=game.title()), screen.theme.text
        screen.button(name, box, "", partial(self._set_up, game), "chip", label=label)
        has_words = box.w > 2 * box.h
        face, words = box.at_most(150, box.h).inset(3, 0).cut_left(min(box.h, box.w - 6), 2)
        opponents.draw(screen, f"{name}:opponent", face, computer)
        screen.element(f"{name}:opponent", face, "img", f"{tr('Opponent')}: {names.animal(computer)}")
        if has_words:
            first, second = words.at_most(words.w, 38).cut_top(21, 0)
            screen.draw(f"{name}:name", first, Text(names.animal(computer), BODY, ink, bold=True))
            screen.draw(f"{name}:text", second, Text(tr("Set up"), SMALL - 1, ink))

    def _open(self, name: str) -> None:
        from game.screens.title.destinations import MENUS

        self.context.open(MENUS[name](self.services))

    def _update(self) -> None:
        from game.screens.backup.updating import update

        update(self.services)

    def _set_up(self, game: Game) -> None:
        from game.screens.set_up import SetUp

        self.context.open(SetUp(self.services, game))


def _style(screen: Screen, name: str, quiet: str) -> str:
    """Only one thing asks to be pressed."""
    return "primary" if name == screen.start else quiet
