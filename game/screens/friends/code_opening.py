"""Opens every code and link, from a field or from the address."""

from functools import partial

from game.core.game import Game, Solo
from game.core.text.phrases import Refusal
from game.core.text.translation import tr, translated
from game.modes import challenge
from game.modes.solo import score_in_words, score_of
from game.play import names
from game.play.saved import SavedMatch, Score
from game.puzzles import sources
from game.screens.common import progress
from game.screens.common.dialog import Dialog
from game.screens.common.widgets import Button
from game.screens.daily.daily import Daily
from game.screens.puzzles import opening
from game.screens.result.result import Result
from game.screens.services import Services
from game.sharing import reading, signatures
from game.sharing.codes import Challenge, Duel, Invitation, SharedPuzzle
from game.sharing.links import DailyLink


def open_code(services: Services, text: str, friend: str = "") -> None:
    context, friend = services.context, friend or signatures.sender_of(text)
    progress.settle(context)
    try:
        sent = reading.read(text, services.profile.games, services.host.unescape_html)
    except Refusal as reason:
        context.open(Dialog(context, tr("A code from a friend"), translated(reason)))
        return
    match sent:
        case DailyLink():
            context.home(Daily(services))
        case Invitation():
            services.join(sent)
        case SharedPuzzle(game, puzzle):
            opening.open_puzzle(services, sources.of_sent(game, puzzle, services.host.today()))
        case Duel():
            _open_duel(services, sent, friend)
        case Challenge(game, solo) if solo.guesses:
            context.home(Result(services, _added_to_past(services, _received(services, game, solo, friend))))
        case Challenge(game, solo):
            _play(services, _received(services, game, solo, friend))


def _open_duel(services: Services, duel: Duel, friend: str) -> None:
    context, game = services.context, duel.game
    theirs = _added_to_past(services, _received(services, game, duel.reply, friend, duel.to_beat))
    if not duel.counter:
        context.home(Result(services, theirs._replace(to_beat=duel.to_beat)))
        return
    own = _received(services, game, duel.counter, friend, score_of(theirs))
    if finished := challenge.first_try(own, services.profile):
        context.home(Result(services, finished._replace(to_beat=own.to_beat)))
        return
    text = tr(
        "{name} has tried your secret. {score} Now find theirs: the better try wins.",
        name=names.shortened(friend) or tr("Friend"),
        score=score_in_words(game, score_of(theirs)),
    )
    buttons = [
        Button("start", tr("Start"), partial(_play, services, own), "primary"),
        Button("their-try", tr("See their try"), lambda: context.open(Result(services, theirs))),
    ]
    context.home(Dialog(context, tr("A duel"), text, buttons))


def _received(
    services: Services, game: Game, solo: Solo, friend: str, to_beat: Score | None = None
) -> SavedMatch:
    saved = challenge.received(game, solo, services.context.settings.name, friend, services.host)
    return saved._replace(to_beat=to_beat)


def _added_to_past(services: Services, saved: SavedMatch) -> SavedMatch:
    services.profile.add_to_past(saved)
    return saved


def _play(services: Services, saved: SavedMatch) -> None:
    begun = (each for each in services.profile.unfinished() if each.kind is saved.kind)
    if same := next((each for each in begun if challenge.is_same(each, saved)), None):
        services.resume(same.id)
    else:
        services.start(saved)
