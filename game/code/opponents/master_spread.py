"""How many codes the master cracks on each guess, counted from its table."""

from collections import Counter

from game.code.breaker import BreakerView, candidates_of
from game.code.clues import clue, cracks
from game.code.opponents.book import book_guess
from game.code.size import Size
from game.core.thinking import Thinking


def master_spread(size: Size, kind: str) -> Thinking[Counter[int]]:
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
