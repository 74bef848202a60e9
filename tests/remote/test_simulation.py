"""Whole matches with no browser, under seeded faults."""

import pytest

from game.play.saved import Proof
from tests.remote.simulation import CHEATS, cheated_table, honest_matches


@pytest.mark.slow
def test_both_sides_agree_in_1000_matches_whatever_goes_wrong():
    happened = honest_matches(1000)
    assert len(happened) == 6 and min(happened.values()) > 50


@pytest.mark.parametrize(
    ("cheat", "proof"),
    [
        ("answers by another secret", Proof.FALSE_ANSWER),
        ("changes the secret", Proof.CHANGED_SECRET),
        ("hides an illegal secret", Proof.ILLEGAL_SECRET),
        ("makes an illegal move", Proof.ILLEGAL_MOVE),
        ("rewrites the log", Proof.REWRITTEN_LOG),
        ("never reveals", Proof.UNCHECKED),
    ],
)
def test_each_cheat_is_named_unless_it_changed_nothing(cheat, proof):
    told = [cheated_table(seed, cheat) for seed in range(16)]
    assert told.count(proof) >= 5 and set(told) <= {*CHEATS[cheat], None}
