"""Choosing a match: the opponent and the size on one screen, and the other rules behind More."""

from functools import partial

from game.core.game import FRIEND, Choices, Game, opponent_option
from game.core.text.translation import tr
from game.modes import rating, stakes
from game.modes.match import from_settings
from game.play import names
from game.screens.common import opponents, widgets
from game.screens.common.widgets import Button
from game.screens.menus import size_chooser
from game.screens.menus.forms import FormScene
from game.screens.services import Services
from game.screens.settings.settings import rename
from game.storage.collections import results
from game.storage.collections.settings import FOR_A_FRIEND, Settings
from game.storage.record_format import MOST_NAME_LETTERS
from game.ui import form
from game.ui.box import TOUCH, Box
from game.ui.looks import Sprite
from game.ui.screen import Screen
from game.ui.text import BODY, SMALL, Text

_DETAIL = 86  # As tall for a friend as for an animal, so that nothing moves under the hand.


class SetUp(FormScene):
    def __init__(self, services: Services, game: Game, opponent: str | None = None) -> None:
        super().__init__(services)
        self.game, self.screens = game, services.screens_of(game)
        settings = self.context.settings.with_a_friend() if opponent == FRIEND else self.context.settings
        self.choices = {name: settings.choices[name] for name in game.options}
        self.choices[opponent_option(game)] = opponent or self._opponent
        self._is_under_friend = opponent == FRIEND
        self._size = size_chooser.chooser_for(services, game, self.choices)
        self._shows_more = False
        self.outdated()
        self.job = rating.catching_up(services.profile, self.outdated)

    def outdated(self) -> None:
        self.trophies = opponents.Trophies(results.milestones(self.services.profile.store), self.game.name)
        self.context.changed = True

    @property
    def _opponent(self) -> str:
        return str(self.choices[opponent_option(self.game)])

    @property
    def depth(self) -> int:
        return 1 + self._shows_more

    def title(self) -> str:
        return tr("More choices") if self._shows_more else tr("Set up {game}", game=self.game.title())

    def buttons(self) -> list[Button]:
        buttons = [Button("start", tr("Start"), self._start, "primary", "play")]
        if self._is_under_friend and self.services.host.network:
            buttons.insert(0, Button("invite", tr("Invite"), self._invite))
        if not self._shows_more and self.rows():
            buttons.insert(0, Button("more", tr("More"), self._turn, icon="set-up"))
        return buttons

    def rows(self) -> list[form.Row]:
        own_secret = self.screens.own_secret_rows(self.choices, self._change)
        if self._opponent == FRIEND:
            own_secret = [row._replace(control=_draw_no_choice) for row in own_secret]
        return [*self.screens.set_up_rows(self.choices, self._change), *own_secret]

    def build(self, screen: Screen) -> None:
        screen.topic = self._shows_more
        if self._shows_more:
            super().build(screen)
            return
        body = widgets.title_bar(screen, self, self.title())
        panel, row = widgets.card_and_foot(body, *((900, 480) if screen.wide else (480, 600)))
        room = panel.columns(2)[0] if form.is_low(panel) else panel
        size = [self._size.presets_row(room)] if self._size else []
        usual = [*size, *self.screens.usual_rows(self.choices, self._change)]
        form.draw_stretched(screen, panel, self._opponent_row(), usual)
        widgets.foot(screen, row, self.buttons())

    def _turn(self) -> None:
        self._shows_more, self.page = not self._shows_more, 0
        self.context.controls.release_focus()
        self.context.say(self.title(), shown=False)

    def _opponent_row(self) -> form.Row:
        option = opponent_option(self.game)
        at_stake = stakes.against_the_computer(self.game.traits(self.game.set_up(self.choices).rules))
        tiles = opponents.tiles(self.trophies, self._opponent, at_stake.toward)
        tiles |= {FRIEND: form.Tile(tr("Friend"), _draw_friends)}
        row = form.tiles(option, tr("Opponent"), tiles, self._opponent, partial(self._change, option))

        def control(screen: Screen, box: Box) -> None:
            is_roomy = box.w > 700
            detail, faces = box.cut_bottom(_DETAIL - 3 - 14 * is_roomy, 3 + 3 * is_roomy)
            row.control(screen, faces)
            description, rest = detail.columns(2, 20) if is_roomy else detail.cut_top(31, 0)
            manner = Text(self._manner(), BODY + 1 if is_roomy else SMALL - 1, bold=True, align=0)
            screen.text("manner", description.inset(2, 0), manner)
            if self._opponent == FRIEND:
                self._draw_names(screen, rest.middle(rest.w, TOUCH))
            elif at_stake.toward == results.STATISTICS:
                screen.text("stakes", rest.inset(2, 0), Text(at_stake.words, SMALL, align=0))
            else:
                opponents.draw_goals(screen, rest, self.trophies.of(self._opponent, at_stake.toward))

        return row._replace(control=control, control_height=_DETAIL + 84)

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
        description = self.screens.opponent_description(self._opponent, self.choices)
        return f"{names.strength(self._opponent)}. {description}"

    def _change(self, option: str, value: object) -> None:
        self.choices[option] = value
        if option == opponent_option(self.game):
            self.context.say(self._manner())

    def back(self) -> None:
        """Under Friend the rules stay, as the names do, for the buttons there."""
        if self._shows_more:
            self._turn()
            return
        if self._is_under_friend and self._opponent == FRIEND:
            self.context.change_settings(**self._changes())
        super().back()

    def _start(self) -> None:
        keep = partial(self.context.change_settings, **self._changes())
        self.services.start(from_settings(self.game, self._chosen, self.services.host), keep)

    def _invite(self) -> None:
        self.context.change_settings(**self._changes(FRIEND))
        self.services.invite(self.game, self._chosen)

    @property
    def _chosen(self) -> Settings:
        return self.context.settings.changed(self.choices)

    def _changes(self, opponent: str = "") -> Choices:
        """The rules for a friend are kept apart from those that Play starts."""
        chosen = self.choices
        if (opponent or self._opponent) == FRIEND:
            chosen = {
                name if option.is_look else FOR_A_FRIEND + name: chosen[name]
                for name, option in self.game.options.items()
                if name != opponent_option(self.game)
            }
        return {
            name: value for name, value in chosen.items() if value != self.context.settings.choices.get(name)
        }


def _draw_no_choice(screen: Screen, box: Box) -> None:
    screen.text("no-choice", box.inset(2, 0), Text(tr("With a friend, both hide on the screen."), align=0))


def _draw_friends(screen: Screen, name: str, box: Box) -> None:
    pin = box.square(0.72)
    for colour, way in zip(names.COLOURS, (-1, 1), strict=True):
        screen.draw(
            f"{name}:{colour}", pin.moved(way * pin.w * 0.24, way * pin.w * 0.16), Sprite(f"pin-{colour}")
        )
