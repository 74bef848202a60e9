"""Import, as the player meets it: getting a file, and finding out what it holds."""

from functools import partial

from game.core.phrases import Refusal
from game.core.thinking import Meter, Thinking
from game.core.words import tr, translated
from game.screens import import_report, importing_everything, importing_match, working
from game.screens.forms import FormScene
from game.screens.services import Services
from game.screens.widgets import Button
from game.storage import imports
from game.ui import form
from game.ui.screen import Action

_LONGEST_PATH = 1000


def ask_for_file(services: Services) -> None:
    if not services.host.pick_file():
        services.context.open(PathEntry(services))


def open_file(services: Services, data: bytes) -> None:
    def checking(meter: Meter) -> Thinking[Action]:
        try:
            found = yield from imports.reading(data, services.profile, meter)
        except Refusal as reason:
            return partial(import_report.refuse, services.context, translated(reason))
        if isinstance(found, imports.Everything):
            return (yield from importing_everything.offering(services, found, None, meter))
        if found.record.match.over:
            return (yield from importing_match.filing(services, found, None, meter))
        return partial(importing_match.go_on_with, services, found)

    working.begin(services.context, tr("Import"), tr("Checking the file…"), checking)


class PathEntry(FormScene):
    """For a host that has no file picker."""

    path = ""

    def title(self) -> str:
        return tr("Import")

    def rows(self) -> list[form.Row]:
        note = tr("Type or paste its path, or drop the file on this window.")
        return [form.field("path", tr("File"), self.path, self._edit, _LONGEST_PATH, note)]

    def buttons(self) -> list[Button]:
        return [Button("open", tr("Open"), self._open, "wood")]

    def key(self, key: str) -> bool:
        if used := key == "Enter" and self.context.controls.focus == "path":
            self._open()
        return used

    def _edit(self, path: str) -> None:
        self.path = path

    def _open(self) -> None:
        try:
            data = self.services.host.read_file(self.path)
        except OSError as error:
            import_report.refuse(self.context, str(error.strerror or error))
        else:
            open_file(self.services, data)
