"""Opens what a friend sent: a secret to find, their try at one of the player's, both, or a puzzle."""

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
from game.screens.puzzles import opening
from game.screens.result.result import Result
from game.screens.services import Services
from game.sharing import challenge_codes, signatures
from game.sharing.challenge_codes import Duel


def open_challenge(services: Services, text: str, friend: str = "") -> None:
    context, friend = services.context, friend or signatures.signer(text)
    progress.settle(context)
    try:
        game, sent = challenge_codes.decode(text, services.profile.games)
    except Refusal as reason:
        context.open(Dialog(context, tr("A code from a friend"), translated(reason)))
        return
    if isinstance(sent, Duel):
        _open_duel(services, game, sent, friend)
    elif not isinstance(sent, Solo):
        opening.open_puzzle(services, sources.of_sent(game, sent, services.host.today()))
    elif sent.guesses:
        context.home(Result(services, _filed(services, _received(services, game, sent, friend))))
    else:
        _play(services, _received(services, game, sent, friend))


def _open_duel(services: Services, game: Game, duel: Duel, friend: str) -> None:
    context, theirs = (
        services.context,
        _filed(services, _received(services, game, duel.reply, friend, duel.to_beat)),
    )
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


def _filed(services: Services, saved: SavedMatch) -> SavedMatch:
    services.profile.file(saved)
    return saved


def _play(services: Services, saved: SavedMatch) -> None:
    begun = (each for each in services.profile.unfinished() if each.kind is saved.kind)
    if same := next((each for each in begun if challenge.is_same(each, saved)), None):
        services.resume(same.id)
    else:
        services.start(saved)
