"""The one door to friends: who they are and what waits, three ways to begin, and a field for any code."""

from functools import partial

from game.core.game import FRIEND, Game, opponent_option
from game.core.jobs import Job
from game.core.text.translation import tr
from game.modes import friends
from game.modes.match import from_settings
from game.screens.common import widgets
from game.screens.common.widgets import Paged
from game.screens.friends import people, table_picture
from game.screens.friends.happenings import YOURS
from game.screens.friends.history import BETWEEN, ROW
from game.screens.menus.forms import CodeEntry
from game.screens.services import Services
from game.screens.set_up import SetUp
from game.screens.settings.relays import relays_button
from game.ui import form
from game.ui.box import GAP, TOUCH, Box
from game.ui.screen import Screen
from game.ui.text import BODY, SMALL, Text


class FriendDoor(Paged):
    lists_tables = True

    def __init__(self, services: Services) -> None:
        super().__init__(services.context)
        self.services, self._entry = services, CodeEntry(services.open_code)
        self.job = self._catch_up()

    def shown(self) -> None:
        self._chairs = people.chairs(self.services)

    def outdated(self) -> None:
        self.shown()

    def _catch_up(self) -> Job[None]:
        yield from friends.catching_up(self.services.profile)
        self.shown()

    def build(self, screen: Screen) -> None:
        tool = relays_button(self.services) if self.services.host.network else None
        body = widgets.title_bar(screen, self, tr("Play a friend"), tool=tool)
        ways = [*self._ways(), self._entry.row()]
        if screen.wide:
            is_low = body.h < form.height([ways])
            body = body.at_most(1060, form.height([ways]) + (4 if body.h < 480 else 70))
            panel, listed = body.cut_right(min(body.w * 0.5, 460), 2 * GAP if body.w > 600 else GAP)
            if is_low:
                field, listed = listed.cut_bottom(TOUCH + 20, 2)
        else:
            is_low, body = False, body.at_most(440, 720)
            panel, listed = body.cut_bottom(form.height([ways]) - (24 if body.h < 560 else 0), 10)
        self._draw_people(screen, listed)
        form.draw_page(screen, [ways[:-1] if is_low else ways], panel)
        if is_low:
            title, field = field.cut_top(20, 0)
            screen.text(
                "letters:title", title, Text(ways[-1].title, SMALL + 1, screen.theme.text, True, 0, 0)
            )
            self._entry.draw(screen, field)
        is_awaited = not self.page and self._chairs and self._chairs[0].waits_for == YOURS
        first = f"{'invite' if tool else 'here'}-{self.services.profile.games[0].name}"
        screen.start = "person0" if is_awaited else first

    def _draw_people(self, screen: Screen, box: Box) -> None:
        if not self._chairs:
            words, picture = box.at_most(box.w, min(box.w * 0.42, table_picture.MOST_HEIGHT) + 50).cut_bottom(
                40, 6
            )
            line = tr("The friends you play will be here, each with your score.")
            screen.text("nobody", words.inset(12, 0), Text(line, BODY - 1, screen.theme.text, rise=0))
            table_picture.draw(screen, picture)
            return
        if len(self._chairs) > box.room_for(ROW, BETWEEN):
            turning, box = box.cut_bottom(TOUCH, 2)
        shown, pager = self.page_of(self._chairs, box.room_for(ROW, BETWEEN))
        for index, chair in enumerate(shown):
            place, box = box.cut_top(ROW, BETWEEN)
            people.draw_chair(self.services, screen, f"person{index}", place, chair)
        if pager.pages > 1:
            widgets.foot(screen, turning, [], pager)
        elif box.h >= table_picture.LEAST_HEIGHT + 2 * GAP:
            table_picture.draw(screen, box.inset(0, GAP))

    def _ways(self) -> list[form.Row]:
        services = self.services
        invitations = {
            f"invite-{game.name}": (tr("Invite to {game}", game=game.title()), partial(self._invite, game))
            for game in services.profile.games
        }
        now = [form.buttons("now", tr("Now, on two devices"), invitations)] if services.host.network else []
        later = {"challenge": (tr("Challenge a friend"), services.challenge)}
        return [
            form.Row("here", tr("Here, on this device"), self._draw_here),
            *now,
            form.buttons("later", tr("Later, by a message"), later),
        ]

    def _draw_here(self, screen: Screen, box: Box) -> None:
        games = self.services.profile.games
        for game, place in zip(games, box.columns(len(games), 6), strict=True):
            rules, play = place.cut_right(TOUCH, 2)
            title, here, set_up = game.title(), partial(self._play_here, game), partial(self._set_up, game)
            screen.button(
                f"here-{game.name}", play, title, here, "dark", label=f"{tr('Play on this device')}: {title}"
            )
            screen.button(
                f"set-up-{game.name}",
                rules,
                "",
                set_up,
                "dark",
                "set-up",
                f"{tr('Names and rules')}: {title}",
            )

    def _invite(self, game: Game) -> None:
        self.services.invite(game, self.context.settings.with_a_friend())

    def _play_here(self, game: Game) -> None:
        settings = self.context.settings.with_a_friend().changed({opponent_option(game): FRIEND})
        self.services.start(from_settings(game, settings, self.services.host))

    def _set_up(self, game: Game) -> None:
        self.context.open(SetUp(self.services, game, FRIEND))
