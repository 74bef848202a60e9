"""An import only adds, asks whose file it is, and can be undone."""

import json
import re

import pytest

from game.storage import document
from game.storage.collections.challenges import CHALLENGES
from game.storage.save_format import to_fields
from tests.support.players import Person, QuietHost
from tests.support.profiles import (
    day,
    export_all,
    export_of,
    finished,
    import_all,
    result_of,
    season,
    stored,
    table_of_results,
    unfinished_daily,
)
from tests.support.tour import hidden_holes, on, secret, solve_daily, win_code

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
    tally = "-".join(re.findall(r"\d+", table_of_results(person.press("back"))["against-easy"]))
    person.press("back")
    return tally, wins


def nested(levels):
    return json.loads("[" * levels + "]" * levels)


def a_friend():
    """Who has lost a match and solved today's daily."""
    friend = Person(
        host=QuietHost(seed=7), name="Bo", language="tr", relays="wss://bo.test", games=1, guesses=8
    )
    return solve_daily(friend.press("play-code").type("1111\n" * 8).press("go-on", "back"))


def test_your_own_export_with_a_match_of_mass_changes_nothing_and_is_not_asked_about():
    person = Person().press("play-mass", "submit")
    person.type("".join(f"{hole}\n" for hole in hidden_holes(person))).press("go-on", "back")
    file = export_all(person)
    before = dict(person.disk.texts)
    assert (person.open_file(file).labels["text"], person.can("not-mine")) == ("It holds nothing new.", False)
    assert (person.press("confirm").disk.texts, len(person.past)) == (before, 1)


def test_an_import_says_what_it_adds_first_and_no_match_gives_way_to_another():
    person, older = with_history(DECEMBER), season(200, "2026-01-01")
    before = stored(person)
    assert "Past\xa0matches:\xa0200" in person.open_file(export_of(older)).labels["text"]
    assert stored(person) == before
    assert dates(person.press("confirm")) == [saved.date for saved in reversed([*older, *DECEMBER])]
    assert totals(person.press("okay")) == ("216-0-0", "Wins in a row: 216 (best 216)")
    assert len(win_code(person).reload().past) == 217


def test_a_thousand_imported_challenges_leave_your_own():
    person = Person().press("friend", "challenge", "hide-counts").type("3816\n").press("copy")
    own, file = dict(person.profile.store.load(CHALLENGES)), json.loads(export_of())
    entries = [[f"C{number}", "code", True, "Bo", "2027-01-01", "", None] for number in range(1000)]
    file["everything"]["challenges"] = {"entries": entries}
    after = import_all(person, file).reload().profile.store.load(CHALLENGES)
    assert (len(after), own.items() <= after.items()) == (1001, True)


def test_yesterdays_unfinished_daily_stays_beside_an_imported_one_and_both_can_be_finished():
    person = on("2026-12-24", Person()).press("daily", "daily-code").type("1111\n").press("back")
    file = json.loads(export_of())
    file["everything"]["unfinished"] = [json.loads(unfinished_daily("2026-12-25"))]
    import_all(on("2026-12-25", person), file).press("okay").reload().press(
        "daily", "finish", "code-secret-2026-12-24"
    )
    person.type(secret(person) + "\n").press("go-on", "next")
    person.type(secret(person) + "\n")
    assert person.profile.days()["code"] == {"2026-12-24": (2, True, False), "2026-12-25": (1, True, False)}


@pytest.mark.full
def test_an_export_with_76000_results_is_imported():
    line = result_of(finished(0, ""))[1:]
    file = json.loads(export_of())
    lines = [
        [f"{number:013x}", 0, f"{day('2020-01-01', number // 40)}T12:00:{number % 40:02}", 50, 50]
        for number in range(76_000)
    ]
    file["everything"]["lifetime"] = {"summaries": [line], "lines": lines}
    assert len(json.dumps(file)) > document.MOST_BYTES
    again = import_all(Person(), export_all(import_all(Person(), file)))
    assert again.reload().profile.results().streaks("code") == (76_000, 76_000)


def test_a_friends_export_gives_matches_to_look_at_and_touches_nothing_else():
    file, person = export_all(a_friend()), win_code(Person(games=1, name="Zoë")).press("back")
    before = stored(person)
    assert "Whose file" in person.open_file(file).labels["text"]
    person.press("not-mine", "okay")
    assert sorted(saved.imported for saved in person.past) == [False, True, True]
    assert {key for key, _ in stored(person).items() ^ before.items() if not key.startswith("past:")} == set()
    assert totals(person) == ("1-0-0", "Wins in a row: 1 (best 1)")


def test_a_file_with_no_id_asks_whose_it_is_too():
    assert Person().open_file(export_of(DECEMBER)).can("not-mine")


def test_only_a_fresh_browser_takes_a_files_settings_and_none_takes_its_relays():
    file = export_all(a_friend())
    used = import_all(win_code(Person(games=1)), file).context.settings
    assert (used.name, used.language, used.relays) == ("", "system", "")
    fresh = import_all(Person(), file).context.settings
    assert (fresh.name, fresh.language, fresh.relays) == ("Bo", "tr", "")


def test_a_fresh_browser_goes_on_as_the_same_profile():
    person = win_code(Person(games=1))
    other = import_all(Person(host=QuietHost(seed=3)), export_all(person))
    assert not person.open_file(export_all(other)).can("not-mine")


def test_an_import_is_undone_even_after_a_reload_and_what_was_played_since_stays():
    person = win_code(Person(games=1)).press("back")
    before = export_all(person)
    assert export_all(import_all(person, export_all(a_friend())).press("undo")) == before
    win_code(import_all(person, export_all(a_friend())).press("okay")).reload()
    person.press("settings", "undo-import", "undo", "okay")
    assert (totals(person), len(person.past)) == (("2-0-0", "Wins in a row: 2 (best 2)"), 2)
    assert person.profile.days()["code"] == {}


def test_an_old_loss_does_not_end_todays_run_and_one_among_the_wins_leaves_the_best():
    person = with_history(DECEMBER)
    import_all(person, export_of([finished(99, "2026-03-01", won=False)])).press("okay")
    assert totals(person) == ("16-0-1", "Wins in a row: 16 (best 16)")
    import_all(person, export_of([finished(98, "2026-12-13", won=False)])).press("okay")
    assert totals(person) == ("16-0-2", "Wins in a row: 4 (best 16)")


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


def test_long_notes_are_kept_and_the_export_that_holds_them_can_be_imported():
    person, notes = Person(), {"notes": "x" * 1_500_000}
    for name in "ABC":
        person.open_file({**PAPER, "players": [name, "Bo"], **notes})
    assert [saved.record.extras for saved in import_all(Person(), export_all(person)).past] == [notes] * 3


@pytest.mark.parametrize("moves", [PAPER["moves"], PAPER["moves"][:1]])
def test_whatever_was_imported_can_be_exported_and_imported_again(moves):
    deepest = nested(document.MOST_NESTING - 1)
    person = Person().open_file({**PAPER, "moves": moves, "deep": deepest})
    other = import_all(Person(), export_all(person))
    (saved,) = other.past or other.profile.unfinished()
    assert saved.record.extras == {"deep": deepest}
    assert "too deep" in Person().open_file({**PAPER, "deep": [deepest]}).labels["text"]


def test_a_match_is_the_latest_even_after_the_clock_was_set_back():
    person = with_history(DECEMBER).open_file(to_fields(DECEMBER[0])).press("back")
    person.host.date = "2020-01-01"
    assert dates(win_code(person))[:2] == ["2020-01-01", "2026-12-16"]


def test_an_older_export_does_not_take_a_match_back_and_a_newer_one_takes_it_on():
    person = Person().press("play-code").type("1111\n")
    older = export_all(person)
    newer = export_all(person.type("2222\n"))
    assert import_all(person, older).press("okay", "continue-code").moves[1:] == ["1111", "2222"]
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
    outcomes = [True] * 30 + [False, True] * 2485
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
    assert person.disk.texts == {}


def test_your_unfinished_daily_stays_when_another_device_has_played_it_another_way():
    here = Person().press("daily", "daily-code").type("2222\n")
    there = solve_daily(Person(host=QuietHost(seed=3)), wrong=1)
    import_all(here, export_all(there)).press("okay", "continue-code").type(secret(here) + "\n")
    assert (len(here.past), here.profile.days()) == (2, there.profile.days())
