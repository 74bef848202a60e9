from collections import Counter
from random import Random
from statistics import mean

import pytest

from game.core.jobs import finish
from game.core.text.phrases import Contradiction
from game.core.verdict import GRADES
from game.games.code.breaker import BreakerView
from game.games.code.clues import CLUE_KINDS, Turn, clue
from game.games.code.coach.review import review
from tests.games.code.breaking import CODES, after, fits, game_against, random_position


def verdicts(game):
    return [finish(review(game._replace(turns=game.turns[:at]), *turn)) for at, turn in enumerate(game.turns)]


@pytest.mark.parametrize("kind", CLUE_KINDS)
@pytest.mark.parametrize("seed", range(8))
def test_counts_are_exact_and_the_grade_ignores_the_answer(kind, seed):
    rng = Random(seed)
    _, view = random_position(rng, kind, seed % 4)
    guess = "".join(rng.choices("12345678", k=4))
    sizes = Counter(clue(code, guess, kind) for code in CODES if fits(code, view))
    judged = set()
    for answer, size in sizes.items():
        verdict = finish(review(view, guess, answer))
        assert (verdict.before, verdict.after) == (sizes.total(), size)
        assert verdict.expected == pytest.approx(mean(sizes[each] for each in sizes.elements()))
        judged.add((verdict.grade, verdict.better, tuple(map(str, verdict.notes))))
    ((grade, better, notes),) = judged
    assert (better is None) == (grade == "best")
    assert notes and all(len(note) < 110 for note in notes)
    if better:
        answer = clue(next(code for code in CODES if fits(code, view)), better, kind)
        assert finish(review(view, better, answer)).grade == "best"


@pytest.mark.parametrize("kind", CLUE_KINDS)
def test_every_move_of_the_master_is_best(kind):
    for seed, code in enumerate(CODES[::5]):
        assert {verdict.grade for verdict in verdicts(game_against(code, kind, "master", seed))} == {"best"}


def test_a_stronger_opponent_gets_better_grades():
    easy, hard = (
        mean(
            GRADES.index(verdict.grade)
            for seed, code in enumerate(CODES[::100])
            for verdict in verdicts(game_against(code, "counts", computer, seed))
        )
        for computer in ("easy", "hard")
    )
    assert easy > hard + 0.5


def test_a_guess_with_a_certain_clue_is_wasted():
    verdict = finish(review(after(BreakerView("counts"), "3816", "2457"), "7777", "...."))
    assert (verdict.grade, verdict.before, verdict.after, verdict.luck) == ("wasted", 24, 24, 0)


def test_luck_is_told_from_skill():
    start = BreakerView("counts")
    assert [finish(review(start, "1234", answer)).luck for answer in ("****", "oo*.", "o*..", "oo..")] == [
        1,
        1,
        0,
        -1,
    ]
    assert finish(review(start, "1111", "*...")).grade == "poor"


def test_a_last_guess_is_judged_only_by_whether_it_could_win():
    view = BreakerView("boxes", (Turn("1234", "***."),))
    assert finish(review(view, "1567", "*...")).grade == "best"
    assert finish(review(view, "1567", "*...", last=True)).grade == "wasted"
    assert finish(review(view, "1235", "***.", last=True)).grade == "best"


def test_an_impossible_clue_is_a_contradiction():
    with pytest.raises(Contradiction):
        finish(review(BreakerView("counts"), "1234", "o***"))
