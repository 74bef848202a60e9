"""What the releases with format version 1 left in `localStorage`."""

import json

import pytest

from tests.browser.support.visitors import PREFIX
from tests.storage.test_stored_formats import stored_in
from tests.support.tiers import sampled

OLD = {PREFIX + key: text for key, text in stored_in("v1-lifetime").items()}
OLD_KEYS = f"Object.keys(localStorage).filter((key) => key.startsWith('{PREFIX}')).length"
_FIRST_VISIT_ONLY = """if (location.pathname.includes("Pegs") && !sessionStorage.cut) {
  sessionStorage.cut = "yes";
  %s;
}"""
CUTS = {
    "while it is stored": "IDBTransaction.prototype.commit = IDBTransaction.prototype.abort",
    "while the old keys go": """const { removeItem } = Storage.prototype, full = localStorage.length;
      Storage.prototype.removeItem = function (key) {
        if (this.length > full - 3) removeItem.call(this, key);
      }""",
}


def progress(visitor):
    return [visitor.entries(each) for each in ("results", "past", "unfinished", "daily", "settings")]


@pytest.mark.parametrize("cut", sampled(CUTS, ["while it is stored"]))
def test_it_moves_into_the_database_even_if_cut_off_halfway_and_the_unfinished_match_goes_on(visit, cut):
    def migrated(visitor):
        visitor.frame.wait_for_function(f"() => !{OLD_KEYS}")
        return progress(visitor)

    visitor = visit(stored=OLD)
    whole = migrated(visitor)
    assert len(visitor.entries("past")) == sum(":past:" in key for key in OLD) > 3
    moves = json.loads(OLD[f"{PREFIX}match:match-code"])["moves"]
    visitor.reload().press("continue-code").type("8888\n")
    assert visitor.saved_moves("match-code") == [*moves, "8888"]

    visitor = visit(stored=OLD, scripts=[_FIRST_VISIT_ONLY % CUTS[cut]]).look()
    assert visitor.run(OLD_KEYS) > 3
    assert migrated(visitor.reload()) == whole
