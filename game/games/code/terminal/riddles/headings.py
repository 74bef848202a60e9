"""Tells the words around a riddle, which can be skipped, from any that may bear on its answer."""

import re

from game.games.code.terminal.riddles.words import CODE, LABEL, NUMBERS, VERDICTS, Kind, words_in

_NUMBER = f"(?:[0-9]{{1,2}}|{'|'.join(NUMBERS)})"
_LENGTH = re.compile(rf"\b({_NUMBER})[ -]?(?:(?:different|distinct|unique) )?(?:digits?|numbers)\b")
# These hold a number or a word of a clue, and still add nothing to what is assumed.
_HARMLESS = re.compile(
    rf"\b(?:(?:correct|right) +{CODE}|{_NUMBER} (?:clues|hints|minutes)|(?:from )?0(?: to | ?- ?)9"
    r"|(?:puzzle|riddle|teaser|challenge|question|level|week|day|clue|hint) (?:no\.? ?|#)?\d\d?(?!\W*\d)"
    r"|no (?:repeats|repeated digits|(?:digit|number)s? (?:repeats?|(?:is|are) (?:repeated|used twice)))"
    r"|(?:digits|numbers) (?:do not|don't|cannot|can't|are not) repeat(?:ed)?"
    r"|(?:this|a (?:fun|good|hard|tricky)) one(?=\W*$)"
    r"|(?:all (?:the )?(?:digits are )?)?(?:different|distinct|unique))\b"
)
_STOCK = """
    a above an and answer answers are attempt attempts based be below box brain break by can challenge chest
    clue clues code combination combo could crack decode deduce description determine digit digits discover
    do door enter feedback figure find following for from fun game genius get give given go good guess
    guesses has have help here here's hidden hint hints how i identify if in is it it's its just key know
    let's lock locked logic luck math me my mystery needs number numbers numeric numerical of on only open
    opens our out padlock passcode password pin please puzzle puzzles question quiz read requires result
    riddle row rows safe secret share solution solve some suitcase teaser thanks that the there these think
    this time to today today's treasure try unlock use using vault we week what what's which will with work
    would you your
"""
STOCK_WORDS = frozenset(_STOCK.split())
_ABOUT_THE_CODE = re.compile(
    rf"\b(?:{CODE}s?|{LABEL}|it|statements?|rules?|even|odd|primes?|sums?|total|lies?|liars?|lying|false|true"
    r"|twice|same|zeroe?s|(?:repe|duplic|doubl|palindrom|ascend|descend|plac|position)\w*)\b"
)
_OF_A_CLUE = VERDICTS | {Kind.COUNT, Kind.ALL, Kind.NOUN, Kind.NOT}


def is_heading(text: str, is_at_the_top: bool) -> bool:
    is_marks = re.fullmatch(r"(?: ?[*o.]){3,5}", text)
    return not is_marks and (_is_stock(text) or (is_at_the_top and _is_title(text)))


def peel(text: str) -> tuple[list[str], str]:
    """The stock sentences at either end of a line, and what is between them."""
    sentences, skipped = re.split("(?<=[:?!.]) ", text), []
    for end in (0, -1):
        # One word, such as "hint:", is a label.
        while sentences and re.search("[a-z]{2} [a-z]", sentences[end]) and _is_stock(sentences[end]):
            skipped.append(sentences.pop(end))
    return skipped, " ".join(sentences)


def stated_lengths(text: str) -> set[int]:
    """As in "a 3-digit lock"."""
    return {NUMBERS.get(number) or int(number) for number in _LENGTH.findall(text)}


def _is_stock(text: str) -> bool:
    """Such as "Can you crack the code?", in words that are too few to state a rule."""
    rest = _rest(text)
    is_clue = any(word.kind in VERDICTS for word in words_in(rest))
    return not is_clue and STOCK_WORDS.issuperset(re.findall(r"[^\W_]+(?:'s)?", rest))


def _is_title(text: str) -> bool:
    """In any words, so long as they do not speak of the code or its clues."""
    rest = _rest(text)
    is_clue = any(word.kind in _OF_A_CLUE for word in words_in(rest)) or any(map(str.isnumeric, rest))
    return not is_clue and not _ABOUT_THE_CODE.search(text)


def _rest(text: str) -> str:
    return _HARMLESS.sub(" ", _LENGTH.sub(" ", text))
