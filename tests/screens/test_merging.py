"""An import adds to what is here, and says beforehand what cannot stay."""

import json

import pytest
from game.storage.past import MOST_MATCHES
from game.storage.results_format import MOST_LATEST

from game.storage import document
from game.storage.save_format import to_fields
from tests.players import Person, QuietHost
from tests.profiles import (
    export_all,
    export_of,
    finished,
    import_all,
    result_of,
    season,
    stored,
    table_of_results,
)
from tests.tour import secret, win_code

PAPER = {
    "version": 1,
    "game": "code",
    "rules": {"games": 1},
    "players": ["Ayşe", "Bo"],
    "moves": ["hide 3816", "1234", "3816"],
}
DECEMBER = season(16, "2026-12-01", first_seed=1)


def with_history(past):
    return import_all(Person(games=1), export_of(past)).press("okay")


def dates(person):
    return [saved.date for saved in person.past]


def totals(person):
    wins = person.press("statistics").labels["wins"]
    tally = table_of_results(person.press("back"))["table-1-1"]
    person.press("back")
    return tally, wins


def nested(levels):
    return json.loads("[" * levels + "]" * levels)


def test_an_older_export_loses_its_own_oldest_and_says_so_first():
    person, older = with_history(DECEMBER), season(200, "2026-01-01")
    before = stored(person)
    person.open_file(export_of(older))
    assert "New past matches: 184" in person.labels["text"]
    assert "0 of yours and 16 from the file" in person.labels["text"]
    assert stored(person) == before
    assert "Everything" not in person.press("confirm").labels["text"]
    assert "16 from the file" in person.labels["text"]
    assert dates(person) == [saved.date for saved in reversed([*older[16:], *DECEMBER])]
    assert totals(person.press("okay")) == ("216-0-0", "Wins in a row: 216 (best 216)")


def test_a_newer_export_says_how_many_of_yours_go_and_offers_to_export_them():
    person = with_history(season(200, "2026-01-01")).open_file(export_of(DECEMBER))
    assert "16 of yours and 0 from the file" in person.labels["text"]
    assert len(json.loads(person.press("export").exported)["everything"]["past"]) == 200
    assert dates(person.press("okay", "confirm"))[::199] == ["2026-12-16", "2026-01-17"]


def test_an_old_loss_does_not_end_todays_run_and_one_among_the_wins_leaves_the_best():
    person = with_history(DECEMBER)
    import_all(person, export_of([finished(99, "2026-03-01", won=False)])).press("okay")
    assert totals(person) == ("16-0-1", "Wins in a row: 16 (best 16)")
    import_all(person, export_of([finished(98, "2026-12-13", won=False)])).press("okay")
    assert totals(person) == ("16-0-2", "Wins in a row: 4 (best 16)")


def test_the_question_is_put_again_if_another_tab_has_changed_what_would_go():
    person = with_history(season(184, "2026-01-01")).open_file(export_of(DECEMBER))
    assert "oldest" not in person.labels["text"]
    win_code(person.second_tab())
    assert "1 of yours" in person.press("confirm").labels["text"]


@pytest.mark.parametrize(
    "again", [PAPER, {**PAPER, "moves": ["HIDE c h a f", "1 2 3 4", "3816"], "note": "x"}]
)
def test_a_record_with_no_id_is_known_by_its_content(again):
    person = Person().open_file(PAPER).open_file(again).reload().open_file(again)
    assert (person.scene, len(person.past), person.labels["line"].splitlines()[-1]) == (
        "Result",
        1,
        "Imported",
    )
    assert len(person.open_file({**PAPER, "players": ["Cem", "Bo"]}).past) == 2


def test_a_match_of_your_own_stays_yours_when_its_record_comes_back():
    person = win_code(Person(games=1)).press("export")
    bare = {name: value for name, value in json.loads(person.exported).items() if name != "sitting"}
    person.open_file(person.exported).open_file(bare)
    assert len(person.past) == 1 and "Imported" not in person.labels["line"]


def test_a_huge_note_pushes_nothing_out():
    person = with_history(DECEMBER).open_file({**PAPER, "notes": "x" * 1_500_000})
    assert "without their overlong notes: 1" in person.labels["text"]
    assert (person.press("confirm").scene, len(person.past)) == ("Result", 17)
    assert len(win_code(person.press("back")).past) == 18


def test_many_long_notes_push_nothing_out_and_short_ones_are_kept():
    person = with_history(DECEMBER)
    for number in range(8):
        person.open_file({**PAPER, "players": [str(number), "Bo"], "notes": "ş" * 40_000})
        if person.can("confirm"):
            person.press("confirm")
    assert len(person.past) == 24
    assert person.past[7].record.extras == {"notes": "ş" * 40_000}


def test_an_unfinished_match_goes_on_without_a_huge_note():
    person = with_history(DECEMBER).open_file({**PAPER, "moves": ["hide 3816"], "notes": "x" * 1_500_000})
    assert len(person.press("confirm", "ready").type("3816\n").past) == 17


@pytest.mark.parametrize("moves", [PAPER["moves"], PAPER["moves"][:1]])
def test_whatever_was_imported_can_be_exported_and_imported_again(moves):
    deepest = nested(document.MOST_NESTING - 1)
    person = Person().open_file({**PAPER, "moves": moves, "deep": deepest})
    other = import_all(Person(), export_all(person))
    (saved,) = other.past or other.profile.saves.unfinished()
    assert saved.record.extras == {"deep": deepest}
    assert "too deep" in Person().open_file({**PAPER, "deep": [deepest]}).labels["text"]


def test_an_export_is_never_too_large_to_import(monkeypatch):
    person = with_history(DECEMBER)
    monkeypatch.setattr(document, "MOST_BYTES", len(export_all(person)) - 1000)
    assert (
        "Oldest matches left out, so that it can be imported: 3." in person.press("settings", "export").status
    )
    assert dates(import_all(Person(), person.exported)) == dates(person)[:-3]


def test_a_single_match_asks_before_it_pushes_one_out():
    person = with_history(season(MOST_MATCHES, "2026-01-01")).open_file(to_fields(DECEMBER[0]))
    assert "1 of yours" in person.labels["text"]
    assert dates(person.press("cancel"))[-1] == "2026-01-01"


def test_playing_on_drops_the_oldest_match_even_after_the_clock_was_set_back():
    person = with_history(season(MOST_MATCHES, "2026-01-01"))
    person.host.date = "2020-01-01"
    assert dates(win_code(person))[:: MOST_MATCHES - 1] == ["2020-01-01", "2026-01-02"]


def test_an_older_export_does_not_take_a_match_back_and_a_newer_one_takes_it_on():
    person = Person().press("play-code").type("1111\n")
    older = export_all(person)
    newer = export_all(person.type("2222\n"))
    assert "yours are newer: 1" in person.open_file(older).labels["text"]
    assert person.press("confirm", "okay", "continue-code").moves[1:] == ["1111", "2222"]
    other = import_all(import_all(Person(), older), newer)
    assert other.press("okay", "continue-code").moves[1:] == ["1111", "2222"]


def test_a_finished_match_is_not_opened_again_to_be_counted_twice():
    person = (
        Person(games=1, guesses=8).press("play-code").type("1111\n").press("help", "export", "okay", "done")
    )
    single, everything, hidden = person.exported, export_all(person), secret(person)
    person.type("1111\n" * 7).press("go-on")
    assert not import_all(person, everything).press("okay").can("continue-code")
    assert "as practice" in person.open_file(single).labels["text"]
    person.press("confirm").type(f"{hidden}\n").press("go-on", "back")
    assert totals(person)[0] == "0-0-1"


def test_a_match_that_was_finished_on_another_device_is_no_longer_unfinished_here():
    here = Person(games=1).press("play-code").type("1111\n")
    there = import_all(Person(host=QuietHost(seed=3)), export_all(here)).press("okay", "continue-code")
    there.type(secret(there) + "\n")
    assert not import_all(here, export_all(there)).press("okay").can("continue-code")
    assert totals(here)[0] == "1-0-0"


def test_totals_and_the_best_run_outlast_any_number_of_results():
    outcomes = [True] * 30 + [False, True] * ((MOST_LATEST - 30) // 2)
    lines = {won: result_of(finished(0, "", won))[1:] for won in (True, False)}
    results = [[f"r{number}", *lines[won]] for number, won in enumerate(outcomes)]
    person = import_all(Person(games=1), export_of(results=results)).press("okay")
    assert totals(person) == ("2515-0-2485", "Wins in a row: 1 (best 30)")
    assert totals(win_code(person).reload()) == ("2516-0-2485", "Wins in a row: 2 (best 30)")
    for other in (person, Person()):
        assert totals(import_all(other, export_all(person)).press("okay")) == totals(person)
    assert totals(import_all(person, export_of(results=results)).press("okay"))[0] == "2516-0-2485"


def test_a_question_about_a_known_secret_is_refused():
    record = {"version": 1, "game": "mass", "rules": {"levels": [1]}, "players": ["A", {"computer": "easy"}]}
    person = Person().open_file({**record, "moves": ["hide A1-A4", "hide B1-B4"], "sitting": {"asked": "C1"}})
    assert '"asked" is damaged' in person.labels["text"]
    assert person.host.storage.texts == {}
