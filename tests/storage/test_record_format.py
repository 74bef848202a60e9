import json
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.match import Player
from game.core.text.phrases import Refusal
from game.games.code.rules import Rules as CodeRules
from game.games.mass.rules import MOST_LEVELS
from game.games.mass.rules import Rules as MassRules
from game.games.registry import GAMES
from game.storage.document import TooNew
from game.storage.record_format import (
    MOST_MOVE_LETTERS,
    MOST_MOVES,
    MOST_NAME_LETTERS,
    from_fields,
    move_texts,
    write,
)
from tests.games.mass.hunting import HOLES
from tests.support.matches import answers, random_match, read_record, restarted, then

SAMPLES = Path(__file__).parents[1] / "samples"
# The samples are frozen: every later release must read them to these results.
RESULTS = {
    "code": (["hidden", "oo..", "****", "hidden", "...."], (2, 1), False, None),
    "mass": (["hidden", "hidden", "FULL", "EMPTY", "EMPTY"], (0, 1), False, None),
    "code-unseen": (["hidden", "o.o.", "*.**", "****"], (3, 0), True, 1),
    "mass-one-sided": (["hidden", "EMPTY", "FULL", "FULL", "FULL", "OUT"], (5, 0), True, 0),
}
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)


def sample(name):
    return (SAMPLES / f"record-v1-{name}.json").read_bytes()


def read_changed(name, **changes):
    return read_record(json.dumps({**json.loads(sample(name)), **changes}).encode())


def result(record):
    return answers(record), record.match.scores, record.match.over, record.match.winner


@pytest.mark.parametrize("name", RESULTS)
def test_a_frozen_sample_reads_and_is_written_back_the_same(name):
    match = read_record(sample(name))
    assert result(match) == RESULTS[name]
    assert json.loads(write(match)) == json.loads(sample(name))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", RESULTS)
def test_a_record_saved_on_windows_in_capitals_reads_the_same(name, encoding):
    data = sample(name).decode().upper().replace("\n", "\r\n").encode(encoding)
    assert result(read_record(data)) == RESULTS[name]


@pytest.mark.parametrize(
    ("name", "moves"),
    [
        ("code", [" Hide c h a f ", "1 2 3 4", 3816, "hide: 1,2,3,4", "efgh"]),
        ("mass", ["HIDE a4-a1, f3 - c3", "hide  i9–i6,b5-b2", "a 1", " a5", "e5\r\n"]),
    ],
)
def test_moves_typed_from_paper_become_clean_moves(name, moves):
    assert move_texts(read_changed(name, moves=moves)) == json.loads(sample(name))["moves"]


@pytest.mark.parametrize(("game", "rules"), [("code", CodeRules(10, 2, "counts")), ("mass", MassRules((2,)))])
def test_missing_fields_take_the_values_of_a_first_visit(game, rules):
    match = from_fields({"version": 1, "game": game, "players": ["Ada", {}], "moves": []}, GAMES).match
    assert (match.rules, match.first, match.players) == (rules, 0, (Player("Ada"), Player("Blue")))


def test_numbers_may_be_written_as_text_and_one_level_without_a_list():
    assert read_changed("code", rules={"guesses": " 8", "games": 2.0}).match.rules == CodeRules(8, 2)
    assert read_changed("mass", rules={"levels": 2}).match.rules == MassRules((2,))


def test_optional_fields_and_names_are_kept():
    match = read_changed("code", Draft={"Row": "12"}, players=[" <b>{0}🎲", "Blue"])
    again = read_record(write(match).encode())
    assert (again.extras, again.match.players[0].name) == ({"draft": {"row": "12"}}, " <b>{0}🎲")


@pytest.mark.parametrize(
    ("name", "changes", "cause"),
    [
        ("code", {"version": None}, '"version" is missing'),
        ("code", {"version": 0}, '"version" cannot be'),
        ("code", {"version": True}, '"version" cannot be "true"'),
        ("code", {"game": "chess"}, "Allowed: code, mass"),
        ("code", {"first": 2}, '"first" cannot be'),
        ("code", {"rules": []}, '"rules" must be an object'),
        ("code", {"rules": {"guesses": 9}}, "Allowed: 8, 10, 12"),
        ("code", {"rules": {"games": 13}}, '"games" cannot be'),
        ("code", {"rules": {"games": 0}}, '"games" cannot be'),
        ("code", {"rules": {"clue": "boxes"}}, 'no rule "clue"'),
        ("code", {"players": ["Red"]}, "two players"),
        ("code", {"players": [{"name": 7}, "Blue"]}, '"name" must be text'),
        ("code", {"players": [{"computer": "wizard"}, "Blue"]}, '"computer" cannot be'),
        ("code", {"moves": "hide 1234"}, '"moves" must be a list'),
        ("code", {"moves": ["hide 1234", None]}, 'move 2: "null" must be text'),
        ("code", {"moves": ["hide 1234", "5678", "129"]}, "move 3: "),
        ("mass", {"rules": {"levels": []}}, "from 1 to 100 levels"),
        ("mass", {"rules": {"levels": [2, None]}}, '"levels" cannot be "null"'),
        ("mass", {"moves": ["hide A1-A4 B5-B8"]}, "move 1: Masses may not touch"),
    ],
)
def test_a_bad_record_is_refused_with_its_cause(name, changes, cause):
    with pytest.raises(Refusal, match=cause):
        read_changed(name, **changes)


def test_a_newer_version_is_told_from_damage():
    with pytest.raises(TooNew, match="version 2"):
        read_record(b'{"version": 2, "anything": "else"}')


@pytest.mark.parametrize(
    ("limit", "changes"),
    [
        (MOST_NAME_LETTERS, lambda size: {"players": ["x" * size, "Blue"]}),
        (MOST_MOVE_LETTERS, lambda size: {"moves": ["hide ?".ljust(size)]}),
        (MOST_LEVELS, lambda size: {"rules": {"levels": [2] * size}}),
    ],
)
def test_each_limit_is_allowed_and_one_more_is_refused(limit, changes):
    assert read_changed("mass", **changes(limit)).match.game.name == "mass"
    with pytest.raises(Refusal, match=str(limit)):
        read_changed("mass", **changes(limit + 1))


def test_too_many_moves_are_refused_before_any_is_played():
    with pytest.raises(Refusal, match="too many moves"):
        read_changed("code", moves=["nonsense"] * (MOST_MOVES + 1))


def test_the_longest_legal_match_is_within_the_limit_on_moves():
    assert MOST_LEVELS * 2 * (1 + HOLES) <= MOST_MOVES


@pytest.mark.parametrize("seed", range(30))
def test_any_match_survives_writing_and_reading(seed):
    rng = Random(seed)
    whole = random_match(rng)
    moves = move_texts(whole)
    for match in (whole, then(restarted(whole), *moves[: rng.randrange(len(moves))])):
        again = read_record(write(match).encode())
        assert again == match


def assert_refused_or_stable(data):
    try:
        match = read_record(data)
    except Refusal as reason:
        assert str(reason).isprintable() and len(str(reason)) < 200
    else:
        written = write(match)
        assert write(read_record(written.encode())) == written


@seeded
@given(st.sampled_from(list(RESULTS)), st.integers(0, 250), st.integers(0, 8), st.binary(max_size=4))
def test_damaged_bytes_never_crash_the_reader(name, at, cut, patch):
    assert_refused_or_stable(sample(name)[:at] + patch + sample(name)[at + cut :])


values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.text("hide?AB1248-*o. FULL"),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["name", "computer", "levels", "sides", "games", "clues"]), inner)
    ),
    max_leaves=6,
)


@seeded
@given(
    st.sampled_from(list(RESULTS)),
    st.sampled_from(["version", "game", "rules", "players", "first", "moves", "extra"]),
    values,
)
def test_any_value_in_any_field_never_crashes_the_reader(name, field, value):
    assert_refused_or_stable(json.dumps({**json.loads(sample(name)), field: value}).encode())
