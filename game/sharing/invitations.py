"""An invitation to a table on two devices: a random code of 16 letters, and any relays of the inviter's own.

It is written like a challenge, so a release that cannot play it says that it is from a newer one.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from game.core import relay_addresses
from game.core.text.phrases import Refusal
from game.core.text.translation import tr
from game.sharing import code_letters, signatures
from game.sharing.code_finding import unescaped
from game.sharing.code_letters import FORMATS, INVITATION, MARKED, MARKS

_LINK_MARK = "#join="
_CHANCES = 1 << 48  # With the salt's 10 bits, as many as 16 letters hold.
_RELAY = re.compile(r"\bwss?://[\w.:/~-]*\w", re.IGNORECASE | re.ASCII)


class Invitation(NamedTuple):
    code: str
    relays: tuple[str, ...] = ()

    def link(self, share_url: str) -> str:
        query = "&".join(f"relay={url}" for url in self.relays)
        return f"{share_url}{'?' * bool(query)}{query}{_LINK_MARK}{self.code}"

    def text(self, name: str, game: str, share_url: str | None) -> str:
        if name := signatures.tidied(name):
            first_line = tr("{name} invites you to {game} in Pegs & Pins.", name=name, game=game)
        else:
            first_line = tr("Play {game} with me in Pegs & Pins.", game=game)
        ways = [self.link(share_url)] if share_url else [*self.relays, tr("Paste all of this under Friend.")]
        return "\n".join([first_line, self.code, *ways])


def new_code(seed: Callable[[], int]) -> str:
    return _written(seed() % _CHANCES, seed())


def found_in(text: str) -> Invitation | None:
    """Takes a code, a link, or a whole message. It raises nothing, since the text may be a challenge."""
    try:
        for digits in code_letters.found_in(text):
            if digits.take(FORMATS) == MARKED and digits.take(MARKS) == INVITATION:
                code = _written(digits.take(_CHANCES), digits.salt)
                relays = relay_addresses.usable(_RELAY.findall(unescaped(unescaped(text, "%"), "%")))
                return None if digits.more else Invitation(code, relays)
    except Refusal:
        pass
    return None


def _written(chance: int, salt: int) -> str:
    return code_letters.written([(MARKED, FORMATS), (INVITATION, MARKS), (chance, _CHANCES)], salt)
