"""Whether a match counts, for whom and toward what: said before the first guess, and so at the end."""

import json

import pytest

from game.core.jobs import finish
from game.modes import ladder
from game.storage.collections import results
from tests.support.players import Person, QuietHost
from tests.support.profiles import export_all, export_of, import_all, season
from tests.support.tour import hidden_holes, secret, win_code


def play_out(person):
    """With every secret of the opponent's found at once."""
    for _ in range(40):
        if person.scene == "Result":
            return person
        view = person.view
        if person.can("ready") or view.ended:
            person.press("go-on" if person.can("go-on") else "ready")
        elif view.match.game.name == "code":
            person.type((secret(person) if view.guessing else "5312"[-view.match.rules.size.places :]) + "\n")
        else:
            person.type(
                "".join(f"{hole}\n" for hole in hidden_holes(person, view.match.turn))
                if view.guessing
                else "\n"
            )
    raise AssertionError(person.labels)


def earned(person, game, prize=results.MEDALS):
    """A result's screen reads only the milestones, and must find the same."""
    lines, milestones = person.profile.results().lines, results.milestones(person.profile.store)
    found, quick = (ladder.medals(each, game, "master", prize) for each in (lines, milestones))
    assert [medal.earned for medal in found] == [medal.earned for medal in quick]
    return sum(medal.earned for medal in found)


def at_the_owl(**settings):
    return Person(code_opponent="master", mass_opponent="master", pace="instant", **settings)


@pytest.mark.parametrize(
    ("game", "settings", "said", "medals", "stars"),
    [
        ("code", {}, "For medals", True, 0),
        ("code", {"code_size": "4of6r", "games": 4}, "For medals", True, 0),
        ("code", {"games": 1}, "No medals", False, 0),
        ("code", {"games": 3, "breaks_first": False}, "No medals", False, 0),
        ("code", {"code_size": "3of5"}, "For stars", False, 1),
        ("code", {"code_size": "4of7", "games": 1}, "For stars", False, 1),
        ("mass", {}, "For medals", True, 0),
        ("mass", {"mass_size": "3in6"}, "For stars", False, 1),
        ("mass", {"mass_size": "4in8"}, "For stars", False, 1),
    ],
)
def test_a_win_brings_what_the_set_up_and_the_board_said(game, settings, said, medals, stars):
    person = at_the_owl(**settings).press(f"set-up-{game}")
    offered = person.value("goal0") or person.value("stakes")
    assert offered.startswith({"For medals": "Next medal", "For stars": "Next star"}.get(said, said))
    assert person.press("start").labels["stakes"].startswith(said)
    assert play_out(person).labels["verdict"] == "You win!"
    assert (bool(earned(person, game)), earned(person, game, results.STARS)) == (medals, stars)
    assert person.profile.results().streaks(game) == (1, 1)


def test_junior_has_three_stars_for_each_animal_and_a_shelf_for_them():
    person, praised = at_the_owl(code_size="3of5", games=1).press("play-code"), []
    for number in range(1, 12):
        praised += [number] * (play_out(person).value("praise") == "A new star!")
        person.press("rematch")
    assert (praised, earned(person, "code", results.STARS)) == ([1, 3, 10], 3)
    labels = person.press("back", "statistics", "page-after", "page-after").labels
    assert (labels["heading"], labels["goal2"]) == ("Stars: Code", "Star earned: Win ten matches")


def test_medals_from_a_release_that_gave_them_for_any_match_stay_and_later_ones_travel_as_they_are():
    person = import_all(Person(games=1), export_of(season(2, "2026-01-01"))).press("okay")
    there = import_all(Person(host=QuietHost(seed=2)), export_all(win_code(person)))
    for each in (person, there):
        win, wins, _ = ladder.medals(each.profile.results().lines, "code", "easy")
        assert (win.earned, wins.has) == (True, 2)


@pytest.mark.parametrize(
    ("rules", "said", "counted"), [({}, "No medals", 1), ({"sides": 1}, "Not counted", 0)]
)
def test_a_typed_record_earns_no_medal_even_after_a_reload(rules, said, counted):
    moves = [*["hide I1-I4"] * (not rules), "hide A1-A4", "A1", "A2", "A3"]
    players = [{"name": "Red"}, {"name": "Blue", "computer": "master"}]
    record = {"version": 1, "game": "mass", "rules": {"levels": [1], **rules}, "players": players}
    person = Person().open_file({**record, "moves": moves}).reload().press("continue-mass")
    assert person.labels["stakes"].startswith(said)
    person.type("a4\n").press("go-on")
    assert (earned(person, "mass"), len(person.profile.results().lines)) == (0, counted)


def test_opening_the_file_of_the_match_on_the_table_changes_nothing():
    person = at_the_owl().press("play-code").type("1111\n").press("help", "export", "okay", "done")
    assert earned(play_out(person.open_file(person.exported)), "code")


def test_an_earlier_file_of_the_match_on_the_table_is_practice():
    person = Person().press("play-code").press("help", "export", "okay", "done").type("1111\n")
    assert person.open_file(person.exported).press("confirm").labels["stakes"] == "Not counted."
    assert sorted(len(each.record.match.steps) for each in person.profile.unfinished()) == [0, 1]


def test_practice_says_so_and_its_rematch_is_a_match():
    person = play_out(at_the_owl().press("play-code")).press("review", "retry")
    assert person.labels["stakes"] == "Not counted."
    assert "Not counted" in play_out(person).labels["line"]
    assert person.press("rematch").labels["stakes"] == "For medals."
    assert "Not counted" not in play_out(person).labels["line"]
    assert len(person.profile.results().lines) == 2


@pytest.mark.parametrize(("seat", "colour"), [(0, "Red"), (1, "Blue")])
@pytest.mark.parametrize(("starts", "outcome"), [(True, "won"), (False, "lost")])
def test_between_two_people_the_result_is_the_owners(seat, colour, starts, outcome):
    person = Person(seat=seat, guesses_first=starts).press("friend", "here-mass")
    assert person.reload().press("continue-mass", "ready").labels["stakes"] == f"Counts for {colour}."
    play_out(play_out(person).press("rematch"))
    lines = person.profile.results().lines
    assert [line.summary.outcome for line in lines] == [outcome, "lost" if starts else "won"]
    assert [bool(line.rating) for line in lines] == [starts, not starts]


@pytest.mark.parametrize("way", [("play-code",), ("friend", "here-code")])
def test_replacing_a_begun_match_loses_it_and_keeps_it_among_the_past_ones(way):
    person = win_code(Person(games=1)).press("rematch").type("1111\n").press("back", *way)
    assert person.labels["text"].endswith("The old one then counts as lost.")
    assert person.profile.results().streaks("code") == (1, 1)
    there = import_all(Person(host=QuietHost(seed=2)), export_all(person.press("replace"))).press("okay")
    for each in (person.reload(), there):
        assert each.profile.results().streaks("code") == (0, 1)
        assert "Rabbit wins. · Given up" in each.press("statistics", "history").labels["past0"]
        assert each.press("past0-result", "review").labels["move"] == "Guess 1: 1 1 1 1"


def test_a_match_that_is_given_up_after_one_good_guess_earns_no_medal_for_skill():
    person = at_the_owl().press("play-code")
    opening = finish(person.match.game.choose_guess(person.match.known, "master", 1))
    person.type(f"{opening}\n").press("back", "play-code", "replace", "back", "statistics")
    assert (person.profile.results().lines[0].rating.skill, earned(person, "code")) == (100, 0)


def test_replacing_a_match_without_a_guess_costs_nothing():
    person = win_code(Person(games=1)).press("rematch", "back", "play-code")
    assert "lost" not in person.labels["text"]
    assert (person.press("replace").profile.results().streaks("code"), len(person.past)) == ((1, 1), 1)


@pytest.mark.parametrize(
    "field", [{"gave_up": [2]}, {"gave_up": [True]}, {"own_seat": "1"}, {"uncovered": 5}]
)
def test_a_damaged_note_is_refused_by_name(field):
    fields = json.loads(Person().press("play-code", "help", "export").exported)
    fields["sitting"] |= field
    assert next(iter(field)) in Person().open_file(fields).labels["text"]
