"""What a save holds besides its moves is checked against them."""

import json

import pytest

from game.core.jobs import finish
from game.core.text.phrases import Refusal
from game.storage.save_format import to_fields
from tests.support.players import Person

CODE = {"game": "code", "moves": ["hide 3816", "1234"]}
CODE_UNSEEN = {"game": "code", "moves": ["hide ?", "1234 ...."]}
MASS = {"game": "mass", "rules": {"levels": [1]}, "moves": ["hide A1-A4", "hide B1-B4", "E5"]}
MASS_UNSEEN = {**MASS, "first": 1, "moves": ["hide ?", "hide B1-B4", "A1 FULL"]}


def read(record, **sitting):
    fields = {"version": 1, "players": ["A", {"computer": "easy"}], **record, "sitting": sitting}
    return finish(Person().profile.reading(fields))


@pytest.mark.parametrize(
    ("record", "sitting"),
    [
        (
            CODE,
            {"draft": "7 5", "marks": [["1 out", "8 out"], []], "aids": ["warn", "count"], "helped": True},
        ),
        (CODE_UNSEEN, {"asked": "5678", "draft": "*o"}),
        (CODE_UNSEEN, {"sheet": ["1234 ....", "5678 ...."]}),
        ({**CODE, "moves": ["hide 3816", "3816"]}, {"stage": 0}),
        ({**MASS, "moves": []}, {"draft": "C3-C6"}),
        (MASS, {"draft": "J10", "aids": ["marks"]}),
        (MASS_UNSEEN, {"asked": "A2", "draft": "B", "owed": [["E5", "B1"], []]}),
        (
            {**MASS_UNSEEN, "moves": ["hide ?", "hide B1-B4", "E5 EMPTY"]},
            {"owed": [[], ["A1 FULL", "A2 OUT"]]},
        ),
        (MASS_UNSEEN, {"sheet": ["A1 FULL", "A2 FULL", "A3 FULL", "A4 OUT", "I9 FULL"]}),
    ],
)
def test_what_is_read_is_written_back_the_same(record, sitting):
    written = json.loads(json.dumps(to_fields(read(record, **sitting))))["sitting"]
    assert {name: written[name] for name in sitting} == sitting


def test_symbols_that_the_first_release_crossed_off_are_marks():
    written = to_fields(read(CODE, crossed="18"))["sitting"]
    assert (written["marks"], "crossed" in written) == ([[], ["1 out", "8 out"]], False)


@pytest.mark.parametrize(
    ("record", "name", "value"),
    [
        (MASS, "asked", "C1"),  # The secret is known.
        (MASS_UNSEEN, "asked", "A1"),  # It was tried.
        (MASS_UNSEEN, "asked", "A2 FULL"),
        (MASS_UNSEEN, "asked", "1234"),
        ({**MASS, "moves": ["hide ?"]}, "asked", "A1"),  # Blue has not hidden yet.
        (CODE, "sheet", ["1234 o***"]),
        (CODE_UNSEEN, "sheet", ["1234 ...."]),  # Nothing is in dispute.
        (CODE_UNSEEN, "sheet", ["1234 o***", "5678"]),
        (MASS_UNSEEN, "sheet", ["A1 FULL", "A1 EMPTY"]),
        (CODE, "owed", [["1234"], []]),  # The maker does not guess.
        (MASS, "owed", [[], ["A1"]]),  # Its turn has come.
        (MASS, "owed", [["E5"], []]),
        (MASS, "owed", [["E6 FULL"], []]),
        ({**MASS_UNSEEN, "first": 0, "moves": ["hide ?", "hide B1-B4"]}, "owed", [[], ["A1"]]),
        (
            {**MASS_UNSEEN, "first": 0, "moves": ["hide ?", "hide B1-B4"]},
            "owed",
            [[], ["A1 FULL", "B2 FULL"]],
        ),
        (CODE, "stage", 1),
        (CODE, "crossed", "9"),
        (MASS, "crossed", "1"),
        (MASS, "aids", ["count"]),
        (CODE, "kind", "daily"),  # It has two games.
        (MASS, "kind", "challenge"),
    ],
)
def test_a_field_that_does_not_fit_its_match_is_named(record, name, value):
    with pytest.raises(Refusal, match=f'"{name}" is damaged'):
        read(record, **{name: value})


def test_a_layout_that_may_not_be_hidden_is_dropped_and_the_match_is_kept():
    assert read({**MASS, "moves": []}, draft="A1-A4 C1-C4").progress.draft is None
