"""Riddles composed from a known secret are read rightly or refused, whatever their wording."""

import re
from random import Random

import pytest

from game.cli import puzzle_files
from game.core.text.phrases import Refusal
from game.games.code.size import PLACES
from game.games.registry import GAMES
from tests.support.tiers import full

CORRECT = ("correct", "right", "in the code")
PLACED = ("well placed", "in the right place", "at the correct position", "in place", "placed correctly")
MISPLACED = ("misplaced", "wrongly placed", "in the wrong spot", "out of place", "at a wrong position")
ROWS = ("{}", "({})", "[{}]")
# None of these may be passed over, wherever it stands.
STRANGERS = ("never", "maybe", "or", "at least", "except", "first", "even", "nicht", "<", "+", "≥")


def clue_of(secret, row):
    placed = sum(one == other for one, other in zip(secret, row, strict=True))
    return placed, len(set(secret) & set(row)) - placed


def clause(chance, count, verdict):
    number = chance.choice((str(count), ("none", "one", "two", "three", "four", "five")[count]))
    noun = "" if number == "none" else chance.choice(("", " digit", " number"))
    if count == 1:
        return f"{number}{noun}{chance.choice(('', ' is'))} {verdict}"
    return f"{number}{noun and noun + 's'}{chance.choice(('', ' are'))} {verdict}"


def wording(chance, placed, misplaced):
    """Some are ambiguous, or leave out too much."""
    correct, well, badly = map(chance.choice, (CORRECT, PLACED, MISPLACED))
    negated = f"{chance.choice(('not', 'is not', 'isn’t', 'are not', 'aren’t'))} {well}"
    total = clause(chance, placed + misplaced, correct)
    good = clause(chance, placed, chance.choice((well, f"{correct} and {well}")))
    bad = clause(
        chance, misplaced, chance.choice((badly, f"{correct} but {badly}", f"{correct} but {negated}"))
    )
    ways = [[good, bad], [bad, good], [total, good], [total, bad], [good, total], [total, good, bad]]
    ways += [[good]] * 3 * (not misplaced) + [[bad]] * 3 * (not placed) + [[total]]
    return chance.choice((", ", " and ", "; ", ". ", " ")).join(chance.choice(ways))


def riddle(chance, places):
    """Its lines, and its rows with their true clues."""
    secret, *rows = ("".join(chance.sample("0123456789", places)) for _ in range(5))
    bullet = chance.choice(("", "- ", "• ", "{}. ", "{}) ", "Clue {}: "))
    layout = chance.choice(("{0}: {1}", "{0} – {1}.", "{0} {1}", "{1}: {0}", "{0}\n{1}"))
    gap, box = chance.choice(("", " ", "-", ",", ", ")), chance.choice(ROWS)
    clues = [
        bullet.format(number)
        + layout.format(gap.join(map(box.format, row)), wording(chance, *clue_of(secret, row)))
        for number, row in enumerate(rows, 1)
    ]
    text = chance.choice(("\n", "\r\n", "\n\n", "\n" if "\n" in layout else "; ")).join(clues)
    return chance.choice((str, str.upper, str.title))(text), secret, rows


@pytest.mark.parametrize("tries", [200, full(600)])
@pytest.mark.parametrize("places", PLACES)
def test_a_riddle_is_read_rightly_or_refused(places, tries):
    chance, read = Random(places), 0
    for _ in range(tries):
        text, secret, rows = riddle(chance, places)
        try:
            puzzle, _ = puzzle_files.read(text.encode(), GAMES)
        except Refusal as refusal:
            assert re.match(r"line \d+\b", str(refusal)), text
            continue
        read += 1
        clues = [(row, (clue.count("*"), clue.count("o"))) for row, clue in puzzle.givens]
        assert clues == [(row, clue_of(secret, row)) for row in rows], text
    assert read > tries / 6


@pytest.mark.parametrize("places", PLACES)
def test_no_strange_word_is_passed_over(places):
    chance = Random(places)
    for _ in range(300):
        text, _, _ = riddle(chance, places)
        at = chance.choice([found.end() for found in re.finditer(r"[A-Za-z0-9] ", text)])
        with pytest.raises(Refusal):
            puzzle_files.read(f"{text[:at]}{chance.choice(STRANGERS)} {text[at:]}".encode(), GAMES)
