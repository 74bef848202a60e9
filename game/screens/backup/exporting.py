"""Export, as the player meets it."""

from functools import partial

from game.core.jobs import Job, Meter
from game.core.text.translation import plain, tr
from game.modes.registry import mode_of
from game.play.saved import SavedMatch
from game.screens.common import progress
from game.screens.common.context import Context
from game.screens.common.dialog import Dialog
from game.screens.common.widgets import Button
from game.screens.services import Services
from game.storage.backup import exports
from game.storage.collections import device
from game.ui.screen import Action


def export_match(services: Services, saved: SavedMatch) -> None:
    match, whole = saved.record.match, exports.of_match(saved, services.profile)
    if saved.remote_outcome and not match.over:
        _save(services, match.game.name, exports.without_secrets(saved), [])
    elif _is_between_two(saved):
        _ask_first(
            services.context,
            tr("The match is still on. With its secrets, the file shows what each of you has hidden."),
            partial(_save, services, match.game.name, exports.without_secrets(saved), []),
            partial(_save, services, match.game.name, whole, []),
        )
    elif services.profile.seal(saved):
        news = tr("Your try is still on, so the file does not show the secret.")
        _save(services, match.game.name, whole, [news])
    else:
        warning = tr("The match is unfinished, so the file holds its secrets, the computer's too.")
        _save(services, match.game.name, whole, [] if match.over else [warning])


def export_everything(services: Services) -> None:
    unfinished = services.profile.unfinished()
    export_all = partial(_export_everything, services, unfinished, [])
    if not (of_two := [saved for saved in unfinished if _is_between_two(saved)]):
        export_all()
        return
    text = tr("A match between two people is still on. Without its secrets, the file leaves that match out.")
    _ask_first(services.context, text, partial(_export_everything, services, unfinished, of_two), export_all)


def _is_between_two(saved: SavedMatch) -> bool:
    return not saved.record.match.over and len(mode_of(saved.kind).view(saved).people) == 2


def _ask_first(context: Context, text: str, without_secrets: Action, with_secrets: Action) -> None:
    def choose(export: Action) -> None:
        context.close()
        export()

    buttons = [
        Button("without-secrets", tr("Without secrets"), partial(choose, without_secrets), "primary"),
        Button("with-secrets", tr("With secrets"), partial(choose, with_secrets)),
    ]
    context.open(Dialog(context, tr("Export"), text, buttons))


def _export_everything(services: Services, unfinished: list[SavedMatch], left_out: list[SavedMatch]) -> None:
    def gathering(meter: Meter) -> Job[Action]:
        text = yield from exports.of_everything(services.profile, meter, [each.id for each in left_out])
        device.change(services.profile.store, export_reminder=services.host.today()[:7])
        warnings = []
        if any(each not in left_out and not services.profile.seal(each) for each in unfinished):
            warnings.append(tr("It holds the secrets of unfinished matches, the computer's too."))
        if any(not saved.record.match.over for saved in services.profile.remote()):
            warnings.append(tr("An unfinished match on two devices is not in it, and stays on this device."))
        return partial(_save, services, "all", text, warnings)

    progress.begin(services.context, tr("Export"), tr("Gathering your matches…"), gathering)


def export_set_aside(services: Services) -> None:
    _save(services, "set-aside", exports.of_set_aside(services.profile), [])


def _save(services: Services, what: str, text: str, warnings: list[str]) -> None:
    context = services.context

    def save_again() -> None:
        """A browser may hold back a download that comes long after the press."""
        context.close()
        _save(services, what, text, warnings)

    if place := save_file(services, what, "json", text):
        buttons = [
            Button("okay", tr("OK"), context.close, "primary"),
            Button("save-again", tr("Save again"), save_again),
        ]
        context.open(Dialog(context, tr("Export"), " ".join((place, *warnings)), buttons))


def save_file(services: Services, what: str, suffix: str, text: str) -> str:
    """Returns a sentence on where it went, or nothing once the player has been told why it failed."""
    context, host = services.context, services.host
    try:
        place = host.save_file(f"pegs-and-pins-{what}-{host.today()}.{suffix}", text)
    except OSError as error:
        context.open(Dialog(context, tr("Not exported"), plain(str(error.strerror or error))))
        return ""
    return tr("The file is {name}.", name=plain(place))
