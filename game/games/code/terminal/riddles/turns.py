"""From the text of a line to rows with their marks."""

import re
from itertools import pairwise

from game.core.text.phrases import Refusal, quoted
from game.games.code.clues import FULL_DOT, NO_DOT, OPEN_DOT, Turn
from game.games.code.notation import Notation
from game.games.code.terminal.riddles import headings
from game.games.code.terminal.riddles.clauses import clauses_in
from game.games.code.terminal.riddles.counts import counts_of
from game.games.code.terminal.riddles.lines import Piece, Wording, WrittenRow, pieces_of, words_of
from game.games.code.terminal.riddles.words import Kind, plain


def read_given(notation: Notation, text: str) -> Turn:
    """One row with its clue, for a puzzle whose rules are known."""
    pairs = paired(read_pieces(plain(text), 1))
    if len(pairs) != 1:
        raise Refusal("It holds {count} rows. Give each as a given of its own.", count=len(pairs))
    return read_turn(notation, *pairs[0])


def read_pieces(line: str, number: int) -> list[Piece]:
    words = words_of(line)
    if re.search("repe[at]|duplic", line):
        raise Refusal('The digits are taken to differ. For repeats, use JSON with "repeats" in its rules.')
    if unknown := [word.text for word in words if word.kind == Kind.UNKNOWN]:
        strangest = min(unknown, key=lambda word: word in headings.STOCK_WORDS)
        advice = 'Write a clue as in "682: 1 well placed, 0 misplaced", and leave out what is no clue.'
        raise Refusal("{word} is not understood. {advice}", word=quoted(strangest), advice=advice)
    return pieces_of(words, number)


def paired(pieces: list[Piece]) -> list[tuple[WrittenRow, Wording]]:
    """Each row stands before its clue, or each after it."""
    rows = [piece for piece in pieces if isinstance(piece, WrittenRow)]
    wordings = [piece for piece in pieces if not isinstance(piece, WrittenRow)]
    if not rows:
        raise Refusal("These words have no row of digits. Put a row and all of its clue on one line.")
    if not wordings:
        raise Refusal("The row {row} has no clue.", row=quoted(rows[0].digits))
    if len(rows) != len(wordings) or rows not in (pieces[::2], pieces[1::2]):
        raise Refusal("It is ambiguous which words go with which row. Put each row on a line of its own.")
    return list(zip(rows, wordings, strict=True))


def read_turn(notation: Notation, row: WrittenRow, wording: Wording) -> Turn:
    guess, places = notation.parse_guess(row.digits), notation.size.places
    if [word.kind for word in wording] == [Kind.MARKS]:
        return Turn(guess, notation.parse_answer(wording[0].text))
    for word, following in pairwise(wording):
        if word.text in set(guess) - {"1"} and following.text.startswith("is"):
            raise Refusal(
                '"{digit} is" is ambiguous: it may be a count, or that digit of the row.', digit=word.text
            )
    placed, misplaced = counts_of(clauses_in(wording), places)
    marks = (FULL_DOT * placed + OPEN_DOT * misplaced).ljust(places, NO_DOT)
    if notation.clues == "boxes" and len(set(marks)) > 1:
        raise Refusal("Words are ambiguous box by box: they do not say which boxes. Give a mark for each.")
    return Turn(guess, notation.parse_answer(marks))
