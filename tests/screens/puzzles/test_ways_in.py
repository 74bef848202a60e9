"""Endless and codes, and how their progress is kept."""

import json

import pytest

from game.cli.puzzle_files import from_fields
from game.games.registry import GAMES
from game.sharing import code_letters, codes
from game.storage.collections.puzzles import CLEAN, RUNS, SOLVED, SOLVED_PUZZLES
from tests.puzzles.solvers import a_slip, at_puzzle, pin, puzzle_of, solve, solve_by_hints, walk_to_the_end
from tests.support.players import Person, QuietHost
from tests.support.profiles import export_all

each_game = pytest.mark.parametrize("game", ("code", "mass"))


def grade(person):
    return person.context.scene.session.attempt.grade


def finish_it(person):
    return walk_to_the_end(person) if person.can("pin") else solve(person)


@each_game
def test_endless_gets_harder_by_puzzles_and_trails_in_turn_and_survives_a_reload(game):
    person, met = Person().press("puzzles", f"endless-{game}"), []
    for _ in range(4):
        met.append(person.labels.get("host") or grade(person))
        finish_it(person).reload().press("puzzles", f"endless-{game}")
    puzzle = puzzle_of(person)
    assert (met, grade(person)) == ([1, "Rabbit's trail", 2, "Fox's trail"], 3)
    assert puzzle_of(person.reload().press("puzzles", f"endless-{game}")) == puzzle
    assert person.labels["heading"] == "Endless: 4 in a row"
    assert person.labels["prompt"].endswith("A hint or a wrong try ends your run.")


@pytest.mark.parametrize("help", ("hint", "wrong try", "slip"))
def test_help_ends_the_run_but_not_the_puzzle_and_the_best_run_stays(help):
    person = solve(Person().press("puzzles", "endless-code")).press("next")
    if help == "slip":
        pin(person, a_slip(puzzle_of(person), person.context.scene.session.known, True))
    else:
        puzzle = puzzle_of(walk_to_the_end(person).press("next"))
        person.press("hint") if help == "hint" else person.type(puzzle.solution()[::-1] + "\n")
    best = 1 if help == "slip" else 2
    assert person.reload().press("puzzles", "endless-code").labels["heading"] == "Endless"
    walk_to_the_end(person) if help == "slip" else solve_by_hints(person)
    assert person.labels["news"] == f"A new run begins with the next one. Your best: {best}."
    assert (grade(person.press("next")), person.labels["heading"]) == (1, "Endless")
    assert person.press("back").labels["endless-code"] == f"Endless Code: Best run: {best}"


@each_game
def test_a_new_puzzle_can_be_sent(game):
    person = Person().press("puzzles", f"endless-{game}")
    sent, text = puzzle_of(person), person.press("share", "copy").host.clipboard
    friend = Person(host=QuietHost(seed=5))
    friend.app.open_link(f"#challenge={text.splitlines()[-1]}")
    assert (puzzle_of(friend.wait()), grade(friend), friend.labels["heading"]) == (sent, 1, "From a friend")
    assert solve(friend).labels["next"] == "Next: Learn Code"


def test_a_code_for_a_puzzle_with_several_solutions_or_of_a_later_kind_is_refused():
    game, loose = from_fields({"game": "code", "given": ["1234 o*.."]}, GAMES)
    with pytest.raises(ValueError, match="typing mistake"):
        codes.parse(codes.write(codes.SharedPuzzle(game, loose)), GAMES)
    later_kind, later_host = [(1, 4), (2, 4)], [(0, 4), (3, 4), (1, 3), (4, 7), (0, 2), (4, 8)]
    for later in (later_kind, later_host):
        with pytest.raises(ValueError, match="newer"):
            codes.parse(code_letters.from_digits([(3, 4), (2, 16), *later, (0, 1 << 40)], 0), GAMES)


def test_progress_is_exported_and_merged_with_the_best_of_both():
    one, other = Person(), Person(host=QuietHost(seed=2))
    solve(at_puzzle(one, "code", 2))
    solve_by_hints(at_puzzle(one, "code", 3))
    marks = at_puzzle(one, "mass", 5).press("hole-A1").marks
    solve(one.press("back", "puzzles", "endless-code")).press("back", "back")
    solve_by_hints(at_puzzle(other, "code", 2))
    solve(at_puzzle(other, "code", 3))
    solve_by_hints(at_puzzle(other, "code", 4))
    file = export_all(one)
    assert "Puzzles:\xa04" in Person().open_file(file).labels["text"]
    before = dict(other.open_file(file).press("confirm", "okay").disk.texts)
    assert (other.profile.store.load(SOLVED_PUZZLES), other.profile.store.load(RUNS)) == (
        {"code-002": CLEAN, "code-003": CLEAN, "code-004": SOLVED},
        {"code": 1},
    )
    assert other.open_file(file).press("confirm", "okay").disk.texts == before
    assert at_puzzle(other, "mass", 5).marks == marks


def test_two_tabs_lose_no_solved_puzzle_while_storage_is_full():
    person = Person()
    person.disk.full = True
    solve(at_puzzle(person, "code", 2))
    person.disk.full = False
    solve(at_puzzle(person.second_tab(), "code", 3))
    assert set(person.take_over().reload().profile.store.load(SOLVED_PUZZLES)) == {"code-002", "code-003"}


@pytest.mark.parametrize(
    "damage",
    [
        [],
        {"solved": {"code-001": 3}, "runs": {}, "attempts": {}},
        {"solved": {}, "runs": {"code": "9"}, "attempts": {}},
        {"solved": {}, "runs": {}, "attempts": {"../x": {}}},
        {"solved": {}, "runs": {}, "attempts": {"code-001": {"grade": 1, "run": 0, "marks": [5]}}},
    ],
)
def test_damaged_progress_in_an_export_is_named_and_set_aside(damage):
    file = json.loads(export_all(Person(name="Zoë")))
    file["everything"]["puzzles"] = damage
    person = Person().open_file(file)
    assert "set aside" in person.labels["text"]
    assert person.press("confirm").context.settings.name == "Zoë"


def test_an_attempt_whose_puzzle_cannot_be_read_gives_way_to_the_puzzle():
    person = at_puzzle(Person(), "code", 2).press("mark-1-0")
    texts, letters = person.disk.texts, person.context.scene.session.attempt.code
    texts["attempt:code-002"] = texts["attempt:code-002"].replace(letters, "0000-0000")
    assert solve(at_puzzle(person.reload(), "code", 2)).labels["prompt"] == "Solved!"


def test_an_import_that_brings_only_a_best_run_says_so():
    other = Person()
    other.profile.store.add(RUNS, "code", 7)
    person = Person().press("play-code", "back").open_file(export_all(other))
    assert "Other progress: 1" in person.labels["text"].replace("\xa0", " ")
    assert person.press("confirm").profile.store.get(RUNS, "code") == 7
