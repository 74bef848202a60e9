"""The path: its order, the player's peg, and the way from each ending to the next stop."""

from collections import Counter
from itertools import groupby

import pytest

from game.core.game import COMPUTERS
from game.core.text.translation import LANGUAGES
from game.games.registry import GAMES
from game.puzzles import lists, path
from game.storage.collections.puzzles import CLEAN, SOLVED, SOLVED_PUZZLES
from tests.puzzles.solvers import answer_or_go_on, at_puzzle, solve, solve_by_hints, walk_to_the_end
from tests.support.players import DESKTOP, Person, QuietHost
from tests.support.profiles import export_all, import_all
from tests.support.tour import secret, to_stop
from tests.support.tour_checks import layout_faults

STOPS = path.stops(GAMES)


def peg(person):
    return path.peg(person.profile.store).id


def crack(person):
    """The person's own games of Code, while the computer's play themselves."""
    while person.table:
        if person.can("go-on"):
            person.press("go-on")
        else:
            person.type("3816\n" if person.view.hiding else f"{secret(person)}\n")
    return person


def play(person):
    if person.table:
        return crack(person)
    if person.can("pin"):
        return walk_to_the_end(person)
    while person.can("go-on"):
        answer_or_go_on(person)
    person.context.scene.pencil.set(person.context.scene.session.puzzle.answer())
    return person.press("check")


def test_it_has_every_puzzle_trail_and_animal_once_from_a_guided_game_to_the_owl():
    ids = [stop.id for stop in STOPS]
    assert len(set(ids)) == len(ids) and (ids[0], ids[-1]) == ("code-guided", "mass-match-master")
    assert Counter(stop.kind for stop in STOPS) == {
        "guide": 2,
        "lesson": 21,
        "puzzle": 235,
        "trail": 120,
        "match": 8,
    }
    for game in GAMES:
        own = [stop for stop in STOPS if stop.game is game]
        book = [stop.number for stop in own if stop.kind in ("lesson", "puzzle")]
        assert own[0].kind == "guide" and book == list(range(1, len(lists.read(game, lists.BOOK)) + 1))
        assert tuple(stop.computer for stop in own if stop.kind == "match") == COMPUTERS


def test_there_are_never_more_than_three_of_one_kind_in_a_row():
    kinds = ("puzzle" if stop.kind == "lesson" else stop.kind for stop in STOPS)
    assert max(len(list(run)) for _, run in groupby(kinds)) == 3


def test_the_main_button_alone_leads_a_newcomer_through_every_kind_of_stop():
    person, names = Person(pace="instant").press("puzzles", "way-on"), []
    for _ in range(7):
        assert play(person).app.screen.start == "next"
        names.append(person.labels["next"])
        person.press("next")
    assert [name.removeprefix("Next: ") for name in names] == [
        "Lesson: No dots",
        "Code: Puzzle 2",
        "Code: Trail 1",
        "Code: Puzzle 3",
        "Code: Puzzle 4",
        "Code against Rabbit",
        "Learn Mass",
    ]
    labels = person.press("back").labels
    assert (labels["progress"], labels["way-on"][:21]) == (
        "Done: 7. With a star: 6.",
        "Continue: Learn Mass.",
    )
    assert labels["stop-mass-guided"] == "Learn Mass. Your peg is here."


@pytest.mark.parametrize("size", [(320, 568), (568, 320), DESKTOP])
def test_the_pages_show_every_stop_once_and_come_round(size):
    person, seen = Person(size).press("puzzles"), []
    while len(seen) < len(STOPS):
        seen += [name for name in person.labels if name.startswith("stop-")]
        assert list(layout_faults(person.press("page-after").app)) == []
    assert seen == [f"stop-{stop.id}" for stop in STOPS] and person.can("stop-code-guided")


def test_a_look_at_a_far_stop_leaves_the_peg_and_going_on_from_it_takes_the_peg_along():
    person = solve(to_stop(Person().press("puzzles", "skip"), "code-026")).press("back")
    assert (peg(person), person.labels["stop-code-026"]) == (
        "code-001",
        "Code: Puzzle 26. Done, with a star.",
    )
    then = person.press("stop-code-026", "next").context.scene.session.source.id
    assert peg(person.reload()) == then == STOPS[[stop.id for stop in STOPS].index("code-026") + 1].id


def test_a_skipped_stop_is_no_obstacle_and_comes_back_at_the_end():
    person = Person().press("puzzles", "skip", "way-on", "skip")
    assert (person.labels["heading"], peg(person.reload())) == ("Puzzle 2", "code-002")
    for stop in STOPS[2:]:
        person.profile.store.add(SOLVED_PUZZLES, stop.id, SOLVED)
    person.press("puzzles", *["skip"] * 8)
    assert person.labels["way-on"].startswith("Play: Lesson: No dots.")


def test_what_was_earned_before_shows_and_is_passed_over():
    person = Person(pace="instant")
    solve_by_hints(at_puzzle(solve(at_puzzle(person, "code", 2)), "code", 3))
    crack(person.reload().press("play-code")).reload().press("puzzles")
    assert [
        person.labels[f"stop-code-{name}"].partition(". ")[2] for name in ("002", "003", "match-easy")
    ] == [
        "Done, with a star.",
        "Done.",
        "Done, with a star.",
    ]
    assert [peg(person), peg(person.press("skip")), peg(person.press("skip", "skip"))] == [
        "code-001",
        "code-trail-001",
        "mass-guided",
    ]


def test_a_match_of_the_path_has_the_usual_rules_resumes_and_leads_on_when_it_is_lost():
    person = Person(pace="instant", code_size="3of5", games=1, code_opponent="master")
    to_stop(person.press("puzzles"), "code-match-easy").type("1111\n")
    assert (person.match.traits.size_key, person.match.players[1].computer) == ("", "easy")
    assert len(person.press("back", "stop-code-match-easy").match.steps) == 1
    crack(person.reload().press("continue-code").type("1111\n" * 9).press("go-on"))
    assert person.labels["next"] == "Next: Learn Mass"
    assert person.press("rematch").saved.id.startswith("path-")
    assert person.view.hiding, "a rematch swaps who begins"
    assert person.press("back").reload().press("puzzles", "stop-code-match-easy").view.hiding
    assert crack(person).labels["next"] == "Next: Learn Mass"
    assert person.context.settings.choices["code_opponent"] == "master"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("size", [(320, 568), (568, 320)])
def test_the_rematch_fits_beside_the_next_stop(size, language):
    person = Person(size, host=QuietHost(language=language), pace="instant")
    crack(to_stop(person.press("puzzles"), "code-match-easy"))
    assert person.can("rematch") and list(layout_faults(person.app)) == []


def test_a_win_on_a_small_board_ticks_no_match_off():
    person = crack(Person(pace="instant", code_size="3of5", games=1).press("play-code"))
    assert person.reload().press("puzzles").labels["stop-code-match-easy"] == "Code against Rabbit."


def test_the_peg_travels_with_an_export_and_the_later_move_wins():
    far, later = Person().press("puzzles", *["skip"] * 5), Person(host=QuietHost(seed=2, date="2026-12-26"))
    assert peg(import_all(Person(), export_all(far))) == "code-004"
    assert peg(import_all(far.reload(), export_all(later.press("puzzles", "skip")))) == "code-001"


def test_when_all_is_done_endless_is_next(monkeypatch):
    person = Person()
    monkeypatch.setattr("game.puzzles.stops.AnimalMatch.result", lambda *_: CLEAN)
    for stop in STOPS:
        person.profile.store.add(SOLVED_PUZZLES, stop.id, CLEAN)
    assert (
        person.press("puzzles").app.screen.start == "endless-code" and list(layout_faults(person.app)) == []
    )
    assert to_stop(person, "mass-126").labels["next"] == "Next: Endless Mass"


@pytest.mark.parametrize("stop", ["code-002", "mass-002", "code-trail-001"])
def test_the_rules_are_one_press_from_a_puzzle_and_cost_no_star(stop):
    person = to_stop(Person().press("puzzles"), stop).press("rules")
    assert person.labels["title"] == ("Pin only what you can prove." if "trail" in stop else "This puzzle")
    assert play(person.press("back")).profile.store.get(SOLVED_PUZZLES, stop) == CLEAN
