"""The optimal strategies, read from their tables and renamed to fit the game in hand.

A line of a table holds the clues so far and then the guess to make. With one or two codes left there is
no line, since guessing either is optimal.
"""

from functools import cache

from game.code.clues import BreakerView
from game.code.size import STANDARD, Size
from game.core.resources import asset

Book = dict[tuple[str, ...], str]


def book_guess(view: BreakerView, names: str | None = None) -> str | None:
    """The optimal guess, if the past guesses were the table's under some renaming of the symbols.

    A symbol that the past guesses leave open is renamed to its counterpart in `names` if that is free.
    """
    renaming, symbols = _follow(view), view.size.digits
    names = names or symbols
    row = _book(view.size, view.clues).get(tuple(turn.clue for turn in view.turns))
    if renaming is None or row is None:
        return None
    for symbol in row:
        if symbol not in renaming:
            choices = names[symbols.index(symbol)] + names
            renaming[symbol] = next(name for name in choices if name not in renaming.values())
    return "".join(renaming[symbol] for symbol in row)


def follows_book(view: BreakerView) -> bool:
    """Whether every guess so far was the table's, under one renaming of the symbols."""
    return _follow(view) is not None


def table_name(kind: str) -> str:
    return f"code-{kind}.txt"


def _follow(view: BreakerView) -> dict[str, str] | None:
    book, pairs = _book(view.size, view.clues), set[tuple[str, str]]()
    clues = tuple(turn.clue for turn in view.turns)
    for at, turn in enumerate(view.turns):
        if clues[:at] not in book:
            return None
        pairs.update(zip(book[clues[:at]], turn.guess, strict=True))
    renaming = dict(pairs)
    return renaming if len(set(renaming.values())) == len(pairs) else None


@cache
def _book(size: Size, kind: str) -> Book:
    """Empty for a size that has no table."""
    if size != STANDARD:
        return {}
    with open(asset("tables", table_name(kind)), encoding="utf-8") as table:
        return {tuple(words[:-1]): words[-1] for words in map(str.split, table)}
