"""Expert with `counts`, where the table holds only the lines that beat the search."""

from collections import Counter
from pathlib import Path

import pytest

from game.core.host import asset
from game.core.jobs import finish
from game.games.code.breaker import BreakerView, candidates_of
from game.games.code.clues import clue
from game.games.code.coach.hints import hint
from game.games.code.coach.review import review
from game.games.code.opponents.book import PARTIAL, TABLES, book_guess, follows_book, table_name
from game.games.code.opponents.computer import choose_guess
from game.games.code.size import EXPERT
from packager.bench.opponents.games import Stopwatch, breaker_of, crack
from packager.bench.opponents.presets import master_total
from tests.games.code.breaking import after

START = BreakerView("counts", (), EXPERT)
SOME_CODES = EXPERT.codes[5::3001]


def guesses_taken(view, seed):
    codes, guess = candidates_of(view).codes, finish(choose_guess(view, "master", seed))
    later = {view.after(guess, clue(code, guess, "counts")) for code in codes if code != guess}
    return sum((guesses_taken(each, seed) for each in later), Counter([view.cost + 1] * (guess in codes)))


def moves(code, seed):
    game = crack(breaker_of("master"), "counts", code, seed, Stopwatch(), EXPERT)
    return [(game._replace(turns=game.turns[:at]), *turn) for at, turn in enumerate(game.turns)]


@pytest.mark.full
def test_the_master_takes_the_documented_total_over_every_code():
    spread = guesses_taken(START, 3)
    total = sum(guesses * codes for guesses, codes in spread.items())
    assert (spread.total(), total, max(spread)) == (32_768, 178_539, 8)


@pytest.mark.parametrize("seed", [0, -5, 2**70])
def test_the_total_after_a_first_clue_is_the_same_for_every_seed(seed):
    opening = finish(choose_guess(START, "master", seed))
    assert master_total(START.after(opening, "oo**."), seed) == 1019


def test_the_table_is_small_and_every_line_can_be_reached():
    text = Path(asset("tables", table_name(*PARTIAL))).read_text()
    reached = {(): START}
    for *clues, guess in map(str.split, text.splitlines()):
        if clues:
            before = reached[tuple(clues[:-1])]
            reached[tuple(clues)] = before.after(book_guess(before), clues[-1])
        assert book_guess(reached[tuple(clues)]) == guess
    assert len(text) < 12_000


def test_the_table_is_not_taken_for_a_whole_one():
    """The set-up would call the master perfect, and the statistics would chart games that it never plays."""
    assert PARTIAL not in TABLES


def test_a_game_follows_the_table_until_a_line_is_missing_and_those_moves_are_best():
    for seed, code in enumerate(SOME_CODES):
        followed = []
        for view, guess, answer in moves(code, seed):
            followed.append(follows_book(view.after(guess, answer)))
            assert followed[-1] == (book_guess(view) is not None)
            assert not followed[-1] or finish(review(view, guess, answer)).grade == "best"
        assert followed == sorted(followed, reverse=True) and followed[0] and not followed[-1]


@pytest.mark.parametrize("opening", [(), ("88776",), ("12345",), ("11223", "11223")])
def test_hints_crack_a_code_on_the_table_and_off_it_and_are_graded_best(opening):
    view = after(START, "82536", *opening)
    while not view.solved:
        guess = finish(hint(view)).guess
        assert finish(review(view, guess, clue("82536", guess, "counts"))).grade == "best"
        view = after(view, "82536", guess)
        assert view.cost <= len(opening) + 7
