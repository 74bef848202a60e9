"""How many codes the master cracks on each guess, counted from its table for the standard size."""

from collections import Counter

from game.code.clues import BreakerView, clue
from game.code.opponents.book import book_guess
from game.code.size import STANDARD
from game.core.thinking import Thinking


def master_spread(kind: str) -> Thinking[Counter[int]]:
    cracked: Counter[int] = Counter()
    waiting = [(BreakerView(kind, (), STANDARD), list(STANDARD.codes))]
    while waiting:
        view, codes = waiting.pop()
        guess = book_guess(view) or codes[0]
        groups: dict[str, list[str]] = {}
        for code in codes:
            if code == guess:
                cracked[len(view.turns) + 1] += 1
            else:
                groups.setdefault(clue(code, guess, kind), []).append(code)
        waiting += [(view.after(guess, key), rest) for key, rest in groups.items()]
        yield
    return cracked
