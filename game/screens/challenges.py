"""Making a challenge for a friend, opening one, and sending the result back."""

from functools import partial
from zlib import crc32

from game.code import rules as code
from game.code.screens.code_choosing import CodeChoosing
from game.core.phrases import Refusal
from game.core.words import tr, translated
from game.mass import rules as mass
from game.mass.screens.placing import MassChoosing
from game.match import Player
from game.modes import challenge_codes as challenge
from game.modes.challenge_codes import REPLY, Challenge
from game.profile.new_match import person
from game.profile.sitting import CHALLENGE
from game.screens import routes
from game.screens.context import Context
from game.screens.dialog import Dialog
from game.screens.forms import FormScene
from game.screens.sharing import Sharing
from game.ui import form


def share(context: Context, secret: Challenge, first_line: str) -> None:
    letters = challenge.encode(secret, context.host.seed())
    lines = [first_line, letters]
    if context.host.share_url:
        lines.append(f"{context.host.share_url}{challenge.LINK_MARK}{letters}")
    advice = tr("Send this to your friend, who enters the code under Challenge.")
    context.open(Sharing(context, tr("Challenge"), advice, "\n".join(lines)))


def open_challenge(context: Context, text: str) -> None:
    from game.screens.result import Result

    try:
        found = challenge.decode(text)
    except Refusal as reason:
        context.open(Dialog(context, tr("Challenge"), translated(reason)))
        return
    if found.guesses:
        sitting = routes.seated(
            context, found.match(Player(tr("Friend")), person(context.settings.name, 1)), CHALLENGE
        )
        sitting.id = f"{REPLY}{crc32(repr(found).encode()):x}"
        context.saves.add_past([sitting])
        context.home(Result(context, sitting))
        return
    sitting = routes.seated(context, found.match(person(context.settings.name), Player("Blue")), CHALLENGE)
    begun = context.saves.claim(sitting.slot)
    if begun and begun.match.rules == found.rules and begun.match.moves[:1] == sitting.match.moves:
        routes.resume(context, sitting.slot)
    else:
        routes.start(context, sitting)


class Challenges(FormScene):
    typed = ""

    def title(self) -> str:
        return tr("Challenge a friend")

    def rows(self) -> list[form.Row]:
        context = self.context
        kinds = {
            "hide-counts": (tr("Counts"), partial(self._hide_code, "counts")),
            "hide-boxes": (tr("Box by box"), partial(self._hide_code, "boxes")),
        }
        levels = {
            f"hide-{level}": (tr("Level {level}", level=level), partial(self._hide_masses, level))
            for level in mass.LEVELS
        }
        play = {"open": (tr("Open"), lambda: open_challenge(context, self.typed))}
        return [
            form.buttons("hide-code", tr("Hide a code, with these clues"), kinds),
            form.buttons("hide-masses", tr("Hide masses"), levels),
            form.field(
                "letters",
                tr("A code from a friend"),
                self.typed,
                partial(setattr, self, "typed"),
                challenge.MOST_LETTERS,
            ),
            form.buttons("play", tr("Play it, or see their result"), play),
        ]

    def key(self, key: str) -> bool:
        if used := key == "Enter" and self.context.controls.focus == "letters":
            open_challenge(self.context, self.typed)
        return used

    def _hide_code(self, clues: str) -> None:
        rules = code.Rules(self.context.settings.guesses, 1, clues)
        self.context.open(CodeChoosing(self.context, rules, partial(self._send, rules)))

    def _hide_masses(self, level: int) -> None:
        self.context.open(
            MassChoosing(self.context, level, partial(self._send, mass.Rules((level,), sides=1)))
        )

    def _send(self, rules: code.Rules | mass.Rules, secret: str) -> None:
        self.context.close()
        share(self.context, Challenge(rules, secret), tr("Can you solve my puzzle in Pegs & Pins?"))
