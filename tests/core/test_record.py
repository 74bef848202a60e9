from random import Random

import pytest

from game.core.text.phrases import Refusal
from game.games.code.rules import Rules as CodeRules
from game.games.mass.rules import Rules as MassRules
from game.storage.record_format import move_texts
from tests.support.matches import played, random_match, restarted, then


@pytest.mark.parametrize(
    ("rules", "moves", "illegal", "cause"),
    [
        (CodeRules(), [], "1234", "hidden first"),
        (CodeRules(), [], "hide 1123", "repeat"),
        (CodeRules(), ["hide 1234"], "hide 5678", "time to guess"),
        (CodeRules(), ["hide 1234"], "123", "four symbols"),
        (CodeRules(games=1), ["hide 1234", "1234"], "hide 1234", "already over"),
        (MassRules(), [], "hide A1-A4 B5-B8", "touch"),
        (MassRules(), [], "hide A1-A4", "not 1"),
        (MassRules(), [], "hide A1-A4 and C1-C4", "not a mass"),
        (MassRules(), ["hide ?"], "A1", "hidden first"),
        (MassRules((1,)), ["hide A1-A4"] * 2, "J1", "not a hole"),
        (MassRules((1,)), ["hide A1-A4"] * 2 + ["A1"], "A1", "already tried"),
    ],
)
def test_an_illegal_move_gets_its_reason_and_changes_nothing(rules, moves, illegal, cause):
    record = played(rules, *moves)
    with pytest.raises(Refusal, match=cause):
        then(record, illegal)
    assert record == played(rules, *moves)


@pytest.mark.parametrize("seed", range(20))
def test_refused_moves_leave_no_trace_anywhere_in_a_match(seed):
    whole = random_match(Random(seed))
    record = restarted(whole)
    for move in move_texts(whole):
        for junk in ("", "hide", "hide 1123", "hide A1-A4 A1-A4", "1234 o***", "A0", "9999"):
            with pytest.raises(Refusal):
                then(record, junk)
        record = then(record, move)
    assert record == whole


@pytest.mark.parametrize("seed", range(20))
def test_what_came_before_a_guess_is_what_there_was_then(seed):
    whole = random_match(Random(seed))
    record = restarted(whole)
    for each in whole.played():
        if each.step:
            assert whole.match.known_before(each.step) == record.match.known
            assert whole.before(each.step) == record
        record = record.after(each.move)


@pytest.mark.parametrize("seed", range(20))
def test_the_points_of_mass_follow_from_the_answers(seed):
    match = random_match(Random(seed), "mass").match
    worth = {"EMPTY": 0, "FULL": 1, "OUT": 2}
    assert match.scores == tuple(
        sum(worth[step.answer] for step in match.steps if step.player == seat) for seat in (0, 1)
    )
    assert all(hunt.misses <= 65 for stage in match.stages for hunt in stage.known)


def test_a_move_leaves_the_earlier_record_alone():
    record = played(CodeRules(), "hide 1234", "5678")
    assert len(move_texts(then(record, "1234", "hide 4321"))) == 4
    assert (move_texts(record), record.secrets) == (["hide 1234", "5678"], ({0: "1234"}, {}))
