"""Choosing the opponent and the rules of a match."""

from functools import partial
from typing import Any

from game.core.game import FRIEND, Game, opponent_option
from game.core.words import tr
from game.modes import rating
from game.modes.match import from_settings
from game.play import names
from game.screens import ladder, sizes
from game.screens.forms import FormScene
from game.screens.preferences import rename
from game.screens.services import Services
from game.screens.widgets import Button
from game.storage.collections import results
from game.storage.collections.settings import Settings
from game.storage.record_format import MOST_NAME_LETTERS
from game.ui import form
from game.ui.box import TOUCH, Box
from game.ui.looks import Sprite
from game.ui.screen import Screen
from game.ui.text import SMALL, Text

_DETAIL = 86  # As tall for a friend as for an animal, so that nothing moves under the hand.


class SetUp(FormScene):
    def __init__(self, services: Services, game: Game, opponent: str | None = None) -> None:
        super().__init__(services)
        self.game, self.screens = game, services.screens_of(game)
        self.choices = {name: self.context.settings.choices[name] for name in game.options}
        self.choices[opponent_option(game)] = opponent or self._opponent
        self._offers_invitation = opponent == FRIEND and bool(services.host.network)
        self._size = sizes.chooser_for(services, game, self.choices)
        self.outdated()
        self.job = rating.catching_up(services.profile, self.outdated)

    def outdated(self) -> None:
        self.medals = ladder.medals_of(results.milestones(self.services.profile.store), self.game.name)
        self.context.changed = True

    @property
    def _opponent(self) -> str:
        return str(self.choices[opponent_option(self.game)])

    def title(self) -> str:
        return tr("Set up {game}", game=self.game.title())

    def buttons(self) -> list[Button]:
        start = Button("start", tr("Start"), self._start, "primary")
        if self._offers_invitation:
            return [Button("invite", tr("Invite"), self._invite), start]
        return [start]

    def rows(self) -> list[form.Row]:
        own_secret = self.screens.own_secret_rows(self.choices, self._change)
        if self._opponent == FRIEND:
            own_secret = [row._replace(control=_draw_no_choice) for row in own_secret]
        size = [self._size.presets_row(self.room)] if self._size else []
        rules = self.screens.set_up_rows(self.choices, self._change)
        return [self._opponent_row(), *size, *rules, *own_secret]

    def _opponent_row(self) -> form.Row:
        option = opponent_option(self.game)
        tiles = ladder.tiles(self.medals, self._opponent) | {FRIEND: form.Tile(tr("Friend"), _draw_friends)}
        row = form.tiles(option, tr("Opponent"), tiles, self._opponent, partial(self._change, option))

        def control(screen: Screen, box: Box) -> None:
            detail, faces = box.cut_bottom(_DETAIL - 3, 3)
            row.control(screen, faces)
            manner, rest = detail.cut_top(31, 0)
            screen.text("manner", manner.inset(2, 0), Text(self._manner(), SMALL - 1, bold=True, align=0))
            if self._opponent == FRIEND:
                self._draw_names(screen, rest.middle(rest.w, TOUCH))
            else:
                ladder.draw_goals(screen, rest, self.medals[self._opponent])

        return row._replace(
            control=control,
            control_height=_DETAIL
            + (70 if self.room.h < 290 else 116 if self.room.w > 700 and self.room.h > 440 else 92),
        )

    def _draw_names(self, screen: Screen, box: Box) -> None:
        settings, seat = self.context.settings, self.game.set_up(self.choices).seat
        people = [
            ("name", tr("Your name"), settings.name, seat),
            ("friend_name", tr("Your friend's name"), settings.friend_name, 1 - seat),
        ]
        for (setting, label, name, colour), place in zip(people, box.columns(2), strict=True):
            pin, field = place.cut_left(26, 2)
            screen.draw(f"{setting}:pin", pin.square(1.25), Sprite(f"pin-{names.COLOURS[colour]}"))
            edit = partial(rename, self.context, setting)
            screen.field(setting, field, f"{label} ({names.colour(colour)})", name, edit, MOST_NAME_LETTERS)

    def _manner(self) -> str:
        if self._opponent == FRIEND:
            return tr("Two people on this device. Your name, and your friend's:")
        return f"{names.strength(self._opponent)}. {self.screens.manner(self._opponent, self.choices)}"

    def _change(self, option: str, value: Any) -> None:
        self.choices[option] = value
        if option == opponent_option(self.game):
            self.context.say(self._manner())

    def _start(self) -> None:
        self.services.start(from_settings(self.game, self._chosen(), self.services.host))

    def _invite(self) -> None:
        self.services.invite(self.game, self._chosen())

    def _chosen(self) -> Settings:
        """Only a set-up against the computer becomes what Play starts."""
        settings = self.context.settings
        changes = {
            name: value
            for name, value in self.choices.items()
            if value != settings.choices[name]
            and (self._opponent != FRIEND or self.game.options[name].is_look)
        }
        self.context.change_settings(**changes)
        return settings.changed(self.choices)


def _draw_no_choice(screen: Screen, box: Box) -> None:
    screen.text("no-choice", box.inset(2, 0), Text(tr("With a friend, both hide on the screen."), align=0))


def _draw_friends(screen: Screen, name: str, box: Box) -> None:
    pin = box.square(0.72)
    for colour, way in zip(names.COLOURS, (-1, 1), strict=True):
        screen.draw(
            f"{name}:{colour}", pin.moved(way * pin.w * 0.24, way * pin.w * 0.16), Sprite(f"pin-{colour}")
        )
