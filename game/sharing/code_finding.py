"""Finds what may be a code in a message, however a chat or mail program has dressed it."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from game.core.text.parsing import normalize

GROUP = 4  # A code is written in groups of so many letters, with dashes between them.

_SHORTEST, _LONGEST = 8, 160
_MOST_CANDIDATES = 2000
_UNSEEN = re.compile(
    "[\xad\u034f\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0f\ufeff]|&(shy|zwn?j);|<wbr ?/?>"
)
_MARKUP = re.compile(r"&[a-z]{2,8};|</?[a-z]{1,6} ?/?>")
_NUMBERED_LETTER = re.compile(r"&#([0-9]{1,5});|&#x([0-9a-f]{1,4});", re.IGNORECASE)
_LINE_BREAK = re.compile(r"=?[ \t]*[\r\n]+[> \t]*")
_WORD = re.compile("([0-9A-Za-zİı０-９Ａ-Ｚａ-ｚ]+)")


def candidates(text: str) -> list[str]:
    """In upper case, with no dashes. The longest come first, since a reply may quote its challenge."""
    readings = _readings(text)
    whole = ["".join(_WORD.findall(reading)) for reading in readings]
    found = dict.fromkeys(islice(chain(whole, *map(_parts, readings)), _MOST_CANDIDATES))
    return sorted((normalize(each) for each in found if _SHORTEST <= len(each) <= _LONGEST), key=len)[::-1]


def _readings(text: str) -> list[str]:
    # A link gets one more coat from each filter that it passes.
    while (bare := unescaped(text, "%").replace("&amp;", "&")) != text:
        text = bare
    text = _NUMBERED_LETTER.sub(lambda found: chr(int(found[1]) if found[1] else int(found[2], 16)), text)
    text = _MARKUP.sub(" ", _UNSEEN.sub("", text))
    # A text field turns a line break into a space, which may then stand in the middle of a group.
    unwrapped = _LINE_BREAK.sub("", text.replace("= ", "=\n").replace(" > ", "\n"))
    # Mail and its link scanners escape with these signs, which a plain link has too.
    return list(dict.fromkeys((text, unwrapped, unescaped(unwrapped, "="), unescaped(unwrapped, "-"))))


def unescaped(text: str, sign: str) -> str:
    return re.sub(
        f"(?:{sign}[0-9A-Fa-f]{{2}})+",
        lambda found: bytes.fromhex(found[0].replace(sign, "")).decode(errors="replace"),
        text,
    )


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
        if len(word) > GROUP or len(run) > _LONGEST:
            return
