"""Choosing the opponent and the rules of a match."""

from functools import partial
from typing import Any

from game.core.game import FRIEND, Game
from game.core.words import tr
from game.modes.match import from_settings
from game.play import names
from game.screens.forms import FormScene
from game.screens.preferences import rename
from game.screens.services import Services
from game.screens.widgets import Button
from game.storage.record_format import MOST_NAME_LETTERS
from game.ui import form
from game.ui.box import Box
from game.ui.looks import Sprite
from game.ui.screen import Screen


class SetUp(FormScene):
    def __init__(self, services: Services, game: Game) -> None:
        super().__init__(services)
        self.game, self.screens = game, services.screens_of(game)
        self.choices = {name: self.context.settings.choices[name] for name in game.options}
        self._opponent_option = f"{game.name}_opponent"

    def title(self) -> str:
        return tr("Set up {game}", game=self.game.title())

    def buttons(self) -> list[Button]:
        return [Button("start", tr("Start"), self._start, "primary")]

    def rows(self) -> list[form.Row]:
        row = form.choices(self.choices, self._change)
        # The second row is as tall for a friend as for the computer, so that nothing moves under the hand.
        if self.choices[self._opponent_option] == FRIEND:
            second = [self._names_row()]
        else:
            second = self.screens.own_secret_rows(self.choices, self._change)
        return [
            row(self._opponent_option, tr("Opponent"), names.opponents(), self._manner()),
            *second,
            *self.screens.set_up_rows(self.choices, self._change),
        ]

    def _names_row(self) -> form.Row:
        settings, seat = self.context.settings, self.game.set_up(self.choices).seat
        people = [
            ("name", tr("Your name"), settings.name, seat),
            ("friend_name", tr("Your friend's name"), settings.friend_name, 1 - seat),
        ]

        def control(screen: Screen, box: Box) -> None:
            for (setting, label, name, colour), place in zip(people, box.columns(2), strict=True):
                pin, field = place.cut_left(26, 2)
                screen.draw(f"{setting}:pin", pin.square(1.25), Sprite(f"pin-{names.COLOURS[colour]}"))
                edit = partial(rename, self.context, setting)
                screen.field(
                    setting, field, f"{label} ({names.colour(colour)})", name, edit, MOST_NAME_LETTERS
                )

        title = tr(
            "Names: you ({own}), your friend ({other})", own=names.colour(seat), other=names.colour(1 - seat)
        )
        return form.Row("names", title, control)

    def _manner(self) -> str:
        opponent = self.choices[self._opponent_option]
        if opponent == FRIEND:
            return tr("Two people on this device. You pass it only to hide.")
        return self.screens.manner(opponent)

    def _change(self, option: str, value: Any) -> None:
        self.choices[option] = value
        if option == self._opponent_option:
            self.context.say(self._manner())

    def _start(self) -> None:
        """Only a set-up against the computer becomes what Play starts."""
        settings, against_computer = self.context.settings, self.choices[self._opponent_option] != FRIEND
        changes = {
            name: value
            for name, value in self.choices.items()
            if value != settings.choices[name] and (against_computer or self.game.options[name].is_look)
        }
        self.context.change_settings(**changes)
        self.services.start(from_settings(self.game, settings.changed(self.choices), self.services.host))
