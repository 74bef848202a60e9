import pytest

from game.games.code.rules import Rules as CodeRules
from tests.support.players import Person
from tests.support.tour import secret


@pytest.fixture
def person():
    return Person().press("play-code")


def guesses(person):
    return [step.guess for step in person.match.steps]


def test_a_first_visit_breaks_first_against_easy(person):
    match = person.match
    assert (match.rules, match.players[1].computer, match.turn) == (CodeRules(10, 2, "counts"), "easy", 0)
    assert person.app.controls.focus == "submit"


def test_the_fourth_peg_never_submits(person):
    person.press("peg-1", "peg-2", "peg-3", "peg-4")
    assert guesses(person) == []
    assert guesses(person.press("submit")) == ["1234"]


@pytest.mark.parametrize("typed", ["1234", "abcd", "AB34", "1 2 3 4", "1239\b34", "１２３４"])
def test_a_guess_reads_as_people_type_it(person, typed):
    assert guesses(person.type(f"{typed}\n")) == ["1234"]
    assert "1 2 3 4" in person.status


def test_an_unfinished_guess_gets_its_reason_and_is_kept(person):
    person.type("12\n")
    assert "four symbols" in person.status
    assert guesses(person.type("34\n")) == ["1234"]


def test_only_the_first_guess_with_a_repeat_is_told_that_the_code_has_none(person):
    assert "no repeats" not in person.type("1234\n1123").status
    assert guesses(person.type("\n")) == ["1234", "1123"]
    assert "no repeats" in person.labels["news"]
    assert person.status.count("no repeats") == 1 and "1 1 2 3" in person.status
    person.reload().press("continue-code").type("5566\n")
    assert "no repeats" not in person.status + person.labels["news"]


@pytest.mark.parametrize(
    ("way", "size", "is_told"),
    [
        ("daily daily-code", "", True),
        ("puzzles stop-code-guided", "", True),
        ("play-code", "4of10", True),
        ("play-code", "4of6r", False),
    ],
)
def test_a_repeat_is_noted_in_every_mode_where_a_code_has_none(way, size, is_told):
    person = Person(code_size=size).press(*way.split()).type("1111\n")
    shown = " ".join(person.labels.get(name, "") for name in ("prompt", "news"))
    assert ("no repeats" in person.status, "no repeats" in shown) == (is_told, is_told)


def test_a_repeat_is_refused_in_a_code(person):
    person.type(secret(person) + "\n\n1123\n")
    assert "cannot repeat" in person.status
    assert person.match.hiding


def test_pegs_are_dragged_in_swapped_and_dragged_out(person):
    person.drag("peg-5", "slot-2").drag("peg-7", "slot-0")
    assert person.draft == "7 5"
    assert person.drag("slot-0", "slot-2").draft == "5 7"
    assert person.drag("slot-2", "back").draft == "5"
    assert person.press("slot-0").draft == ""


def test_an_earlier_row_is_copied_and_its_clue_explained(person):
    person.type(secret(person)[::-1] + "\n").press("guess-0-row")
    assert person.draft == secret(person)[::-1]
    assert person.press("guess-0-clue").status == "Open dots: 4 belong elsewhere in the row."


def test_crossing_off_is_only_a_note(person):
    person.press("notes", "peg-3", "peg-5", "peg-3", "notes")
    assert (person.marks, person.draft) == (["3 in", "5 out"], "")
    assert (person.labels["peg-3"], person.labels["peg-5"]) == ("3, ticked", "5, crossed off")
    assert person.press("peg-5").draft == "5"


@pytest.mark.parametrize(
    ("style", "read"), [("letters", "A B C D"), ("pegs", "heart, triangle, star, square")]
)
def test_rows_are_read_as_they_are_shown(style, read):
    person = Person(symbols=style).press("play-code").type("1234\n")
    assert read in person.labels["guess-0-row"]
    assert "in the right place" in person.labels["guess-0-row"]


def test_the_computer_is_watched_guess_by_guess_and_every_guess_is_told(person):
    person.type(secret(person) + "\n\n3816").type("\n", wait=False)
    seen = set()
    while person.frame():
        seen.add(len(guesses(person)))
    assert seen == set(range(1, len(guesses(person)) + 1))
    assert all(" ".join(guess) in person.status for guess in guesses(person)[1:])


def test_a_tab_that_was_hidden_comes_back_where_it_was(person):
    person.type(secret(person) + "\n\n3816").type("\n", wait=False)
    for _ in range(3):
        person.frame(3_600_000)
    assert len(guesses(person)) == 1


def test_a_rematch_keeps_the_table(person):
    old = person.match
    person.type(secret(person) + "\n\n3816\n\n")
    assert person.labels["figure0"] == "You: 1"
    new = person.press("rematch").match
    assert (new.rules, new.players, person.moves) == (old.rules, old.players, [])


def test_two_people_hand_over_to_hide_and_see_no_secret():
    person = Person().press("set-up-code", "code_opponent-friend", "start")
    assert (person.scene, person.status) == ("HandOver", "")
    person.press("ready").type("3816\n")
    assert (person.scene, person.status) == ("HandOver", "")
    person.app.key("Enter")
    person.app.key("Enter", held=True)
    assert person.status == "Red: guess the code. Counts for Red."
    assert not any(node.id.startswith("secret:") and "=" in node.id for node in person.app.screen.nodes)
    assert person.context.settings.choices["code_opponent"] == "easy"
