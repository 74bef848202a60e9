"""Opens every code and link, from a field or from the address."""

from game.core.text.phrases import Refusal
from game.core.text.translation import tr, translated
from game.puzzles import sources
from game.screens.common import progress
from game.screens.common.dialog import Dialog
from game.screens.friends.duel_opening import open_message
from game.screens.puzzles import opening
from game.screens.services import Services
from game.sharing import reading, signatures
from game.sharing.codes import Challenge, Duel, Invitation, SharedPuzzle
from game.sharing.links import DailyLink


def open_code(services: Services, text: str) -> None:
    context = services.context
    progress.settle(context)
    try:
        sent = reading.read(text, services.profile.games, services.host.unescape_html)
    except Refusal as reason:
        context.open(Dialog(context, tr("A code from a friend"), translated(reason)))
        return
    match sent:
        case DailyLink(date):
            services.open_daily(date)
        case Invitation():
            services.join(sent)
        case SharedPuzzle(game, puzzle):
            opening.open_puzzle(services, sources.of_sent(game, puzzle, services.host.today()))
        case Challenge() | Duel():
            open_message(services, sent, signatures.sender_of(text))
