import json

import pytest

from game.storage import document
from game.storage.record_format import move_texts
from tests.matches import read_record
from tests.players import Person
from tests.profiles import stored, table_of_results
from tests.tour import win_code

PAPER = {"version": 1, "game": "code", "players": ["Ayşe", "Bo"], "moves": ["HIDE c h a f", "1 2 3 4"]}


@pytest.fixture
def everything():
    person = win_code(Person(games=1, name="Zoë")).press("back", "daily", "daily-mass").type("a1\n")
    return person.press("back", "settings", "export")


def test_an_unfinished_match_says_that_it_holds_the_secret_and_goes_on_elsewhere():
    person = Person().press("play-code").type("1234\n56").press("help", "export")
    assert "secrets" in person.labels["text"]
    other = Person()
    other.open_file(person.exported.encode())
    assert other.draft == "56"
    assert other.moves == move_texts(read_record(person.exported.encode()))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_typed_on_paper_is_imported(encoding):
    person = Person()
    person.open_file(json.dumps(PAPER, ensure_ascii=False, indent=1).replace("\n", "\r\n").encode(encoding))
    assert person.press("ready").moves == ["hide 3816", "1234"]
    assert person.labels["score-0"] == "Ayşe"


def test_a_finished_match_is_imported_once_and_not_counted():
    text = win_code(Person(games=1)).press("export").exported
    person = Person()
    for _ in range(2):
        person.open_file(text)
    assert (person.scene, len(person.past)) == ("Result", 1)
    assert "results" not in person.host.storage.texts


def test_everything_comes_over_whole_and_twice_changes_nothing(everything):
    person = Person()
    for _ in range(2):
        person.open_file(everything.exported)
        person.press("confirm")
        assert stored(person) == stored(everything)


def test_an_import_adds_to_what_is_here(everything):
    person = Person(games=1, guesses=8)
    person.host.chance.seed(5)
    win_code(person).open_file(everything.exported)
    person.press("confirm", "okay")
    assert (len(person.past), table_of_results(person)["table-1-1"]) == (2, "2-0-0")


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (lambda parts: parts["unfinished"][0]["moves"].append("A1"), "match 1: move 3: A1 was already tried"),
        (lambda parts: parts["settings"].update(level=9), '"level" is damaged'),
        (lambda parts: parts["results"].append([1]), '"results" is damaged'),
        (lambda parts: parts["daily"]["mass"].update(tomorrow=None), '"daily" is damaged'),
        (lambda parts: parts["past"][0]["moves"].pop(), '"past" is damaged'),
        (lambda parts: parts["past"].extend([{}] * 200), "The limit is 200"),
    ],
)
def test_an_import_is_checked_whole_before_it_changes_anything(everything, damage, reason):
    fields, person = json.loads(everything.exported), Person()
    damage(fields["everything"])
    person.open_file(fields)
    assert reason in person.labels["text"]
    assert person.host.storage.texts == {}


def test_a_file_past_the_limit_is_refused_with_the_cause():
    person = Person()
    person.open_file(b" " * (document.MOST_BYTES + 1))
    assert "too large" in person.labels["text"]


@pytest.mark.parametrize("missing", ["other.json", "\0\ud800"])
def test_with_no_picker_a_path_is_typed(tmp_path, missing):
    (tmp_path / "my game.json").write_text(json.dumps(PAPER))
    person = Person().press("settings", "import").write("path", str(tmp_path / missing)).type("\n")
    assert "No such file" in person.labels["text"]
    person.press("okay").write("path", f' "{tmp_path / "my game.json"}" ').type("\n")
    assert person.scene == "HandOver"
