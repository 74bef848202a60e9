"""Whole matches with no browser, under seeded faults."""

import pytest

from game.play.saved import Proof
from tests.remote.simulation import CHEATS, cheated_table, honest_matches
from tests.support.tiers import full


@pytest.mark.parametrize("matches", [100, full(1000)])
def test_both_sides_agree_whatever_goes_wrong(matches):
    happened = honest_matches(matches)
    assert len(happened) == 6 and min(happened.values()) >= matches / 20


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
