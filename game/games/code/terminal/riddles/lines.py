"""Cuts a line into its rows and its clues."""

import re
from itertools import groupby, pairwise
from typing import NamedTuple

from game.core.text.phrases import Refusal, quoted
from game.games.code.terminal.riddles.words import Kind, Word, as_written, words_in

_BULLET = re.compile(r"^(?:\* |[^\w.*(\[#])*(?:\(?(?:[a-n]|[ivx]{1,4})[.):] )?")
# A digit before any other word counts something, as the 1 does in "6 8 2 1 well placed".
_NEVER_COUNTED = (Kind.DIGITS, Kind.MARKS, Kind.COUNT, Kind.ALL, Kind.LEAD, Kind.LABEL, Kind.JOIN, Kind.LINK)


class WrittenRow(NamedTuple):
    digits: str
    is_spaced: bool


Wording = list[Word]
Piece = WrittenRow | Wording


def words_of(text: str) -> list[Word]:
    words = words_in(_BULLET.sub("", text))
    for at, (word, following) in enumerate(pairwise(words)):
        is_counted = following.kind not in _NEVER_COUNTED and not following.before.strip()
        if word.kind == Kind.DIGITS and len(word.text) == 1 and is_counted:
            words[at] = word._replace(kind=Kind.COUNT)
    return words


def holds_a_row(words: list[Word]) -> bool:
    runs = (run for kind, run in groupby(words, lambda word: word.kind) if kind == Kind.DIGITS)
    return any(sum(len(word.text) for word in run) > 1 for run in runs)


def pieces_of(words: list[Word], number: int) -> list[Piece]:
    """`number` is that of the first clue in them, which a list may put before it."""
    pieces: list[Piece] = []
    runs = [list(run) for _, run in groupby(_meant(words), lambda word: word.kind == Kind.DIGITS)]
    for run, after in pairwise([*runs, []]):
        if run[0].kind != Kind.DIGITS:
            if wording := _unlinked(run) if after else run:
                pieces.append(wording)
            continue
        if len(pieces) % 2 == 0 and _is_listed(run, after, number + len(pieces) // 2):
            run = run[1:]
        if run:
            pieces.append(_row(run))
    return pieces


def _meant(words: list[Word]) -> list[Word]:
    """Without labels. Among words, dots are an ellipsis and no marks."""
    has_words = any(word.kind not in (Kind.DIGITS, Kind.MARKS, Kind.LABEL) for word in words)
    meant, before = [], ""
    for word in words:
        if word.kind == Kind.LABEL or (has_words and not word.text.strip(". ")):
            before += word.before + word.text
        else:
            meant.append(word._replace(before=before + word.before))
            before = ""
    return meant


def _unlinked(words: list[Word]) -> Wording:
    """Without the word that leads to the next row."""
    return words[:-1] if words[-1].kind == Kind.LINK or words[-1].text == "and" else words


def _is_listed(run: list[Word], after: list[Word], expected: int) -> bool:
    """Whether the digits begin with the number of a list, as in "2. 614" or "2 - 6 1 4"."""
    first, following = run[0], run[1:] or after
    if len(first.text) > 2 or not following:
        return False
    if first.before.endswith("#"):
        return True
    # A lone "68:" is a row that is too short.
    is_marked = re.match(r"[.:] |\) (?!\()", following[0].before) and (len(run) > 1 or len(first.text) == 1)
    return not _is_row(run) and bool(is_marked or int(first.text) == expected)


def _is_row(run: list[Word]) -> bool:
    """Its digits stand together, or are all parted in the same way."""
    if len(run) == 1:
        return len(run[0].text) > 2
    return all(len(word.text) == 1 for word in run) and len({word.before for word in run[1:]}) == 1


def _row(run: list[Word]) -> WrittenRow:
    digits = "".join(word.text for word in run)
    if len(digits) == 1:
        raise Refusal("{digit} is no row, and counts nothing.", digit=quoted(digits))
    if len(run) > 1 and not _is_row([word._replace(before=word.before.strip()) for word in run]):
        raise Refusal(
            "{text} is ambiguous: it is not clear which of these digits are the row.",
            text=quoted(as_written(run)),
        )
    return WrittenRow(digits, len(run) > 1)
