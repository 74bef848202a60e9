"""How many codes the master cracks on each guess, counted from its table."""

from collections import Counter

from game.code.opponents.book import book_guess
from game.code.rules import BreakerView, Turn, all_codes, clue
from game.core.thinking import Thinking


def master_spread(kind: str) -> Thinking[Counter[int]]:
    cracked: Counter[int] = Counter()
    waiting = [(BreakerView(kind), list(all_codes()))]
    while waiting:
        view, codes = waiting.pop()
        guess = book_guess(view) or codes[0]
        groups: dict[str, list[str]] = {}
        for code in codes:
            if code == guess:
                cracked[len(view.turns) + 1] += 1
            else:
                groups.setdefault(clue(code, guess, kind), []).append(code)
        waiting += [
            (BreakerView(kind, (*view.turns, Turn(guess, key))), rest) for key, rest in groups.items()
        ]
        yield
    return cracked
