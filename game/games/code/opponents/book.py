"""The master's strategies, read from their tables and renamed to fit the game in hand.

A line of a table holds the clues so far and then the guess to make. With one or two codes left there is
no line, since guessing either is optimal. The partial table has none either where the search does as well."""

from collections import Counter
from functools import cache

from game.core.host import asset
from game.core.jobs import Job
from game.games.code.breaker import BreakerView, candidates_of
from game.games.code.clues import CLUE_KINDS, clue, cracks
from game.games.code.size import CLASSIC, EXPERT, JUNIOR, STANDARD, TEN_DIGITS, Size

Book = dict[tuple[str, ...], str]

# The sizes and kinds of clue with a whole table. At the last three the search is over 2% from the optimum.
TABLES = (
    *((size, kind) for size in (JUNIOR, STANDARD, CLASSIC, TEN_DIGITS) for kind in CLUE_KINDS),
    *((size, "counts") for size in (Size(3, 4), Size(4, 4), Size(5, 5))),
)
UNPROVEN = TEN_DIGITS, "counts"  # Every other whole table is optimal.
PARTIAL = EXPERT, "counts"  # A whole table would be too large to download.


def book_guess(view: BreakerView, names: str | None = None) -> str | None:
    """The table's guess, if the past guesses were the table's under some renaming of the symbols.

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


def table_name(size: Size, kind: str) -> str:
    return "-".join(filter(None, ("code", size.key, f"{kind}.txt")))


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
    if (size, kind) not in (*TABLES, PARTIAL):
        return {}
    with open(asset("tables", table_name(size, kind)), encoding="utf-8") as table:
        return {tuple(words[:-1]): words[-1] for words in map(str.split, table)}


def master_spread(size: Size, kind: str) -> Job[Counter[int]]:
    """How many codes take each number of guesses. It needs a whole table."""
    cracked: Counter[int] = Counter()
    start = BreakerView(kind, (), size)
    waiting = [(start, candidates_of(start))]
    while waiting:
        view, candidates = waiting.pop()
        guess = book_guess(view) or candidates.codes[0]
        for number, code in dict(zip(candidates.clues(guess), candidates.codes, strict=True)).items():
            if cracks(answer := clue(code, guess, kind)):
                cracked[len(view.turns) + 1] += 1
            else:
                waiting.append((view.after(guess, answer), candidates.giving(guess, number)))
        yield
    return cracked
