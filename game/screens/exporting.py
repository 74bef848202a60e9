"""Export, as the player meets it."""

from functools import partial

from game.core.thinking import Meter, Thinking
from game.core.words import plain, tr
from game.play.saved import SavedMatch
from game.screens import working
from game.screens.dialog import Dialog
from game.screens.services import Services
from game.screens.widgets import Button
from game.storage import exports
from game.ui.screen import Action


def export_match(services: Services, saved: SavedMatch) -> None:
    match = saved.record.match
    warning = tr("The match is unfinished, so the file holds its secrets, the computer's too.")
    _save(services, match.game.name, exports.of_match(saved), [] if match.over else [warning])


def export_everything(services: Services) -> None:
    def gathering(meter: Meter) -> Thinking[Action]:
        text, has_secrets, left_out = yield from exports.of_everything(services.profile, meter)
        warnings = []
        if has_secrets:
            warnings.append(tr("It holds the secrets of unfinished matches, the computer's too."))
        if left_out:
            warnings.append(
                tr("Oldest matches left out, so that it can be imported: {count}.", count=left_out)
            )
        return partial(_save, services, "all", text, warnings)

    working.begin(services.context, tr("Export"), tr("Gathering your matches…"), gathering)


def export_set_aside(services: Services) -> None:
    _save(services, "set-aside", exports.of_set_aside(services.profile.store), [])


def _save(services: Services, what: str, text: str, warnings: list[str]) -> None:
    context, host = services.context, services.host

    def save_again() -> None:
        """A browser may hold back a download that comes long after the press."""
        context.close()
        _save(services, what, text, warnings)

    try:
        place = host.save_file(f"pegs-and-pins-{what}-{host.today()}.json", text)
    except OSError as error:
        context.open(Dialog(context, tr("Not exported"), plain(str(error.strerror or error))))
    else:
        news = " ".join((tr("The file is {name}.", name=plain(place)), *warnings))
        buttons = [
            Button("okay", tr("OK"), context.close, "primary"),
            Button("save-again", tr("Save again"), save_again),
        ]
        context.open(Dialog(context, tr("Export"), news, buttons))
