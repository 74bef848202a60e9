import json

import pytest

from game.storage import document
from game.storage.collection import SET_ASIDE
from game.storage.record_format import move_texts
from tests.support.matches import read_record
from tests.support.players import Person
from tests.support.profiles import at_retired_daily, export_all, table_of_results
from tests.support.tour import win_code

PAPER = {"version": 1, "game": "code", "players": ["Ayşe", "Bo"], "moves": ["HIDE c h a f", "1 2 3 4"]}


@pytest.fixture
def everything():
    person = at_retired_daily(win_code(Person(games=1, name="Zoë")).press("back")).type("a1\n")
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
    assert not person.profile.results().lines


def test_everything_comes_over_whole_and_twice_changes_nothing(everything):
    person = Person()
    for _ in range(2):
        person.open_file(everything.exported)
        person.press("confirm")
        assert export_all(person) == everything.exported


def test_an_import_adds_to_what_is_here(everything):
    person = Person(games=1, guesses=8)
    person.host.chance.seed(5)
    win_code(person).open_file(everything.exported)
    person.press("confirm", "okay")
    assert len(person.past) == 2
    assert table_of_results(person)["against-easy"] == "Rabbit: won 2, drawn 0, lost 0."


@pytest.mark.parametrize(
    ("damage", "place"),
    [
        (lambda parts: parts["unfinished"][0]["moves"].append("A1"), "unfinished:"),
        (lambda parts: parts["settings"].update(level=9), "settings:level"),
        (lambda parts: parts["lifetime"]["lines"].append([1]), "results:2"),
        (lambda parts: parts["daily"]["mass"].update({"2026-11-55": None}), "daily:mass/2026-11"),
        (lambda parts: parts["daily"]["mass"].update({"2026-11-05": [5, 1, False]}), "daily:mass/2026-11"),
        (lambda parts: parts["past"].append({}), "past:2"),
        (lambda parts: parts["past"].append({**parts["past"][0], "game": "go", "moves": []}), "past:"),
        (lambda parts: parts.update(challenges=7), "challenges"),
    ],
)
def test_damage_in_an_export_is_named_first_and_costs_the_one_entry(everything, damage, place):
    fields, person = json.loads(everything.exported), Person()
    damage(fields["everything"])
    assert place in person.open_file(fields).labels["text"]
    assert person.disk.texts == {}
    person.press("confirm")
    assert (person.past, person.context.settings.name) == (everything.past, "Zoë")
    assert (person.profile.results(), person.profile.days()) == (
        everything.profile.results(),
        everything.profile.days(),
    )
    assert len(person.profile.store.load(SET_ASIDE)) == 1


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
