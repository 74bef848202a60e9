"""Opens what a friend sent: a secret to find, their try at one of the player's, or a puzzle."""

from game.core.game import Solo
from game.core.phrases import Refusal
from game.core.words import tr, translated
from game.modes import challenge, challenge_codes, signatures
from game.modes.puzzles import sources
from game.modes.registry import mode_of
from game.screens import working
from game.screens.dialog import Dialog
from game.screens.puzzles import opening
from game.screens.result import Result
from game.screens.services import Services


def open_challenge(services: Services, text: str, friend: str = "") -> None:
    context, profile, saves = services.context, services.profile, services.profile.saves
    working.settle(context)
    try:
        game, solo = challenge_codes.decode(text, profile.games)
    except Refusal as reason:
        context.open(Dialog(context, tr("Challenge"), translated(reason)))
        return
    if not isinstance(solo, Solo):
        opening.open_puzzle(services, sources.of_sent(game, solo, services.host.today()))
        return
    saved = challenge.received(
        game, solo, context.settings.name, friend or signatures.signer(text), services.host
    )
    if saved.record.match.over:
        # Two friends may have made the very same guesses, and then share one place among the past matches.
        saved = saved._replace(id=saves.past.add(saved).id)
        mode_of(saved.kind).score(saved, profile)
        context.home(Result(services, saved))
        return
    begun = saves.claim(saves.slot_of(saved))
    if begun and challenge.is_same(begun, saved):
        services.resume(saves.slot_of(saved))
    else:
        services.start(saved)
