"""All the words that a clue may use."""

import re
from enum import Enum, auto
from typing import NamedTuple

from game.core.text.parsing import normalize


class Kind(Enum):
    PLACED = auto()
    MISPLACED = auto()
    CORRECT = auto()  # In the code, wherever.
    WRONG = auto()  # Not in the code.
    COUNT = auto()
    ALL = auto()
    OTHER = auto()
    REST = auto()
    OF_THEM = auto()
    OF = auto()
    NOUN = auto()
    VERB = auto()
    NOT = auto()
    JOIN = auto()
    LEAD = auto()
    LINK = auto()  # Before a row: "nothing is correct in 738".
    LABEL = auto()
    DIGITS = auto()
    MARKS = auto()
    UNKNOWN = auto()


class Word(NamedTuple):
    """One word, or several that only make sense together."""

    kind: Kind
    text: str
    before: str  # The spaces and punctuation that lead up to it.


VERDICTS = frozenset({Kind.PLACED, Kind.MISPLACED, Kind.CORRECT, Kind.WRONG})
NUMBERS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
LABEL = "(?:clue|hint|guess|try|attempt|row|line|code)(?:e?s)?"
CODE = "(?:secret )?(?:code|combination|password|passcode|pin|key|answer|solution)"

_NOUN = "(?:digit|number|symbol|figure|numeral)s?"
_PLACE = "(?:place|position|spot|slot|location|placement)s?"
_PUT = "(?:placed|positioned|located)"
_AT = f"(?:{_PUT} )?(?:in|at|on) "
_THE = "(?:(?:the|an?|it'?s|their) )?"
_GOOD, _BAD = "(?:right|correct|proper|good|exact)", "(?:wrong|incorrect|improper|bad)"
_WELL, _BADLY = f"(?:well|{_GOOD}(?:ly)?)", f"{_BAD}(?:ly)?"
_IS = "(?:is|are)"

# The first that fits is taken, so "right place" must come before "right".
_PHRASES = {
    Kind.PLACED: (
        f"(?:{_AT})?{_THE}{_GOOD} {_PLACE}|{_WELL} {_PUT}|{_PUT} {_WELL}|{_THE}{_PLACE} (?:{_IS} )?{_GOOD}"
        f"|{_AT}(?:(?:it'?s|their) (?:own )?)?{_PLACE}|where it belongs|where they belong|bulls?"
    ),
    Kind.MISPLACED: (
        f"(?:{_AT})?{_THE}{_BAD} {_PLACE}|{_BADLY} {_PUT}|{_PUT} {_BADLY}|{_THE}{_PLACE} (?:{_IS} )?{_BAD}"
        f"|{_AT}(?:another|other|(?:a )?different) {_PLACE}|out of (?:{_PLACE}|order)|mis ?placed"
        f"|(?:{_PUT} )?(?:elsewhere|somewhere else)|{_THE}{_PLACE} {_IS} ?n[o']?t {_GOOD}|cows?"
    ),
    Kind.CORRECT: f"correct|right|present|match(?:es)?|(?:(?:appears?|belongs?) )?(?:in|part of) the {CODE}",
    Kind.WRONG: "wrong|incorrect|absent",
    Kind.COUNT: f"no one|not (?:one|any|a single)|nothing|none|neither|no|zero|a single|{'|'.join(NUMBERS)}",
    Kind.REST: "(?:all )?(?:the )?(?:others|rest|(?:other|remaining) (?:digits|numbers|ones))",
    Kind.ALL: "they(?:'re| are)? (?:both|all)|they(?:'re)?|both|all|each|everything|every",
    Kind.OTHER: "another|(?:the )?(?:other|remaining)|more",
    Kind.OF_THEM: f"of (?:them|which|(?:these|those)(?! {_NOUN}))",
    Kind.OF: "(?:out )?of(?: the| these| those)?|the|these",
    Kind.NOUN: _NOUN,
    Kind.NOT: "(?:is|are|does|do) ?n[o']?t|not",
    Kind.VERB: f"{_IS}(?: both| also)?",
    Kind.JOIN: "and|but|though|although|yet|however|while|with|it'?s|it|which|that",
    Kind.LEAD: f"only|just|exactly|there {_IS}|has|contains",
    Kind.LINK: "in|for",
    Kind.LABEL: f"{LABEL}(?=[^a-z0-9]{{0,4}}[0-9]| ?:)",
}
_PATTERNS = {
    **{kind: f"(?:{phrase})(?![a-z])" for kind, phrase in _PHRASES.items()},
    Kind.DIGITS: r"[0-9]++(?!(?:st|nd|rd|th)\b)",
    Kind.MARKS: r"(?!\.(?! ?[*o.] ?[*o.]))[*o.](?: ?[*o.])*(?![a-z])",  # A full stop is no mark.
}
# A sign that could change a count, as in ">1" or "1+", is no punctuation.
_PUNCTUATION = r"""[-=]+>|!(?!=)|[-\s.,;:=|/()\[\]{}"'“”«»_#?•·→]"""
_WORD = re.compile(
    "".join(f"(?P<{kind.name}>{pattern})|" for kind, pattern in _PATTERNS.items())
    + rf"(?P<punctuation>{_PUNCTUATION})|(?P<UNKNOWN>[\w']+|.)"
)
# Apostrophes become one. A soft hyphen goes, and so does the key cap around an emoji's digit.
_SAME = str.maketrans("’‘ʼ´`", "'" * 5, "\u00ad\ufe0f\u20e3")


def plain(text: str) -> str:
    """In lower case, with single spaces, and without the stars of bold type."""
    text = " ".join(map(normalize, text.translate(_SAME).split())).lower()
    text = re.sub(r"\*\*(?=[a-np-z0-9(\[]|on)([^*]+)\*\*", r"\1 ", text)
    return " ".join(re.sub("(?<=[a-z])-(?=[a-z])", " ", text.replace("&", " and ")).split())


def words_in(text: str) -> list[Word]:
    words, end = [], 0
    for found in _WORD.finditer(text):
        if found.lastgroup != "punctuation":
            words.append(Word(Kind[str(found.lastgroup)], found[0], text[end : found.start()]))
            end = found.end()
    return words


def as_written(words: list[Word]) -> str:
    return words[0].text + "".join(word.before + word.text for word in words[1:])
