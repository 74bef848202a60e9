import json

import pytest

HAND_MADE = {
    "game": "mass",
    "kind": "trail",
    "rules": {"grid": 6, "bar": 3, "levels": [1], "lies": 0},
    "given": ["A1 FULL", "column 1 1"],
    "hidden": {"a3": "around A3 1", "B2": "nearest B2 1", "F1": "F6 EMPTY"},
}


def listed(command, *words):
    status, text = command("puzzles", *words, "--json")
    assert status == 0
    return json.loads(text)["puzzles"]


@pytest.mark.parametrize("game", ["code", "mass"])
def test_the_trail_of_a_day_has_the_promised_fields_and_explain_reads_it(command, explain, game):
    (fields,) = listed(command, game, "--date", "2026-12-29")
    assert (fields["id"], fields["kind"], fields["host"]) == (f"{game}-trail-2026-12-29", "trail", "fox")
    assert fields["rules"]["lies"] == 1 and fields["given"] and len(fields["hidden"]) > 2
    told = explain(fields, "--json")
    assert (told["solutions"], told["solution"], told["reasoned"]) == (1, fields["solution"], True)
    assert (told["steps"], told["hidden"]) == (fields["steps"], fields["hidden"])
    text = command("puzzles", game, "--date", "2026-12-29")[1]
    assert "with the Fox as its host" in text and fields["letters"] in text and fields["solution"] not in text


def test_new_trails_take_the_hosts_in_turn_and_a_seed_repeats_them(command):
    words = "code", "--kind", "TRAIL", "--count", "5", "--seed", "3"
    made = listed(command, *words)
    assert [fields["host"] for fields in made] == ["rabbit", "fox", "bear", "owl", "rabbit"]
    assert made == listed(command, *words)
    assert [fields["host"] for fields in listed(command, "mass", "--host", "Bear")] == ["bear"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("--date", "2026-02-30"), '"2026-02-30" is no date'),
        (("--date", ""), "is no date"),
        (("--date", "2026-12-29", "--host", "owl"), "--date and --host ask for different puzzles"),
        (("--kind", "trail", "--grade", "2"), "--grade and --kind ask for different puzzles"),
        (("--date", "2026-12-29", "--seed", "1"), "are for new puzzles"),
        (("--kind", "trail", "--count", "0"), "--count must be from 1"),
    ],
)
def test_flags_that_do_not_go_together_are_refused(command, words, cause):
    status, text = command("puzzles", "mass", *words)
    assert status == 2 and cause in text


def test_explain_reads_one_that_a_person_wrote_with_a_hidden_pin(explain):
    told = explain(HAND_MADE, "--json")
    assert (told["solutions"], told["solution"], told["reasoned"]) == (1, "A1-A3", True)
    assert told["hidden"] == {"A3": "around A3 1", "B2": "nearest B2 1", "F1": "F6 EMPTY"}


def test_explain_says_when_a_needed_clue_can_never_be_turned_up(explain):
    told = explain({**HAND_MADE, "given": ["A1 FULL"], "hidden": {"A2": "A2 FULL"}}, "--json")
    assert (told["solutions"], told["reasoned"]) == (1, False)
    assert "proofs do not turn up those that are needed" in told["verdict"]


def test_explain_counts_each_secret_once_whichever_clue_is_false(explain):
    rules = {**HAND_MADE["rules"], "lies": 1}
    doubtful = {**HAND_MADE, "rules": rules, "given": ["A1 FULL", "column 1 1"], "hidden": {}}
    assert explain(doubtful, "--json")["solutions"] == 2
    assert explain({**doubtful, "given": [*doubtful["given"], "row A 3"]}, "--json")["solution"] == "A1-A3"


def test_a_blurred_row_is_read_in_any_puzzle_of_code(explain):
    told = explain(
        {"game": "code", "rules": {"places": 3, "symbols": 5}, "given": ["123 3", "234: 2"]}, "--json"
    )
    assert (told["solutions"], told["given"]) == (6, ["123 3", "234 2"])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"hidden": {"G1": "row A 3"}}, 'No clue can hide under "g1"'),
        ({"hidden": {"A2": "row A 3", "Ａ2": "row B 0"}}, "Two clues hide under"),
        ({"hidden": {"A2": "around A2 9"}}, 'given 3: "around A2 9" counts too many. The most is 8.'),
        ({"hidden": {"A2": "nearest A2 11"}}, "The most is 10."),
        ({"hidden": ["row A 3"]}, '"hidden" must be an object'),
        ({"host": "wolf"}, "Allowed: rabbit, fox, bear, owl"),
        ({"kind": "counts"}, "Allowed: trail"),
        ({"rules": {"grid": 6, "bar": 3, "levels": [1], "lies": 2}}, "Allowed: 0, 1"),
        ({"lies": 1}, 'Write "lies" inside "rules"'),
    ],
)
def test_a_faulty_trail_is_refused_with_its_cause(explain, change, cause):
    status, text = explain({**HAND_MADE, **change})
    assert status == 2 and cause in text
