"""Puzzles of Code as people write them, also as riddles: "682: one number is correct and well placed"."""

import re
from typing import Any

from game.code.breaker import BreakerView
from game.code.clues import FULL_DOT, NO_DOT, OPEN_DOT, Clue, Turn
from game.code.notation import Notation
from game.code.puzzles.puzzle import KINDS, ROWS, CodePuzzle
from game.code.rules import read_rules
from game.code.size import DIGITS
from game.code.spots import MOST_ROWS
from game.core.fields import choice
from game.core.givens import read_each
from game.core.notation import normalize
from game.core.phrases import Refusal, quoted

_ROW = re.compile(r"\W*((?:\d[\s,|\]\[-]*){2,4}\d)\b(.*)", re.DOTALL)
_LIST_NUMBER = re.compile(r"^\W*(?:(?:clue|hint)\s*\d+\W|\d{1,2}[.)]\s)", re.IGNORECASE)
_AFTER_A_COUNT = re.compile(r"\s+(digit|number|correct|right|well|wrong|misplaced|of|is|are)", re.IGNORECASE)
_MEANT_AS_A_CLUE = re.compile(r"\d(\W?\d){2}.*(correct|right|wrong|place|nothing|[*o.]{3})", re.IGNORECASE)
_COUNTS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
_COUNT = re.compile(r"\b(?:one|two|three|four|five|[1-5]|all)\b")
_NOTHING = re.compile(
    r"\b(nothing|none|no (?:number|digit|symbol)s?|zero)\b|\ball\b.*\b(wrong|incorrect)\W*$"
)
_MISPLACED = re.compile(
    r"\b(mis-?placed|(wrong|incorrect|bad)(ly)? (place|position|spot)"
    r"|not (well|\w+ly|in)\b|out of (place|order))"
)
_PLACED = re.compile(r"\b(well|right|correct|proper|its|their|in)(ly)?[ -](place|position|spot)")


def read(kind: Any, fields: dict[str, Any], givens: list[str]) -> CodePuzzle:
    rules = read_rules(fields)
    turns = read_each(givens, lambda text: _turn(rules.notation, text), MOST_ROWS)
    kind = ROWS if kind is None else choice("kind", kind, KINDS)
    return CodePuzzle(kind, BreakerView(rules.clues, turns, rules.size))


def read_riddle(lines: list[str]) -> CodePuzzle | None:
    """A lock has the ten digits. Lines with no row, such as a heading, are passed over."""
    bare = [_LIST_NUMBER.sub("", line) for line in lines]
    if not (rows := [_split(line)[0] for line in bare if _ROW.match(line)]):
        return None
    givens = [line for line in bare if _ROW.match(line) or _MEANT_AS_A_CLUE.search(line)]
    return read(ROWS, {"places": len(rows[0]), "symbols": len(DIGITS)}, givens)


def _turn(notation: Notation, text: str) -> Turn:
    if re.search("[a-z]{2}", text.lower().replace("o", "")) and _ROW.match(text):
        row, words = _split(text)
        return Turn(notation.parse_guess(row), notation.parse_answer(_clue_in(words, notation.size.places)))
    row, marks = notation.split_answer(text)
    if not marks:
        example = f"{notation.size.codes[0]} {(OPEN_DOT + FULL_DOT).ljust(notation.size.places, NO_DOT)}"
        raise Refusal(
            "{text} is not a row with its clue, such as {example}", text=quoted(text), example=example
        )
    return Turn(notation.parse_guess(row), notation.parse_answer(marks))


def _split(text: str) -> tuple[str, str]:
    found = _ROW.match(text)
    assert found
    row, words = re.sub(r"\D", "", normalize(found[1])), found[2]
    # In "682 - 1 number is correct", the last digit is a count.
    if re.search(r"\D\d$", found[1]) and _AFTER_A_COUNT.match(words):
        return row[:-1], row[-1] + words
    return row, words


def _clue_in(words: str, places: int) -> Clue:
    text = " ".join(words.lower().split())
    if _NOTHING.search(text) and not _MISPLACED.search(text) and not _PLACED.search(text):
        return NO_DOT * places
    counts, parts = _COUNT.findall(text), _COUNT.split(text)[1:]
    marks, total = "", None
    for word, part in zip(counts, parts, strict=True):
        count = places if word == "all" else _COUNTS.get(word) or int(word)
        if _MISPLACED.search(part) or _PLACED.search(part):
            marks += (OPEN_DOT if _MISPLACED.search(part) else FULL_DOT) * count
        elif total is None:
            total = count
    if not marks or len(marks) > places or total not in (None, len(marks)):
        raise Refusal(
            "{text} does not say how many are well placed, and how many are wrongly placed.",
            text=quoted(words.strip(" :-")),
        )
    return marks.ljust(places, NO_DOT)
