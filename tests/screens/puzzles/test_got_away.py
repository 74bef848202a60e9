"""A sure win in two that was missed in a match of Code becomes a puzzle."""

import random

import pytest

from game.core.jobs import finish
from game.core.text.translation import LANGUAGES
from game.games.code.rules import Rules
from game.games.code.size import PRESETS, STANDARD
from game.puzzles import got_away
from game.puzzles.sources import unfinished
from tests.puzzles.brute_force import code_table, score
from tests.puzzles.solvers import BY_NAME, puzzle_of, solve
from tests.support.matches import as_saved, played
from tests.support.players import Person, QuietHost
from tests.support.tour import secret
from tests.support.tour_checks import layout_faults


def fitting(codes, code, guesses):
    return [each for each in codes if all(score(each, guess) == score(code, guess) for guess in guesses)]


def tells_apart(left, guess):
    return len({score(each, guess) for each in left}) == len(left)


def consistent_game(chance, size=STANDARD):
    codes, guesses = code_table(*size)[1], []
    code = chance.choice(codes)
    while code not in guesses:
        guesses.append(chance.choice(fitting(codes, code, guesses)))
    return code, guesses


def record_of(code, guesses, size=STANDARD, limit=12):
    return played(Rules(limit, 1, "counts", size), f"hide {code}", *guesses)


@pytest.mark.parametrize("size", PRESETS[:3], ids=lambda size: size.key or "standard")
def test_it_is_the_first_position_where_a_brute_force_finds_a_better_guess(size):
    chance, found = random.Random(31), 0
    codes, rows = code_table(*size)[1], code_table(*size[:2], True)[1]
    for _ in range(25):
        code, guesses = consistent_game(chance, size)
        lefts = ((at, fitting(codes, code, guesses[:at])) for at in range(len(guesses) - 1))
        missed = (
            at
            for at, left in lefts
            if 2 < len(left) < 12
            and not tells_apart(left, guesses[at])
            and any(tells_apart(left, row) for row in rows)
        )
        source, at = finish(got_away.find(record_of(code, guesses, size).match, (0, 1))), next(missed, None)
        assert (source is None) == (at is None)
        if source:
            found += 1
            assert [guess for guess, _ in source._puzzle.givens] == guesses[:at]
    assert found


def missing_match(chance):
    while not finish(got_away.find((record := record_of(*consistent_game(chance))).match, (0, 1))):
        pass
    return record


def test_the_other_side_and_a_last_guess_let_nothing_get_away():
    record = missing_match(random.Random(1))
    breaker, code = record.match.steps[0].player, record.match.steps[-1].guess
    assert finish(got_away.find(record.match, (1 - breaker,))) is None
    guesses = [step.guess for step in record.match.steps]
    at = len(finish(got_away.find(record.match, (breaker,)))._puzzle.givens)
    late = record_of(code, [guesses[0]] * (7 - at) + guesses[: at + 1], limit=8)
    assert late.match.over and finish(got_away.find(late.match, (breaker,))) is None


def guesses_that_miss(code):
    """With three to five codes left, a guess is made again."""
    codes, guesses, chance = STANDARD.codes, [], random.Random(0)
    while len(fitting(codes, code, guesses)) not in range(3, 6):
        guess = chance.choice(codes)
        guesses += [guess] * (
            3 <= len(fitting(codes, code, [*guesses, guess])) < len(fitting(codes, code, guesses))
        )
    return [*guesses, guesses[0], code]


def lose_a_sure_win(person):
    guesses = guesses_that_miss(secret(person.press("play-code")))
    return person.type("".join(f"{guess}\n" for guess in guesses)).press("go-on")


def test_the_result_offers_it_and_it_waits_among_the_puzzles_until_it_is_solved():
    person = lose_a_sure_win(Person(games=1, guesses=12, pace="instant"))
    assert person.labels["missed"] == "The one that got away"
    offered = puzzle_of(person.press("missed"))
    assert offered.kind == "two" and person.press("back").scene == "Result"
    assert person.reload().press("puzzles").labels["continue"] == "Continue: Code: The one that got away"
    assert puzzle_of(person.press("continue")) == offered
    assert solve(person).labels["prompt"] == "Solved!"
    person.app.navigator.show_result(person.past[0])
    assert person.wait().press("missed").labels["prompt"] == "Solved!"
    assert not person.reload().press("puzzles").can("continue")


def test_untouched_ones_do_not_pile_up_and_a_begun_one_stays():
    person, chance = Person(), random.Random(2)
    for number in range(8):
        person.app.navigator.show_result(as_saved(missing_match(chance), seed=number))
        person.wait()
        if not number:
            begun = puzzle_of(person.press("missed", "mark-1-0"))
    waiting = unfinished(person.profile.store, BY_NAME["code"])
    assert len(waiting) == 6 and waiting[-1][0]._puzzle == begun


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("size", [(320, 568), (568, 320)])
def test_its_button_fits_beside_the_longest_games(size, language):
    chance, moves = random.Random(1), []
    for _ in range(4):
        steps = missing_match(chance).match.steps
        guesses = [step.guess for step in steps]
        moves += [f"hide {guesses[-1]}", *guesses[:1] * (12 - len(guesses)), *guesses]
    person = Person(size, host=QuietHost(language=language))
    person.app.navigator.show_result(as_saved(played(Rules(12, 4, "counts", STANDARD), *moves)))
    assert person.wait().can("missed") and list(layout_faults(person.app)) == []
    assert list(layout_faults(person.press("missed").app)) == []
    while "Check" not in person.labels["prompt"] and language == "en":
        assert list(layout_faults(person.press("hint").app)) == []
