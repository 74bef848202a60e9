"""Reads what a player enters: a code, a link or a whole message, however chat or mail has changed it."""

import re
from binascii import a2b_qp
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice
from urllib.parse import unquote

from game.core import relay_addresses
from game.core.digits import mistyped
from game.core.game import Game
from game.core.text.parsing import normalize
from game.core.text.phrases import Refusal
from game.sharing import code_letters, codes, links
from game.sharing.code_letters import GROUP, LONGEST, SHORTEST
from game.sharing.codes import Content, Invitation
from game.sharing.links import DailyLink

MOST_LETTERS = 2000

_MOST_CANDIDATES = 2000
_UNSEEN = re.compile("[\xad\u034f\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0f\ufeff]|<wbr ?/?>")
_HTML_TAG = re.compile(r"</?[a-z]{1,6} ?/?>")
_LINE_BREAK = re.compile(r"=?[ \t]*[\r\n]+[> \t]*")
_WORD = re.compile("([0-9A-Za-zİı０-９Ａ-Ｚａ-ｚ]+)")


def read(text: str, games: Sequence[Game], unescape_html: Callable[[str], str]) -> Content | DailyLink:
    """Of several codes it takes an invitation, or else the longest. Raises Refusal if there is none."""
    if len(text) > MOST_LETTERS:
        raise Refusal("That is too long to be a challenge.")
    if not text.strip():
        raise Refusal("Type or paste the code first.")
    # A link is escaped once more by each filter that it passes.
    while (unescaped := unescape_html(unquote(text))) != text:
        text = unescaped
    found, reasons = [], []
    for code in filter(code_letters.is_intact, candidates(text)):
        try:
            found.append(content := codes.parse(code, games))
        except Refusal as reason:
            reasons.append(reason)
        else:
            if isinstance(content, Invitation):
                return content._replace(relays=relay_addresses.usable(links.relays_in(text)))
    if found:
        return found[0]
    if daily := links.daily_in(_readings(text)):
        return daily
    raise reasons[0] if reasons else mistyped()


def candidates(text: str) -> list[str]:
    """What may be a code, in upper case. The longest come first, since a reply may quote its challenge."""
    readings = _readings(text)
    whole = ["".join(_WORD.findall(reading)) for reading in readings]
    found = dict.fromkeys(islice(chain(whole, *map(_parts, readings)), _MOST_CANDIDATES))
    return sorted((normalize(each) for each in found if SHORTEST <= len(each) <= LONGEST), key=len)[::-1]


def _readings(text: str) -> list[str]:
    """The text, and what it was if it has been wrapped or mailed."""
    text = _HTML_TAG.sub(" ", _UNSEEN.sub("", text))
    # A text field turns a line break into a space, which may then stand in the middle of a group.
    unwrapped = _LINE_BREAK.sub("", text.replace("= ", "=\n").replace(" > ", "\n"))
    quoted_printable = a2b_qp(unwrapped.encode(errors="replace")).decode(errors="replace")
    # Some link scanners write a dash for the percent sign.
    scanned = unquote(unwrapped.replace("-", "%")).replace("%", "-")
    return list(dict.fromkeys((text, unwrapped, quoted_printable, scanned)))


def _parts(text: str) -> Iterator[str]:
    pieces = _WORD.split(text)
    words = pieces[1::2]
    dashed = [joint != "" and normalize(joint) == "-" and len(joint) == 1 for joint in pieces[2:-1:2]]
    if all(dashed):
        return  # A code on its own is taken whole, so that every slip in it is caught.
    for first, word in enumerate(words):
        if not word.isalpha() or word.isupper():
            yield word
        if sum(dashed[max(first - 2, 0) : first]) < 2:
            yield from _runs(words[first:], dashed[first:])


def _runs(words: list[str], dashed: list[bool]) -> Iterator[str]:
    """Groups from the first word on. A word may be glued to either end, and one group may be cut in two."""
    run, cut = words[0][-GROUP:], False
    for index, word in enumerate(words[1:], 1):
        if len(run) % GROUP:
            if cut or dashed[index - 1] or len(run) % GROUP + len(word) > GROUP:
                return
            cut = True
        is_prose = not any(dashed[:index]) and (run + word).isalpha() and not (run + word).isupper()
        if not is_prose and sum(dashed[index : index + 2]) < 2:
            yield from (run + word[:length] for length in range(1, min(len(word), GROUP) + 1))
        run += word
        if len(word) > GROUP or len(run) > LONGEST:
            return
