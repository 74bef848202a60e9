"""The settings screen."""

from functools import partial

from game.core.words import LANGUAGES, tr
from game.screens import files
from game.screens.dialog import Dialog
from game.screens.forms import FormScene, choices
from game.screens.set_up import symbol_styles
from game.screens.widgets import Button
from game.storage.record_format import MOST_NAME_LETTERS
from game.storage.store import SET_ASIDE
from game.ui import form


class Preferences(FormScene):
    def title(self) -> str:
        return tr("Settings")

    def buttons(self) -> list[Button]:
        return [Button("done", tr("Done"), self.back, "primary")]

    def rows(self) -> list[form.Row]:
        context, settings = self.context, self.context.settings
        row, system = (
            choices(settings._replace(language=context.language), context.change_settings),
            tr("System"),
        )
        paces = {"slow": tr("Slow"), "normal": tr("Normal"), "fast": tr("Fast"), "instant": tr("Instant")}
        data = {
            "export": (tr("Export all"), partial(files.export_everything, context)),
            "import": (tr("Import"), partial(files.ask_for_file, context)),
        }
        if context.store.names(SET_ASIDE):
            data["set-aside"] = tr("Export set-aside"), partial(files.export_set_aside, context)
        return [
            form.field(
                "name", tr("Your name"), settings.name, partial(self._name, "name"), MOST_NAME_LETTERS
            ),
            form.field(
                "friend",
                tr("Your friend's name"),
                settings.friend_name,
                partial(self._name, "friend_name"),
                MOST_NAME_LETTERS,
            ),
            row("language", tr("Language"), LANGUAGES),
            row("theme", tr("Theme"), {"system": system, "light": tr("Light"), "dark": tr("Dark")}),
            row("sound", tr("Sound"), {True: tr("On"), False: tr("Off")}),
            row("motion", tr("Motion"), {"system": system, "full": tr("Full"), "reduced": tr("Reduced")}),
            row("pace", tr("The computer's pace"), paces),
            row("symbols", tr("Symbols"), symbol_styles()),
            form.buttons("data", tr("Matches, settings and statistics"), data),
            form.buttons("window", tr("Window"), {"full-screen": (tr("Full screen"), self._full_screen)}),
        ]

    def _name(self, field: str, name: str) -> None:
        self.context.change_settings(**{field: name[:MOST_NAME_LETTERS]})

    def _full_screen(self) -> None:
        if not self.context.host.toggle_full_screen():
            self.context.open(
                Dialog(self.context, tr("Full screen"), tr("This browser does not allow it here."))
            )
