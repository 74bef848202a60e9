from random import Random

import pytest

from game.core.jobs import finish
from game.core.text.phrases import Contradiction, Refusal
from game.games.mass.coach.hints import hint, must_be_empty, percent
from game.games.mass.size import LEVELS, mask
from tests.games.mass.hunting import aimless_view, hole_name, view_after
from tests.games.mass.layouts import boards_fitting


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("shots", [0, 5, 15, 30])
def test_marks_and_hints_agree_with_brute_force(level, shots):
    view = aimless_view(Random(shots), level, shots)
    counts = boards_fitting(view).sum(axis=0)
    untried = set(range(81)) - {shot.hole for shot in view.turns}
    assert finish(must_be_empty(view)) == mask(hole for hole in untried if not counts[hole])
    advice = finish(hint(view))
    assert advice.guess in untried
    assert counts[advice.guess] == max(counts[hole] for hole in untried)
    assert hole_name(advice.guess) in str(advice.reason) and hole_name(advice.guess) not in str(advice.nudge)


def test_a_hint_points_back_at_an_open_hit():
    advice = finish(hint(view_after(1, "A1-A4", "A1 B1")))
    assert [str(advice.nudge), hole_name(advice.guess), str(advice.reason)] == [
        "The mass at A1 is not out yet.",
        "A2",
        "A2 must be full.",
    ]


def test_a_rounded_chance_never_claims_certainty():
    assert [percent(count, 1000) for count in (0, 1, 125, 999, 1000)] == [0, 1, 13, 99, 100]


def test_there_is_no_hint_when_nothing_is_left_to_find():
    with pytest.raises(Refusal, match="already out"):
        finish(hint(view_after(1, "A1-A4", "A1 A2 A3 A4")))
    with pytest.raises(Contradiction):
        finish(hint(view_after(1, "A1-A4 I1-I4", "A1 I1")))
