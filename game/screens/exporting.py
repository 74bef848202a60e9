"""Export, as the player meets it."""

from game.core.words import plain, tr
from game.play.saved import SavedMatch
from game.screens.dialog import Dialog
from game.screens.services import Services
from game.storage import transfer


def export_match(services: Services, saved: SavedMatch) -> None:
    match = saved.record.match
    warning = tr("The match is unfinished, so the file holds its secrets, the computer's too.")
    _save(services, match.game.name, transfer.export_match(saved), "" if match.over else warning)


def export_everything(services: Services) -> None:
    unfinished = services.profile.saves.unfinished()
    warning = tr("It holds the secrets of unfinished matches, the computer's too.") if unfinished else ""
    _save(services, "all", transfer.export_everything(services.profile), warning)


def export_set_aside(services: Services) -> None:
    _save(services, "set-aside", transfer.export_set_aside(services.profile.store), "")


def _save(services: Services, what: str, text: str, warning: str) -> None:
    context, host = services.context, services.host
    try:
        place = host.save_file(f"pegs-and-pins-{what}-{host.today()}.json", text)
    except OSError as error:
        context.open(Dialog(context, tr("Not exported"), plain(str(error.strerror or error))))
    else:
        news = f"{tr('The file is {name}.', name=plain(place))} {warning}".strip()
        context.open(Dialog(context, tr("Export"), news))
