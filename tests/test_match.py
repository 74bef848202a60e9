from random import Random

import pytest

from game.code import rules as code
from game.core.phrases import Refusal
from game.mass import rules as mass
from game.match import HIDDEN
from tests.matches import played, random_match


def state(match):
    view = match.code_view if match.game == "code" else match.mass_view
    return match.moves, match.turn, match.hiding, match.stage, match.scores, view(0), view(1)


@pytest.mark.parametrize(
    ("rules", "moves", "illegal", "cause"),
    [
        (code.Rules(), [], "1234", "hidden first"),
        (code.Rules(), [], "hide 1123", "repeat"),
        (code.Rules(), ["hide 1234"], "hide 5678", "time to guess"),
        (code.Rules(), ["hide 1234"], "123", "four symbols"),
        (code.Rules(games=1), ["hide 1234", "1234"], "hide 1234", "already over"),
        (mass.Rules(), [], "hide A1-A4 B5-B8", "touch"),
        (mass.Rules(), [], "hide A1-A4", "not 1"),
        (mass.Rules(), [], "hide A1-A4 and C1-C4", "not a mass"),
        (mass.Rules(), ["hide ?"], "A1", "hidden first"),
        (mass.Rules((1,)), ["hide A1-A4"] * 2, "J1", "not a hole"),
        (mass.Rules((1,)), ["hide A1-A4"] * 2 + ["A1"], "A1", "already tried"),
    ],
)
def test_an_illegal_move_gets_its_reason_and_changes_nothing(rules, moves, illegal, cause):
    match = played(rules, *moves)
    before = state(match)
    with pytest.raises(Refusal, match=cause):
        match.play(illegal)
    assert state(match) == before


@pytest.mark.parametrize("seed", range(20))
def test_refused_moves_leave_no_trace_anywhere_in_a_match(seed):
    rng = Random(seed)
    whole = random_match(rng)
    match = whole.with_moves([])
    for step in whole.steps:
        for junk in ("", "hide", "hide 1123", "hide A1-A4 A1-A4", "1234 o***", "A0", "9999"):
            with pytest.raises(Refusal):
                match.play(junk)
        assert match.play(step.move) == step
    assert state(match) == state(whole)


@pytest.mark.parametrize("seed", range(20))
def test_knowledge_before_a_guess_is_what_its_player_had_then(seed):
    whole = random_match(Random(seed))
    match = whole.with_moves([])
    for index, step in enumerate(whole.steps):
        if step.answer != HIDDEN:
            assert whole.knowledge_before(index) == match.knowledge(match.stage, match.turn)
        match.play(step.move)


@pytest.mark.parametrize("seed", range(20))
def test_the_points_of_mass_follow_from_the_answers(seed):
    match = random_match(Random(seed), "mass")
    worth = {HIDDEN: 0, "EMPTY": 0, "FULL": 1, "OUT": 2}
    assert match.scores == tuple(
        sum(worth[step.answer] for step in match.steps if step.player == seat) for seat in (0, 1)
    )
    assert all(hunt.misses <= 65 for board in match.mass_view(None).boards for hunt in board.hunts)


def test_trying_other_moves_leaves_the_first_match_alone():
    match = played(code.Rules(), "hide 1234", "5678")
    match.extras["helped"] = False
    other = match.with_moves(["hide 1234", "1234"])
    other.extras["helped"] = True
    assert (match.moves, match.extras) == (["hide 1234", "5678"], {"helped": False})
