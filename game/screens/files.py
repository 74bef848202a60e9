"""Export and import, as the player meets them."""

from functools import partial

from game.core.phrases import Refusal
from game.core.words import tr, translated
from game.profile.sitting import Sitting
from game.screens import routes
from game.screens.context import Context
from game.screens.dialog import Dialog
from game.screens.forms import FormScene
from game.screens.widgets import Button
from game.storage import transfer
from game.ui import form
from game.ui.letters import plain

_LONGEST_PATH = 1000


def export_match(context: Context, sitting: Sitting) -> None:
    warning = (
        ""
        if sitting.match.over
        else tr("The match is unfinished, so the file holds its secrets, the computer's too.")
    )
    _save(context, sitting.match.game, transfer.export_match(sitting), warning)


def export_everything(context: Context) -> None:
    warning = (
        tr("It holds the secrets of unfinished matches, the computer's too.")
        if context.saves.unfinished()
        else ""
    )
    _save(context, "all", transfer.export_everything(context.store, context.saves), warning)


def export_set_aside(context: Context) -> None:
    _save(context, "set-aside", transfer.export_set_aside(context.store), "")


def _save(context: Context, what: str, text: str, warning: str) -> None:
    try:
        place = context.host.save_file(f"pegs-and-pins-{what}-{context.host.today()}.json", text)
    except OSError as error:
        context.open(Dialog(context, tr("Not exported"), plain(str(error.strerror or error))))
    else:
        context.open(
            Dialog(context, tr("Export"), f"{tr('The file is {name}.', name=plain(place))} {warning}".strip())
        )


def ask_for_file(context: Context) -> None:
    if not context.host.pick_file():
        context.open(PathEntry(context))


def open_file(context: Context, data: bytes) -> None:
    try:
        found = transfer.read(data, context.saves)
    except Refusal as reason:
        _refuse(context, translated(reason))
        return
    if isinstance(found, transfer.Everything):
        _offer(context, found)
    elif found.match.over:
        from game.screens.result import Result

        context.saves.add_past([found])
        context.home(Result(context, found))
    else:
        routes.start(context, found)


def _refuse(context: Context, reason: str) -> None:
    context.open(Dialog(context, tr("Not imported"), f"{plain(reason)}\n{tr('Nothing was changed.')}"))


def _offer(context: Context, everything: transfer.Everything) -> None:
    def take_in() -> None:
        transfer.take_in(everything, context.store, context.saves)
        context.reload_settings()
        context.home(Dialog(context, tr("Import"), tr("Everything in the file was imported.")))

    taken = {sitting.slot for sitting in context.saves.unfinished()}
    text = tr(
        "The file's statistics and past matches ({past}) are added to yours. Its settings replace yours. "
        "Unfinished matches that it replaces: {replaced}.",
        past=len(everything.past),
        replaced=sum(sitting.slot in taken for sitting in everything.unfinished),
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
        return [
            form.field("path", tr("File"), self.path, partial(setattr, self, "path"), _LONGEST_PATH, note)
        ]

    def buttons(self) -> list[Button]:
        return [Button("open", tr("Open"), self._open, "wood")]

    def key(self, key: str) -> bool:
        if used := key == "Enter" and self.context.controls.focus == "path":
            self._open()
        return used

    def _open(self) -> None:
        try:
            data = self.context.host.read_file(self.path)
        except OSError as error:
            _refuse(self.context, str(error.strerror or error))
        else:
            open_file(self.context, data)
