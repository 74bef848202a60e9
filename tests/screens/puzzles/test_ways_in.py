"""The book, the day, the run, new puzzles and codes, and how their progress is kept."""

import json
from datetime import date, timedelta

import pytest

from game.cli.puzzle_files import from_fields
from game.games.registry import GAMES
from game.puzzles import lists
from game.sharing import code_letters, codes
from game.storage.collections.puzzles import CLEAN, RUNS, SOLVED, SOLVED_PUZZLES
from tests.puzzles.solvers import WITH_PUZZLES, at_puzzle, puzzle_of, solve, solve_by_hints
from tests.support.players import Person, QuietHost
from tests.support.profiles import export_all
from tests.support.tour import on

each_game = pytest.mark.parametrize("game", ("code", "mass"))


def grade(person):
    return person.context.scene.session.attempt.grade


def test_the_book_shows_progress_and_leads_on_past_a_skipped_puzzle():
    person = Person().press("puzzles", "book-code", "chapter-2", "puzzle-12")
    solve_by_hints(solve(person.press("skip")).press("next"))
    labels = person.press("back").labels
    assert labels["puzzle-13"].endswith("Solved with no hint and no wrong try.")
    assert (labels["puzzle-14"][-9:], labels["way-on"]) == (". Solved.", "Puzzle 15")
    assert person.press("back").labels["chapter-2"] == "Counting dots: 2 of 10 solved, 1 with a star."
    assert "Book: 2 of 130" in person.press("back").labels["code:line"]


@pytest.mark.parametrize("game", WITH_PUZZLES, ids=lambda game: game.name)
def test_the_days_rise_from_monday_to_sunday_and_differ_for_a_year(game):
    days = [lists.of_day(game, str(date(2026, 12, 28) + timedelta(at))) for at in range(364)]
    assert [day.grade for day in days] == [1, 2, 2, 3, 3, 4, 5] * 52
    assert len(set(days)) == 364


def test_the_puzzle_of_a_day_is_the_same_for_good():
    assert [lists.of_day(game, "2026-12-25").code for game in WITH_PUZZLES] == [
        "005C-FH5Q-NED7-F2CR-A22A-BQEB",
        "005E-S6W8-8Z56-FCH1-KQ3",
    ]


@each_game
def test_a_shared_puzzle_of_the_day_counts_for_the_friend_and_tells_no_solution(game):
    person = solve(Person().press("puzzles", f"today-{game}"))
    solution, text = puzzle_of(person).solution(), person.press("next", "copy").host.clipboard
    assert "2026-12-25" in text and "no hint" in text and solution not in text
    friend = (
        Person(host=QuietHost(seed=5)).press("puzzles", f"new-{game}").write("letters", text).press("open")
    )
    assert solve(friend).profile.store.load(SOLVED_PUZZLES) == {f"{game}-2026-12-25": CLEAN}
    assert "Today: solved" in person.press("back", "back").labels[f"{game}:line"]
    assert "Today: grade 4" in on("2026-12-26", person).labels[f"{game}:line"]


@each_game
def test_a_run_gets_harder_survives_a_reload_and_ends_at_a_wrong_try(game):
    person, grades = Person().press("puzzles", f"run-{game}"), []
    for _ in range(4):
        grades.append(grade(person))
        solve(person).reload().press("puzzles", f"run-{game}")
    puzzle = puzzle_of(person)
    assert (grades, grade(person), person.can("hint")) == ([1, 1, 2, 2], 3, False)
    assert puzzle_of(person.reload().press("puzzles", f"run-{game}")) == puzzle
    if game == "code":
        person.type(puzzle.solution()[::-1] + "\n")
    else:
        holes = [name for name, label in person.labels.items() if name[:5] == "hole-" and "," not in label]
        person.press(
            *holes[: puzzle.level * puzzle.size.bar - puzzle.logic().start.yes.bit_count()] * 2, "check"
        )
    assert "The run ends at 4. Your best: 4." in person.labels["prompt"]
    assert person.press("next").labels["heading"] == "Run: 0"
    assert solve(person).labels["news"] == "Your best: 4."


@each_game
def test_a_new_puzzle_waits_until_it_is_skipped_and_can_be_sent(game):
    person = Person().press("puzzles", f"new-{game}", "grade-4")
    first = puzzle_of(person)
    assert puzzle_of(person.press("back", "grade-4")) == first != puzzle_of(person.press("skip"))
    sent, text = puzzle_of(person), person.press("share", "copy").host.clipboard
    friend = Person(host=QuietHost(seed=5))
    friend.app.open_link(f"#challenge={text.splitlines()[-1]}")
    assert (puzzle_of(friend.wait()), grade(friend), friend.labels["heading"]) == (sent, 4, "From a friend")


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
    solve(one.press("back", "puzzles", "run-code")).press("back", "back")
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
