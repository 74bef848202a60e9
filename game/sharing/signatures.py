"""The sender's name, which travels beside a challenge's code. It proves nothing, and is only ever shown."""

import re
from urllib.parse import quote, unquote

from game.core.text import unicode
from game.core.text.translation import plain
from game.storage.record_format import MOST_NAME_LETTERS

_IN_WORDS = re.compile("«([^«»]*)»")
_IN_A_LINK = re.compile(r"(?:&|&amp;|%26)from(?:=|%3D)([0-9A-Z%]+)", re.IGNORECASE)
_PUNCTUATION = {ord(sign): f"%{ord(sign):X}" for sign in "-._~"}  # What `quote` leaves.


def tidied(name: str) -> str:
    words = plain(name).replace("«", "").replace("»", "").split()
    return unicode.within(" ".join(words), MOST_NAME_LETTERS).strip()


def in_words(name: str) -> str:
    return f"«{name}»"


def in_a_link(name: str) -> str:
    return name and "&from=" + _escaped(name)


def _escaped(name: str) -> str:
    """All but letters and digits is escaped, so that no chat takes the end of it for punctuation."""
    return quote(name, safe="").translate(_PUNCTUATION)


def sender_of(text: str) -> str:
    """A reply may quote the challenge below it, so the first name counts."""
    written, linked = _IN_WORDS.search(text), _IN_A_LINK.search(text)
    if written and not (linked and linked.start() < written.start()):
        return tidied(written[1])
    name = unquote(linked[1]) if linked else ""
    # Each filter that a link passes may escape it once more. A name's own percent sign is no such escape.
    while "%" in name and _escaped(unquote(name)) == name:
        name = unquote(name)
    return tidied(name)
