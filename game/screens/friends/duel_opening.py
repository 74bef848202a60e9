"""Leads into a duel: from a friend's message, or from the list of what waits."""

from functools import partial

from game.core.text.phrases import Refusal
from game.core.text.translation import tr, translated
from game.modes import duels, friends
from game.modes.duels import Whose
from game.modes.friends import Pair
from game.modes.solo import score_in_words
from game.screens.common.dialog import Dialog
from game.screens.common.widgets import Button
from game.screens.result.result import Result
from game.screens.services import Services
from game.sharing.codes import Challenge, Duel
from game.storage.collections.challenges import ChallengeEntry


def open_message(services: Services, content: Challenge | Duel, sender: str) -> None:
    context, name = services.context, friends.label_of(sender)

    def take() -> None:
        context.home()
        open_pair(services, duels.receive(content, sender, services.profile, services.host))

    match duels.whose(content, sender, services.profile):
        case Whose.MINE:
            take()
        case Whose.SENT_BY_ME:
            _tell(services, tr("This is your own message, and it works. Send it to your friend."))
        case Whose.ANOTHERS:
            _tell(services, tr("{name} sent this to somebody else. It does not count for you.", name=name))
        case Whose.UNKNOWN:
            text = tr("This answers a challenge from another browser, and shows its secret. Was that yours?")
            buttons = [
                Button("mine", tr("It was mine"), take, "primary"),
                Button("cancel", tr("Cancel"), context.close),
            ]
            context.open(Dialog(context, tr("Challenge"), text, buttons))


def open_pair(services: Services, pair: Pair) -> None:
    """A secret that the player has tried is never played again: their first try is shown."""
    received, sent = pair
    try:
        if received and not received.score:
            _play(services, pair)
        elif shown := received if received and received.match else sent if sent and sent.score else None:
            _show_try(services, shown)
        else:
            services.send(pair)
    except Refusal as reason:
        _tell(services, translated(reason))


def _play(services: Services, pair: Pair) -> None:
    context, own, sent = services.context, duels.own_try(pair, services.profile, services.host), pair.sent
    if services.profile.unfinished_by_id(own.id):
        services.resume(own.id)
    elif sent and sent.score and (found := friends.with_try(services.profile, sent.match)):
        text = tr(
            "{name} has tried your secret. {score} Now find theirs: the better try wins.",
            name=found[0].label,
            score=score_in_words(own.record.match.game, sent.score),
        )
        buttons = [
            Button("start", tr("Start"), partial(services.start, own), "primary"),
            Button("their-try", tr("See their try"), partial(open_pair, services, Pair(sent=sent))),
        ]
        context.open(Dialog(context, tr("A duel"), text, buttons))
    else:
        services.start(own)


def _show_try(services: Services, entry: ChallengeEntry) -> None:
    if not (saved := services.profile.past_by_id(entry.match)):
        raise duels.gone()
    services.context.open(Result(services, saved))


def _tell(services: Services, text: str) -> None:
    services.context.open(Dialog(services.context, tr("Challenge"), text))
