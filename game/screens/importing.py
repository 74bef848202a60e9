"""Import, as the player meets it."""

from game.core.phrases import Refusal
from game.core.words import plain, tr, translated
from game.screens.context import Context
from game.screens.dialog import Dialog
from game.screens.forms import FormScene
from game.screens.result import Result
from game.screens.services import Services
from game.screens.widgets import Button
from game.storage import transfer
from game.ui import form

_LONGEST_PATH = 1000


def ask_for_file(services: Services) -> None:
    if not services.host.pick_file():
        services.context.open(PathEntry(services))


def open_file(services: Services, data: bytes) -> None:
    try:
        found = transfer.read(data, services.profile)
    except Refusal as reason:
        _refuse(services.context, translated(reason))
        return
    if isinstance(found, transfer.Everything):
        _offer(services, found)
    elif found.record.match.over:
        services.profile.saves.add_past([found])
        services.context.home(Result(services, found))
    else:
        services.start(found)


def _refuse(context: Context, reason: str) -> None:
    context.open(Dialog(context, tr("Not imported"), f"{plain(reason)}\n{tr('Nothing was changed.')}"))


def _offer(services: Services, everything: transfer.Everything) -> None:
    context, saves = services.context, services.profile.saves

    def take_in() -> None:
        transfer.take_in(everything, services.profile)
        context.reload_settings()
        context.home(Dialog(context, tr("Import"), tr("Everything in the file was imported.")))

    taken = {saves.slot_of(saved) for saved in saves.unfinished()}
    text = tr(
        "The file's statistics and past matches ({past}) are added to yours. Its settings replace yours. "
        "Unfinished matches that it replaces: {replaced}.",
        past=len(everything.past),
        replaced=sum(saves.slot_of(saved) in taken for saved in everything.unfinished),
    )
    buttons = [
        Button("confirm", tr("Import"), take_in, "primary"),
        Button("cancel", tr("Cancel"), context.close),
    ]
    context.open(Dialog(context, tr("Import"), text, buttons))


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
            _refuse(self.context, str(error.strerror or error))
        else:
            open_file(self.services, data)
