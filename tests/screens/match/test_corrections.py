"""Any answer can be taken back: deliberately, in plain sight, and with nothing miscounted."""

import json

import pytest

from game.games.code.clues import clue
from game.games.mass.game import SERIES
from tests.screens.match.test_own_secret import CODE, answer_truly, lie_until_caught, thinking_of_a_code
from tests.support.players import FRAME, Person
from tests.support.profiles import export_all, import_all
from tests.support.tour import hidden_holes, misses


def at_a_real_board(size=FRAME, **settings):
    settings = {"real_board": True, "guesses_first": False, "level": 1, "mass_opponent": "hard", **settings}
    return Person(size, **settings).press("play-mass", "ready")


def outcomes(person):
    assert len(person.past) == len(lines := person.profile.results().lines)
    return [line.summary.outcome for line in lines]


def drawn(person, prefix):
    return [node.id for node in person.app.screen.nodes if node.id.startswith(prefix)]


def test_four_full_dots_are_taken_back_and_only_the_true_end_is_counted():
    person = thinking_of_a_code().type("****\n")
    assert outcomes(person) == ["lost"]
    first = person.view.answers_given[0][0]
    person.press("correct").type(clue(CODE, first, "counts") + "\n")
    assert (person.view.answering, outcomes(person)) == (True, ["lost"])
    while not person.view.ended:
        answer_truly(person)
    assert [line.summary.counts for line in person.profile.results().lines] == [()]
    assert person.past[0].record.match == person.match


@pytest.mark.parametrize("way", [("correct",), ("help", "correct"), ("go-on", "correct"), "reload"])
def test_a_mistaken_last_full_is_taken_back_from_wherever_one_has_got_to(way):
    person = at_a_real_board().press("full", "full", "full", "full")
    assert outcomes(person) == ["lost"]
    person.reload().press("result-mass", "correct") if way == "reload" else person.press(*way)
    person.press("change")
    assert (person.view.ended, person.match.scores, outcomes(person)) == (False, (0, 3), ["lost"])
    assert person.reload().can("continue-mass")


def test_an_open_correction_of_a_finished_match_is_saved_exported_and_can_be_cancelled():
    person = at_a_real_board().press("full", "full", "full", "full")
    ended = person.match
    question = person.press("correct").labels["prompt"]
    elsewhere = import_all(Person(), export_all(person.reload())).press("okay")
    for each in (person.reload(), elsewhere):
        assert each.press("continue-mass").labels["prompt"] == question
        assert (each.press("cancel").match, outcomes(each)) == (ended, ["lost"])


@pytest.mark.parametrize("is_changed", [False, True])
def test_a_win_and_its_medal_stay_through_a_correction_a_reload_and_a_new_match(is_changed):
    players = [{"name": "Red"}, {"name": "Blue", "computer": "easy"}]
    record = {"version": 1, "game": "code", "rules": {"guesses": 8, "games": 1}, "players": players}
    person = Person().open_file({**record, "moves": ["hide ?", *["2222 ...."] * 7]})
    person.type(clue(CODE, person.view.progress.asked, "counts") + "\n").press("go-on")
    won = person.past, person.profile.results()
    person.press("correct")
    if is_changed:
        person.press("cancel", "guess-0-row").type("o\n")
    person.reload().press("play-code", *["replace"] * is_changed)
    assert (person.scene, outcomes(person)) == ("CodeBoard", ["won"])
    assert (person.reload().past, person.profile.results()) == won


def test_an_older_export_does_not_bring_back_an_ending_that_was_corrected():
    person = thinking_of_a_code().type("****\n")
    older, first = export_all(person), person.view.answers_given[0][0]
    person.press("correct").type(clue(CODE, first, "counts") + "\n")
    while not person.view.ended:
        answer_truly(person)
    corrected, elsewhere = person.past, import_all(Person(), older)
    assert import_all(person, older).past == import_all(elsewhere, export_all(person)).past == corrected


def test_a_correction_that_passes_the_turn_between_two_unseen_secrets_names_its_own_hole():
    guesses = [
        "E6 FULL",
        "A6 EMPTY",
        "C2 FULL",
        "C3 FULL",
        "F5 FULL",
        "D1 EMPTY",
        "E1 EMPTY",
        "A5 EMPTY",
        "F6 EMPTY",
    ]
    sheet = ["C2 FULL", "C3 EMPTY", "F5 FULL", "D1 EMPTY", "A5 EMPTY", "A4 FULL"]
    record = {
        "version": 1,
        "game": "mass",
        "rules": {"levels": [2], "grid": 6, "bar": 3},
        "players": ["A", "B"],
    }
    sitting = {"sheet": sheet, "correction": {"answer": 5, "entered": None}}
    person = Person().open_file({**record, "moves": ["hide ?", "hide ?", *guesses], "sitting": sitting})
    assert "A4 is now EMPTY." in person.press("ready", "change").status


def test_the_computers_masses_stay_covered_while_the_end_can_be_a_slip():
    person = at_a_real_board().press("full", "full", "full", "full")
    hole = f"hole-{hidden_holes(person)[0]}"
    assert "mass" not in person.labels[hole] and not drawn(person, "grid0:1:bar")
    assert "mass" in person.press("uncover").labels[hole] and drawn(person, "grid0:1:bar")


def test_an_answer_is_corrected_on_ones_own_turn_and_during_the_computers_pause():
    person = at_a_real_board().press("empty")
    pin = person.moves[-1].split()[0]
    assert person.view.guessing
    assert person.press(f"answer-{pin}", "change").moves[-1] == f"{pin} FULL"
    person.press("empty").type(f"{misses(person)[0]}\n", wait=False)
    assert person.view.waiting
    person.type("u").wait()
    assert person.view.progress.correction and person.view.progress.asked is None


def test_the_last_game_is_reopened_until_the_next_has_a_guess():
    person = Person(code_in_head=True, breaks_first=False).press("play-code").type("****\n").press("go-on")
    hidden = person.moves[-1]
    person.press("help", "correct").type("o...\n")
    assert (person.match.stage, person.labels["prompt"]) == (0, "Give the clue for guess 2.")
    person.press("guess-0-row").type("****\n").press("go-on")
    assert person.moves[-1] == hidden
    assert not person.type("1123\n").view.correctable


def test_a_code_is_not_kept_by_a_false_clue():
    kept, players = "4321", [{"name": "Red"}, {"name": "Blue", "computer": "easy"}]
    moves = ["hide ?", *(f"{guess} {clue(kept, guess, 'counts')}" for guess in ["3333"] * 2 + ["6666"] * 5)]
    record = {"version": 1, "game": "code", "rules": {"guesses": 8, "games": 1}, "players": players}
    person = Person().open_file({**record, "moves": moves})
    person.type(clue(kept, person.view.progress.asked, "counts") + "\n")
    assert outcomes(person) == ["won"]
    assert "Every clue was right" in person.press("reveal").type(f"{kept}\n").status
    assert outcomes(person) == ["won"]
    wrong = person.type(f"\b\b\b\b{CODE}\n").context.scene.wrong
    assert wrong
    person.press("submit")
    assert len(person.view.answers_given) == wrong[0] + 1 and "Later guesses taken back" in person.status
    while not person.view.ended:
        answer_truly(person)
    assert (person.past[0].record.match, len(outcomes(person))) == (person.match, 1)


def test_a_stray_press_changes_nothing_and_the_old_answer_stays_in_view():
    person = thinking_of_a_code().type("o*\n.")
    moves, label = person.moves, person.labels["guess-0-row"]
    for leave in ("cancel", "back", "submit"):
        person.press("guess-0-row")
        assert person.labels["guess-0-row"] == label
        assert person.labels["news"] == "It was: 1 in the right place, 1 in the wrong place."
        assert (person.press(leave).moves, person.draft, person.status) == (
            moves,
            ".",
            "Nothing was changed.",
        )
    mass = at_a_real_board().press("full")
    moves = mass.moves
    mass.press(f"hole-{moves[-1].split()[0]}")
    assert mass.moves == moves and "You said FULL" in mass.labels["news"]


def test_a_correction_survives_a_reload_on_its_own_row():
    person = thinking_of_a_code().type("o*\no\n*").press("guess-0-row").type("\bo")
    person.reload().press("continue-code")
    assert (person.labels["prompt"], person.draft) == ("New clue for guess 1:", "*")
    assert [answer for _, answer in person.press("submit").view.answers_given] == ["oo..", "o..."]


def test_a_correction_says_which_pins_and_points_it_put_off_and_shows_where():
    person = at_a_real_board().press("empty")
    slip, hit, miss = person.moves[-1].split()[0], hidden_holes(person)[0], misses(person)[0]
    person.type(f"{hit}\n{miss}\n").press("correct", "change")
    told = f"{slip} is now FULL. Waiting for your turn: {hit}, {miss}. Points: You 0, Bear 1."
    assert person.labels["news"] == told and told in person.status
    assert len(drawn(person, "waiting")) == 4
    person.press("empty")
    assert f"You: {hit} FULL. You: {miss} EMPTY." in person.status and not drawn(person, "waiting")


def test_suspects_are_marked_also_after_a_reload():
    person = lie_until_caught(thinking_of_a_code()).reload().press("continue-code")
    assert "wrong0" in drawn(person, "wrong") and "may be wrong" in person.labels["guess-0-row"]
    mass = at_a_real_board().press("full")
    slip = mass.moves[-1].split()[0]
    free = misses(mass)
    while not mass.view.progress.disputed:
        mass.type(f"{free.pop()}\n" if mass.view.guessing else "o").wait()
    assert "may be wrong" in mass.reload().press("continue-mass").labels[f"hole-{slip}"]
    assert drawn(mass, "suspect")


def test_a_correction_that_contradicts_out_of_turn_waits_for_another_and_loses_nothing():
    person = at_a_real_board().press("full", "full", "full", "full")
    ended, middle = person.match, sorted(move.split()[0] for move in person.moves[2:])[1]
    person.press(f"answer-{middle}", "change")
    assert person.view.progress.disputed and outcomes(person) == ["lost"]
    assert person.reload().press("continue-mass", f"hole-{middle}", "change").match == ended


def test_each_level_says_how_many_masses_to_lay_and_waits():
    person = Person(real_board=True, guesses_first=False, level=SERIES, mass_opponent="hard").press(
        "play-mass"
    )
    assert (person.status, person.moves) == ("Lay one mass on your board. For medals.", [])
    person.press("ready", "full", "full", "full", "full", "go-on").reload().press("continue-mass")
    assert (person.scene, person.status) == (
        "RealBoardSetUp",
        "Lay 2 masses on your board. For medals.",
    )
    assert person.press("correct", "change").view.progress.stage == 0


@pytest.mark.parametrize("when", ["in the pause", "half in the pause", "under the question"])
def test_a_guess_made_before_the_computers_question_is_answered_is_kept(when):
    person = at_a_real_board(guesses_first=True)
    first, second, *_ = misses(person)
    early = {"in the pause": 3, "half in the pause": 1, "under the question": 0}[when]
    person.type(f"{first}\n" + f"{second}\n"[:early], wait=False).wait().type(f"{second}\n"[early:])
    assert person.view.answering and person.view.answers_given == () and drawn(person, "waiting")
    assert person.type("o").wait().moves[-1] == second


def test_no_earlier_clue_stands_under_the_question_and_a_cursor_shows_the_next_box():
    person = thinking_of_a_code("boxes").type("o...\n")
    assert person.labels["news"] == "Press an earlier row to correct it."
    places = []
    for mark in "*.o.":
        places.append(next(node.box.x for node in person.app.screen.nodes if node.id == "cursor"))
        assert "cursor:peg" in drawn(person, "cursor")
        person.type(mark)
    assert places == sorted(set(places)) and not drawn(person, "cursor")


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"correction": {"answer": 4}}, "correction"),
        ({"correction": {"answer": True}}, "correction"),
        ({"correction": {"answer": 0, "entered": "<b>"}}, "correction"),
        ({"correction": []}, "correction"),
        ({"last_guess": "Z9 FULL"}, "last_guess"),
        ({"last_guess": 7}, "last_guess"),
    ],
)
def test_a_correction_that_does_not_fit_its_match_is_refused_by_name(change, field):
    person = at_a_real_board().press("full", "full", "full", "full", "correct", "help", "export")
    fields = json.loads(person.exported)
    fields["sitting"] |= change
    assert field in Person().open_file(fields).labels["text"]
