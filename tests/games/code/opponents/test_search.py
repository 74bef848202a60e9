from collections import Counter
from itertools import product
from random import Random

import pytest

from game.core.jobs import finish
from game.games.code.breaker import BreakerView, candidates_of
from game.games.code.clues import CLUE_KINDS, clue
from game.games.code.opponents.search import best_guess, cost
from tests.games.code.breaking import CODES, after, fits, random_position
from tests.support.tiers import full

ROWS = ["".join(row) for row in product("12345678", repeat=4)]


@pytest.mark.parametrize("kind", CLUE_KINDS)
def test_a_field_splits_as_the_rules_score_it(kind):
    candidates = candidates_of(BreakerView(kind))
    for guess in ["1234", "1111", "1212", *Random(0).sample(ROWS, 50)]:
        sizes = Counter(clue(code, guess, kind) for code in CODES if code != guess)
        assert sorted(candidates.split(guess)) == sorted(sizes.values())


@pytest.mark.parametrize("kind", CLUE_KINDS)
@pytest.mark.parametrize("seed", range(12))
def test_the_search_skips_no_guess_that_rates_better(kind, seed):
    _, view = random_position(Random(seed), kind, 1 + seed % 3)
    candidates = candidates_of(view)
    assert list(candidates.codes) == [code for code in CODES if fits(code, view)]
    assert cost(candidates, finish(best_guess(view, candidates))) == min(
        cost(candidates, row) for row in ROWS
    )


def test_a_long_search_pauses_often():
    view = after(BreakerView("counts"), "3816", "1122")
    assert len(list(best_guess(view, candidates_of(view)))) >= 10


@pytest.mark.parametrize(("kind", "total"), [full("counts", 7860), ("boxes", 5740)])
def test_the_estimate_alone_plays_within_one_percent_of_the_optimum(kind, total):
    def guesses(view):
        candidates = candidates_of(view)
        guess = finish(best_guess(view, candidates))
        return len(candidates) + sum(
            map(guesses, {after(view, code, guess) for code in candidates.codes if code != guess})
        )

    assert guesses(BreakerView(kind)) == total
