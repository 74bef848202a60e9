"""Choosing the size of a board: a picture for each preset, and behind those any other size."""

from game.core.game import COMPUTERS, FRIEND, Game, opponent_option, size_option
from game.core.text.translation import tr
from game.screens.common.widgets import Button
from game.screens.game_screens import Sizes
from game.screens.menus.forms import FormScene
from game.screens.services import Services
from game.ui import form
from game.ui.box import Box
from game.ui.looks import Patch, Sprite
from game.ui.screen import Action, Screen
from game.ui.text import SMALL, Text
from game.ui.theme import ALARM, CREAM

_CUSTOM = "custom"
_AROUND_THE_PICTURE = 110  # Its title, the padding and the button below.


class SizeChooser:
    """It changes the choices that it is given."""

    def __init__(self, services: Services, game: Game, sizes: Sizes, choices: dict[str, object]) -> None:
        self.services, self.game, self.sizes, self._choices = services, game, sizes, choices
        self._before_junior = {name: game.options[name].default for name in sizes.junior_choices}

    @property
    def key(self) -> str:
        return str(self._choices[size_option(self.game)])

    def choose(self, key: str) -> None:
        self._choices[size_option(self.game)] = key
        self.services.context.say(f"{self._label(key)}. {self.sizes.summary(key)}")

    def _choose_preset(self, key: str) -> None:
        choices, junior, opponent = self._choices, self.sizes.junior, opponent_option(self.game)
        if key == junior:
            if self.key != junior:
                self._before_junior = {name: choices[name] for name in self.sizes.junior_choices}
            choices.update(self.sizes.junior_choices)
            choices[opponent] = FRIEND if choices[opponent] == FRIEND else COMPUTERS[0]
        elif self.key == junior:
            choices.update(self._before_junior)
        self.choose(key)

    def presets_row(self, room: Box, then: Action = lambda: None) -> form.Row:
        """`then` follows the press on any tile."""
        sizes, key = self.sizes, self.key

        def press(name: str) -> None:
            then()
            if name == _CUSTOM:
                self.services.context.open(CustomSize(self))
            else:
                self._choose_preset(keys[name])

        keys = {each or "standard": each for each in sizes.presets}
        tiles = {name: self._tile(each) for name, each in keys.items()}
        chosen = next((name for name, each in keys.items() if each == key), _CUSTOM)
        tiles[_CUSTOM] = form.Tile(tr("Custom"), sizes.picture(key) if chosen == _CUSTOM else _draw_dials)
        title, lines = f"{tr('Size')}: {sizes.measures(key)}", 1 if len(tiles) < 6 or room.w >= 700 else 2
        return form.tiles(
            size_option(self.game), title, tiles, chosen, press, height=52 + 9 * lines, lines=lines
        )

    def beside(self, row: form.Row) -> form.Row:
        """The row with one more tile, which shows the size and leads to the others."""
        name, key, context = size_option(self.game), self.key, self.services.context
        text = self.game.size_name(key) if key in self.sizes.presets else tr("Custom")
        label = f"{self.game.title()}, {tr('Size')}: {self._label(key)}"
        tile = form.Tile(text, self.sizes.picture(key), label)
        aside = form.tiles(name, tr("Size"), {"other": tile}, None, lambda _: context.open(PresetSize(self)))
        return row._replace(aside=aside._replace(control_height=row.control_height))

    def _tile(self, key: str) -> form.Tile:
        return form.Tile(self.game.size_name(key), self.sizes.picture(key), self._label(key))

    def _label(self, key: str) -> str:
        return ": ".join(dict.fromkeys((self.game.size_name(key), self.sizes.measures(key))))


def chooser_for(services: Services, game: Game, choices: dict[str, object]) -> SizeChooser | None:
    sizes = services.screens_of(game).sizes()
    return SizeChooser(services, game, sizes, choices) if sizes else None


class _SizeForm(FormScene):
    def __init__(self, chooser: SizeChooser) -> None:
        super().__init__(chooser.services)
        self.chooser = chooser

    def buttons(self) -> list[Button]:
        return [Button("done", tr("Done"), self.back, "primary")]


class PresetSize(_SizeForm):
    def title(self) -> str:
        return f"{self.chooser.game.title()}: {tr('Size')}"

    def rows(self) -> list[form.Row]:
        return [self.chooser.presets_row(self.room.at_most(480, self.room.h), self.back)]


class CustomSize(_SizeForm):
    def title(self) -> str:
        return tr("Your own size")

    def rows(self) -> list[form.Row]:
        sizes, key = self.chooser.sizes, self.chooser.key
        dials = sizes.dials(key, self.chooser.choose)
        above = 0 if self.room.w > self.room.h else sum(dial.height + 5 for dial in dials)
        height = min(self.room.h - above - _AROUND_THE_PICTURE, 250)
        return [form.Row("size", sizes.measures(key), self._draw_picture, control_height=height), *dials]

    def _draw_picture(self, screen: Screen, box: Box) -> None:
        sizes, key, context = self.chooser.sizes, self.chooser.key, self.context
        words, picture = box.cut_bottom(48, 2)
        screen.draw("size:felt", picture, Patch((70, 40, 18, 240), 12))
        with screen.still():
            sizes.picture(key)(screen, "size:picture", picture.inset(10))
        note = Text(context.news, SMALL, ALARM, True) if context.refused else Text(sizes.summary(key), SMALL)
        screen.text("size:summary", words, note)


def _draw_dials(screen: Screen, name: str, box: Box) -> None:
    screen.draw(name, box.square(0.9), Sprite("icon-set-up", CREAM))
