"""Making a challenge for a friend, and opening one."""

from functools import partial

from game.core.game import Game, Solo
from game.core.phrases import Refusal
from game.core.words import tr, translated
from game.modes import challenge, challenge_codes
from game.screens import working
from game.screens.dialog import Dialog
from game.screens.forms import FormScene
from game.screens.result import Result
from game.screens.services import Services
from game.ui import form


def open_challenge(services: Services, text: str) -> None:
    context, saves = services.context, services.profile.saves
    working.settle(context)
    try:
        game, solo = challenge_codes.decode(text, services.profile.games)
    except Refusal as reason:
        context.open(Dialog(context, tr("Challenge"), translated(reason)))
        return
    saved = challenge.received(game, solo, context.settings.name, services.host)
    if saved.record.match.over:
        context.home(Result(services, saves.past.add(saved)))
        return
    begun = saves.claim(saves.slot_of(saved))
    if begun and challenge.is_same(begun, saved):
        services.resume(saves.slot_of(saved))
    else:
        services.start(saved)


class Challenges(FormScene):
    typed = ""

    def title(self) -> str:
        return tr("Challenge a friend")

    def rows(self) -> list[form.Row]:
        rows = []
        for game in self.services.profile.games:
            rows += self.services.screens_of(game).challenge_rows(partial(self._send, game))
        return [
            *rows,
            form.field(
                "letters", tr("A code from a friend"), self.typed, self._edit, challenge_codes.MOST_LETTERS
            ),
            form.buttons("play", tr("Play it, or see their result"), {"open": (tr("Open"), self._open)}),
        ]

    def key(self, key: str) -> bool:
        if used := key == "Enter" and self.context.controls.focus == "letters":
            self._open()
        return used

    def _edit(self, text: str) -> None:
        self.typed = text

    def _open(self) -> None:
        open_challenge(self.services, self.typed)

    def _send(self, game: Game, solo: Solo) -> None:
        self.context.close()
        first_line = tr("Can you solve my puzzle in Pegs & Pins?")
        self.services.share(challenge.message(game, solo, first_line, self.services.host))
