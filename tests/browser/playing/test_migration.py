"""What the releases with format version 1 left in `localStorage`."""

import json

import pytest

from tests.browser.playing.visitors import PREFIX
from tests.storage.test_stored_formats import stored_in

OLD = {PREFIX + key: text for key, text in stored_in("v1-lifetime").items()}
OLD_KEYS = f"Object.keys(localStorage).filter((key) => key.startsWith('{PREFIX}')).length"
# Each cuts off the first visit alone, at the third of its kind of step.
_CUT_OFF = """if (location.pathname.includes("Pegs") && !sessionStorage.cut) {
  const real = %s;
  let steps = sessionStorage.cut = 0;
  %s = function (...given) {
    if (++steps < 3) return real.apply(this, given);
    %s;
  };
}"""
CUTS = {
    "while it is stored": ("IDBObjectStore.prototype.put", "this.transaction.abort(); throw new Error()"),
    "while the old keys go": ("Storage.prototype.removeItem", ""),
}


def progress(visitor):
    return [visitor.entries(each) for each in ("results", "past", "unfinished", "daily", "settings")]


def test_it_moves_into_the_database_and_the_unfinished_match_goes_on(visit):
    visitor = visit(stored=OLD)
    visitor.frame.wait_for_function(f"() => !{OLD_KEYS}")
    assert len(visitor.entries("past")) == sum(":past:" in key for key in OLD) > 3
    moves = json.loads(OLD[f"{PREFIX}match:match-code"])["moves"]
    assert visitor.reload().press("continue-code").type("8888\n").saved_moves("match-code") == [
        *moves,
        "8888",
    ]


@pytest.mark.parametrize("cut", CUTS)
def test_one_that_is_cut_off_halfway_ends_as_one_that_is_not(visit, cut):
    step, instead = CUTS[cut]
    visitor = visit(stored=OLD, scripts=[_CUT_OFF % (step, step, instead)]).look()
    assert visitor.run(OLD_KEYS) > 3
    visitor.reload().frame.wait_for_function(f"() => !{OLD_KEYS}")
    assert progress(visitor) == progress(visit(stored=OLD).look())
