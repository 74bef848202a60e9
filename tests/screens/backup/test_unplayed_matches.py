"""An import plays no past match again. Wrong moves show when the match is opened, and cost only it."""

import json
from unittest import mock

import pytest

from game.core.jobs import finish
from game.core.record import Record
from game.storage.collection import SET_ASIDE
from game.storage.collections.matches import PAST
from game.storage.save_format import to_fields
from tests.support.players import Person
from tests.support.profiles import export_all, export_of, import_all, season
from tests.support.tour import on, solve_daily, win_code

THREE = export_of(season(3, "2020-01-01"))
WRONG_MOVES = [
    (["hide 1111", "1234"], "move 1: A code cannot repeat a symbol."),
    (["hide 1234", "12"], "move 2: "),
    (["hide 1234", {"a": []}], "move 2: "),
    (["hide 1234", "1234", "1234"], "move 3: "),
    (["hide 1234", "5678"], 'The field "moves" is damaged.'),
    ([], 'The field "moves" is damaged.'),
]


def edited(export, sitting=None, **changes):
    """In its last past match."""
    fields = json.loads(export)
    match = fields["everything"]["past"][-1]
    match |= changes
    match["sitting"] |= sitting or {}
    return fields


def counting_moves():
    return mock.patch.object(Record, "after", autospec=True, side_effect=Record.after)


def set_aside(person):
    texts = (damaged.text for damaged in person.profile.store.load(SET_ASIDE).values())
    return [match for text in texts for match in json.loads(text)["entries"].values()]


@pytest.mark.parametrize("whose", ["confirm", "not-mine"])
def test_no_move_is_played_to_import_past_matches_or_export_them_or_import_them_again(whose):
    person = Person()
    with counting_moves() as moves:
        exported = person.open_file(THREE).press(whose, "okay", "settings", "export").exported
        for text in (exported, THREE):
            import_all(person, text)
        assert moves.call_count == 0
        assert (len(person.past), moves.call_count) == (3, 6)


@pytest.mark.parametrize(("moves", "cause"), WRONG_MOVES)
def test_the_list_of_past_matches_names_the_cause_and_keeps_the_others(moves, cause):
    fields = edited(THREE, moves=moves)
    fields["everything"]["results"] = []
    person = import_all(Person(), fields).press("okay", "statistics")
    assert person.notices == []
    assert f"was set aside: {cause}" in person.press("history").labels["notice"]
    assert ("damaged" in person.labels["damaged0"], person.can("past0")) == (True, False)
    assert person.press("past1").scene == "Review"
    assert (len(person.reload().past), [match["moves"] for match in set_aside(person)]) == (2, [moves])


@pytest.mark.parametrize(("moves", "cause"), WRONG_MOVES)
def test_statistics_rates_the_others_and_still_counts_its_result(moves, cause):
    person = import_all(Person(), edited(THREE, moves=moves)).press("okay", "statistics")
    assert cause in person.labels["notice"]
    assert [bool(line.rating) for line in person.profile.results().lines] == [True, True, False]


def test_the_daily_keeps_the_score_of_a_try_with_wrong_moves():
    solved = solve_daily(on("2026-11-01", Person()))
    person = import_all(on("2026-11-01", Person()), edited(export_all(solved), moves=["hide 1234", "12"]))
    assert "move 2: " in person.press("okay", "daily").labels["notice"]
    assert (person.profile.days(), person.past) == (solved.profile.days(), [])


def test_until_it_is_opened_it_is_exported_as_it_came():
    person = import_all(Person(), edited(THREE, moves=["12"]))
    assert json.loads(export_all(person))["everything"]["past"][-1]["moves"] == ["12"]


def test_what_was_set_aside_comes_back_only_once_it_is_mended():
    person = import_all(Person(), edited(THREE, moves=["hide 1234", "12x"])).press("okay", "statistics")
    text = person.press("back", "settings", "set-aside").exported
    assert len(import_all(person, text).profile.store.load(PAST)) == 2
    assert import_all(person, text.replace("12x", "1234")).past == import_all(Person(), THREE).past


def test_two_readers_may_find_the_same_damage():
    profile = import_all(
        Person(), edited(THREE, moves=["hide 1234", *["5678"] * 30], rules={"guesses": 12})
    ).profile
    name = finish(profile.past_names())[0]
    with mock.patch("game.storage.record_format._MOVES_A_STEP", 1):
        next(slower := profile.opening(PAST, name))
    assert (profile.open(PAST, name), finish(slower), len(profile.store.load(SET_ASIDE))) == (None, None, 1)


@pytest.mark.parametrize(
    "damage",
    [
        {"version": 99},
        {"game": "chess"},
        {"rules": {"guesses": 7}},
        {"players": ["Ada"]},
        {"first": 2},
        {"moves": "1234"},
        {"sitting": {"kind": "duel"}},
        {"sitting": {"kind": "remote"}},
        {"sitting": {"seed": -1}},
        {"sitting": {"date": "2020-13-01"}},
        {"sitting": {"aids": ["luck"]}},
    ],
)
def test_damage_beside_the_moves_is_named_before_the_import(damage):
    person = Person().open_file(edited(THREE, **damage))
    assert 'set aside: 1. ("past:' in person.labels["text"]
    assert (len(person.press("confirm").past), person.notices) == (2, [])


def test_a_copy_that_cannot_be_played_does_not_replace_the_stored_match():
    person = win_code(Person(games=1))
    own = person.past
    later = edited(export_all(person), {"order": "2099-01-01"}, rules={"games": 2})
    assert 'set aside: 1. ("past:' in person.open_file(later).labels["text"]
    assert person.press("confirm").past == own


def test_an_ending_that_cannot_be_played_does_not_close_the_match_in_play():
    person = Person(games=1).press("play-code").type("1111\n")
    moves, ending = person.moves, to_fields(person.saved)
    ending["moves"].append("12")
    person.press("back").open_file({"version": 2, "everything": {"past": [ending]}})
    assert "set aside: 1." in person.labels["text"]
    assert person.press("confirm", "okay", "continue-code").moves == moves


def test_an_unfinished_match_among_the_past_ones_never_reaches_a_board():
    begun = to_fields(Person(games=1).press("play-code").type("1111\n").saved)
    person = import_all(Person(), {"version": 2, "everything": {"past": [begun]}}).press("okay")
    assert not person.can("continue-code")
    person.app.navigator.resume(begun["sitting"]["id"])
    assert (person.wait().scene, set_aside(person)[0]["moves"]) == ("Title", begun["moves"])
