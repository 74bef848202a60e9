"""Import, as the player meets it: getting a file, and finding out what it holds."""

from functools import partial

from game.core.jobs import Job, Meter
from game.core.text.phrases import Refusal
from game.core.text.translation import plain, tr, translated
from game.modes import practice
from game.modes.registry import mode_of
from game.play.saved import SavedMatch
from game.screens.backup import restoring
from game.screens.common import progress
from game.screens.common.context import Context
from game.screens.common.dialog import Dialog
from game.screens.common.widgets import Button
from game.screens.menus.forms import FormScene
from game.screens.services import Services
from game.storage.backup import imports, plans
from game.storage.collections.matches import as_stored
from game.ui import form
from game.ui.screen import Action

_LONGEST_PATH = 1000


def ask_for_file(services: Services) -> None:
    if not services.host.pick_file():
        services.context.open(PathEntry(services))


def open_file(services: Services, data: bytes, is_own: bool = False) -> None:
    """`is_own` is for the progress that comes along from a frame, about which nothing need be asked."""

    def checking(meter: Meter) -> Job[Action]:
        try:
            found = yield from imports.reading(data, services.profile, meter)
        except Refusal as reason:
            return partial(_refuse, services.context, translated(reason))
        if isinstance(found, imports.Backup):
            going_on = restoring.bringing_along if is_own else restoring.offering
            return (yield from going_on(services, found, meter))
        if found.record.match.over:
            return (yield from _adding_finished(services, found, meter))
        return partial(_go_on_with, services, found)

    progress.begin(services.context, tr("Import"), tr("Checking the file…"), checking)


def _refuse(context: Context, reason: str) -> None:
    context.open(Dialog(context, tr("Not imported"), f"{plain(reason)}\n{tr('Nothing was changed.')}"))


def _adding_finished(services: Services, saved: SavedMatch, meter: Meter) -> Job[Action]:
    if known := (yield from plans.finding(saved, services.profile)):
        return partial(services.show_result, known)
    saved = saved._replace(imported=True, played=saved.played if saved.time else services.host.now())
    planning = partial(plans.as_a_guest, [as_stored(saved)], services.profile)
    return (
        yield from restoring.carrying_out(services, planning, lambda _: services.show_result(saved), meter)
    )


def _go_on_with(services: Services, saved: SavedMatch) -> None:
    context, mode = services.context, mode_of(saved.kind)
    kept = services.profile.unfinished_by_id(saved.id)
    if services.profile.was_finished(saved):
        text = tr("You have finished this one since. It can go on as practice, which is not counted.")
    elif not kept or as_stored(saved).goes_on_from(as_stored(kept)):
        is_known = kept and not kept.from_file and kept.record[:2] == saved.record[:2]
        services.start(saved._replace(from_file=not is_known))
        return
    elif services.profile.seal(kept):  # A scored try cannot be taken back.
        services.resume(kept.id)
        return
    else:
        text = tr("You have played on since. The file can go on as practice, which is not counted.")

    def practise() -> None:
        context.close()
        players = mode.practice_players(saved, context.settings.name)
        services.start(practice.going_on(saved, saved.record, players, services.host))

    buttons = [
        Button("confirm", tr("Import"), practise, "primary"),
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
        return [form.field("path", tr("File"), self.path, self._edit, _LONGEST_PATH, note, self._open)]

    def buttons(self) -> list[Button]:
        return [Button("open", tr("Open"), self._open, "wood")]

    def _edit(self, path: str) -> None:
        self.path = path

    def _open(self) -> None:
        try:
            data = self.services.host.read_file(self.path)
        except OSError as error:
            _refuse(self.context, str(error.strerror or error))
        else:
            open_file(self.services, data)
