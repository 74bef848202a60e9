from collections import Counter, defaultdict
from random import Random
from statistics import mean

import pytest

from game.core.game import COMPUTERS
from game.core.jobs import finish
from game.core.text.phrases import Contradiction
from game.games.code.breaker import BreakerView
from game.games.code.clues import CLUE_KINDS, Turn, clue
from game.games.code.opponents.book import master_spread
from game.games.code.opponents.computer import choose_code, choose_guess
from game.games.code.size import STANDARD
from tests.games.code.breaking import CODES, CRACKED, after, game_against
from tests.support.tiers import full, sampled


def master_guesses(view, codes, seed):
    """How many guesses the master takes for each code."""
    guess, parts, taken = finish(choose_guess(view, "master", seed)), defaultdict(list), {}
    for code in codes:
        parts[clue(code, guess, view.clues)].append(code)
    for answer, part in parts.items():
        later = after(view, part[0], guess)
        taken |= {guess: len(later.turns)} if answer == CRACKED else master_guesses(later, part, seed)
    return taken


@pytest.mark.parametrize(("kind", "total", "worst"), [("counts", 7797, 6), ("boxes", 5708, 5)])
@pytest.mark.parametrize("seed", [0, -5, 2**70])
def test_the_master_is_optimal_over_every_code(kind, total, worst, seed):
    taken = master_guesses(BreakerView(kind), CODES, seed)
    assert (len(taken), sum(taken.values()), max(taken.values())) == (1680, total, worst)


def test_no_code_is_a_better_choice_against_the_master():
    taken = master_guesses(BreakerView("counts"), CODES, 0)
    for code in (min(taken, key=taken.get), max(taken, key=taken.get), "1234"):
        guesses = [len(game_against(code, "counts", "master", seed).turns) for seed in range(400)]
        assert mean(guesses) == pytest.approx(7797 / 1680, abs=0.12)


@pytest.mark.parametrize("kind", CLUE_KINDS)
@pytest.mark.parametrize("opening", [["1111"], ["1234", "1234"], ["1122", "3344"], ["1234", "5678"]])
def test_the_master_finishes_a_game_that_someone_else_began(kind, opening):
    for code in Random(0).sample(CODES, 3):
        begun = after(BreakerView(kind), code, *opening)
        assert len(game_against(code, kind, "master", 1, begun).turns) <= len(opening) + 6


@pytest.mark.parametrize(
    ("kind", "means"), [("counts", (7.0, 5.5, 4.85, 4.64)), full("boxes", (4.8, 4.0, 3.58, 3.4))]
)
def test_each_opponent_has_its_stated_strength(kind, means):
    for computer, stated in zip(COMPUTERS, means, strict=True):
        games = [game_against(code, kind, computer, seed) for seed, code in enumerate(CODES[::2])]
        assert mean(len(game.turns) for game in games) == pytest.approx(stated, rel=0.025)
        assert all(len(set(game.turns)) == len(game.turns) for game in games)
        if (kind, computer) == ("counts", "easy"):
            assert 0.02 < mean(len(game.turns) > 10 for game in games) < 0.1


@pytest.mark.parametrize("seed", sampled(range(5), [0, 1]))
def test_easy_is_about_as_strong_whatever_its_seed(seed):
    guesses = [len(game_against(code, "counts", "easy", seed).turns) for code in CODES[::6]]
    assert mean(guesses) == pytest.approx(7.1, abs=0.45)


@pytest.mark.parametrize("computer", COMPUTERS)
def test_clues_that_cannot_all_be_true_are_a_contradiction(computer):
    view = BreakerView("counts", (Turn("1234", "...."), Turn("5678", "....")))
    with pytest.raises(Contradiction):
        finish(choose_guess(view, computer, 0))


def test_every_code_is_hidden_about_equally_often():
    counts = Counter(choose_code(STANDARD, seed) for seed in range(20 * 1680))
    assert counts.keys() == set(CODES)
    assert sum((count - 20) ** 2 / 20 for count in counts.values()) < 1680 + 4 * 58  # Chi-squared, 4 sigma.


@pytest.mark.parametrize(
    ("kind", "guesses"), [("counts", "6435 4658 3786 3826 3816"), ("boxes", "6435 3872 3816")]
)
def test_a_seed_fixes_the_masters_game(kind, guesses):
    """A match that is resumed, here or on another device, goes on as it would have."""
    assert " ".join(turn.guess for turn in game_against("3816", kind, "master", 2027).turns) == guesses


@pytest.mark.parametrize(("kind", "optimum"), [("counts", 7797), ("boxes", 5708)])
def test_the_spread_covers_every_code_and_adds_up_to_the_optimum(kind, optimum):
    spread = finish(master_spread(STANDARD, kind))
    assert (spread.total(), sum(guesses * codes for guesses, codes in spread.items())) == (1680, optimum)
