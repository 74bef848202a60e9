"""The settings screen."""

from functools import partial

from game.core.text.translation import LANGUAGES, tr
from game.screens.backup import erasing, exporting, importing, restoring, storage_warnings
from game.screens.common.context import Context
from game.screens.common.dialog import Dialog
from game.screens.common.widgets import Button
from game.screens.menus.forms import FormScene
from game.screens.settings import notifications
from game.storage.collection import SET_ASIDE
from game.storage.collections.device import UNDO
from game.storage.record_format import MOST_NAME_LETTERS
from game.ui import form
from game.ui.box import Box
from game.ui.looks import Patch, Sprite
from game.ui.screen import Screen
from game.ui.theme import DARK, LIGHT, Theme


def rename(context: Context, setting: str, name: str) -> None:
    context.change_settings(**{setting: name})


def _draw_felts(themes: tuple[Theme, ...], screen: Screen, name: str, box: Box) -> None:
    box = box.at_most(64, box.h)
    for theme, place in zip(themes, box.columns(len(themes), 1), strict=True):
        screen.draw(f"{name}:{theme.name}", place, Patch(theme.felt_centre, 6, sunken=True))
    screen.draw(f"{name}:pin", box.square(0.8), Sprite("pin-red"))


class SettingsScene(FormScene):
    def title(self) -> str:
        return tr("Settings")

    def buttons(self) -> list[Button]:
        return [Button("about", tr("About"), self._about), Button("done", tr("Done"), self.back, "primary")]

    def rows(self) -> list[form.Row]:
        services, settings = self.services, self.context.settings
        row = form.choices(settings.to_fields(), self._change)
        system, looks = tr("System"), []
        for game in services.profile.games:
            looks += services.screens_of(game).look_rows(settings.choices, self._change)
        themes = {
            "system": form.Tile(system, partial(_draw_felts, (LIGHT, DARK))),
            "light": form.Tile(tr("Light"), partial(_draw_felts, (LIGHT,))),
            "dark": form.Tile(tr("Dark"), partial(_draw_felts, (DARK,))),
        }
        paces = {"slow": tr("Slow"), "normal": tr("Normal"), "fast": tr("Fast"), "instant": tr("Instant")}
        return [
            form.field(
                "name",
                tr("Your name"),
                settings.name,
                partial(rename, self.context, "name"),
                MOST_NAME_LETTERS,
            ),
            form.field(
                "friend",
                tr("Your friend's name"),
                settings.friend_name,
                partial(rename, self.context, "friend_name"),
                MOST_NAME_LETTERS,
            ),
            row("language", tr("Language"), {"system": system, **LANGUAGES}),
            form.tiles(
                "theme", tr("Theme"), themes, settings.theme, partial(self._change, "theme"), height=58
            ),
            row("sound", tr("Sound"), {True: tr("On"), False: tr("Off")}),
            row("motion", tr("Motion"), {"system": system, "full": tr("Full"), "reduced": tr("Reduced")}),
            row("pace", tr("The computer's pace"), paces),
            row("fills", tr("Trails fill in the obvious"), {True: tr("On"), False: tr("Off")}),
            *looks,
            *notifications.rows(services),
            *self._data_rows(),
            form.buttons("window", tr("Window"), {"full-screen": (tr("Full screen"), self._full_screen)}),
        ]

    def _data_rows(self) -> list[form.Row]:
        services, store = self.services, self.services.profile.store
        files = {
            "export": (tr("Export all"), partial(exporting.export_everything, services)),
            "import": (tr("Import"), partial(importing.ask_for_file, services)),
        }
        if not store.is_empty(SET_ASIDE):
            files["set-aside"] = tr("Export set-aside"), partial(exporting.export_set_aside, services)
        removals = {"erase": (tr("Erase everything"), partial(erasing.ask, services))}
        if not store.is_empty(UNDO):
            removals["undo-import"] = tr("Undo import"), partial(restoring.ask_to_undo, services)
        rows = [
            form.buttons("data", tr("Matches, settings and statistics"), files),
            form.buttons("removals", tr("Remove from this device"), removals),
        ]
        if services.host.open_own_tab:
            move = {"own-tab": (tr("Open in a new tab"), partial(storage_warnings.move_to_own_tab, services))}
            note = tr("Inside this page, the browser forgets your saves.")
            rows.append(form.buttons("frame", tr("Keep your progress"), move, note))
        return rows

    def _change(self, name: str, value: object) -> None:
        self.context.change_settings(**{name: value})

    def _about(self) -> None:
        from game.screens.settings.about import About

        self.context.open(About(self.services))

    def _full_screen(self) -> None:
        if not self.services.host.toggle_full_screen():
            self.context.open(
                Dialog(self.context, tr("Full screen"), tr("This browser does not allow it here."))
            )
