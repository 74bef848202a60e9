"""The four animals: whom one faces, what a win offers, and their medals."""

import pytest

from game.core.appraisal import Rating
from game.core.game import COMPUTERS
from game.core.jobs import finish
from game.modes import ladder
from game.storage.collections.results import LOST, WON, ResultLine, Summary
from tests.support.players import FRAME, Person, QuietHost
from tests.support.profiles import export_all, export_of, import_all, season
from tests.support.tour import hidden_holes, misses, secret, win_code

ANIMALS = dict(zip(COMPUTERS, ("Rabbit", "Fox", "Bear", "Owl"), strict=True))


def line(name, outcome=WON, helped=False, skill=10, opponent="normal", game="code"):
    return ResultLine(name, Summary(game, "counts", opponent, outcome, helped, (4,)), "", Rating(skill, 50))


def earned(*lines):
    return [medal.kind for medal in ladder.medals(lines, "code", "normal") if medal.earned]


def test_each_medal_asks_what_it_says():
    assert earned(line("a", LOST), line("b", opponent="hard"), line("c", game="mass")) == []
    assert earned(line("a"), line("b"), line("c", helped=True, skill=100)) == ["win"]
    assert earned(line("a"), line("b"), line("c")) == ["win", "wins"]
    assert (earned(line("a", LOST, skill=79)), earned(line("a", LOST, skill=80))) == ([], ["skill"])


def test_a_medal_is_new_only_in_the_match_that_earned_it():
    lines = [line(name) for name in "abcd"]
    brought = [[medal.kind for medal in ladder.brought_by(lines, each.name)[1]] for each in lines]
    assert brought == [["win"], [], ["wins"], []]


@pytest.mark.parametrize(("computer", "animal"), ANIMALS.items())
def test_the_opponent_is_named_on_the_title_the_board_and_the_result(computer, animal):
    person = Person(code_opponent=computer, games=1)
    assert person.labels["set-up-code:opponent"] == f"Opponent: {animal}"
    assert person.press("play-code").labels["score-1"] == animal
    assert person.type(secret(person) + "\n").press("go-on").labels["line"].startswith(f"{animal}: ")


def test_each_win_offers_the_next_animal_and_play_then_faces_it():
    person = win_code(Person(games=1))
    for animal in ("Fox", "Bear", "Owl"):
        assert person.labels["next"] == f"Next: {animal}"
        assert person.press("next").labels["score-1"] == animal
        person.type(secret(person) + "\n").press("go-on")
    assert (person.can("next"), person.can("rematch")) == (False, True)
    assert person.reload().labels["set-up-code:opponent"] == "Opponent: Owl"


def test_a_loss_offers_a_rematch_and_names_the_medal_to_chase():
    person = Person(guesses=8, pace="instant").press("play-code").type("1111\n" * 8).press("go-on")
    person.type("1234\n").press("go-on")
    assert (person.can("next"), person.labels["note"]) == (False, "Next medal: Win a match")
    assert "praise" not in person.labels and person.host.sounds[-1] == "lose"


def test_a_match_that_was_lost_with_skill_is_praised():
    person = Person(mass_opponent="master", level=1, pace="instant").press("play-mass", "submit")
    while not person.view.ended:
        match, hidden = person.match, hidden_holes(person)
        chances = next_chances(match)
        person.type(max(set(chances) - set(hidden), key=lambda hole: (chances[hole], hole)) + "\n")
    labels = person.press("go-on").labels
    assert labels["verdict"] == "Owl wins."
    assert labels["praise"].startswith("Well played") and "better than the result" in labels["line"]


def next_chances(match):
    known = match.known
    verdict = finish(match.game.review(match.rules, known, known.untried[0], "EMPTY"))
    return {known.size.hole_name(hole): verdict.chances[hole] for hole in known.untried}


def test_results_from_the_first_release_count_for_medals_and_for_the_chart():
    person = import_all(Person(), export_of(season(12, "2026-01-01"))).press("okay", "statistics")
    lines = person.profile.results().lines
    assert all(medal.earned for medal in ladder.medals(lines, "code", "easy"))
    assert person.labels["skills"].count("100") == 12 + 1


def test_rating_older_matches_ends_although_nothing_can_be_stored():
    person = import_all(Person(), export_of(season(12, "2026-01-01"))).press("okay")
    person.disk.full = True
    assert "100" in person.press("statistics").labels["skills"]


def test_a_rating_travels_in_an_export():
    here = win_code(Person(games=1))
    there = import_all(Person(host=QuietHost(seed=2)), export_all(here))
    assert [line.rating for line in there.profile.results().lines] == [Rating(100, 99)]


def test_an_empty_shelf_invites_a_game():
    assert Person().press("statistics", "play").scene == "CodeBoard"


def test_what_the_maker_says_of_a_guess_is_true():
    person = Person(FRAME, games=1, guesses=12).press("play-code")
    hidden = secret(person)
    absent = "".join(sorted(set("12345678") - set(hidden)))
    for guess, words in {
        absent: "Not one of those",
        hidden[0] + absent[:3]: "Just one of my symbols",
        hidden[1::-1] + absent[:2]: "You have 2 of my symbols",
        hidden[::-1]: "All my symbols",
        hidden[:3] + absent[0]: "Only one peg off",
        hidden: "good at this",
    }.items():
        assert words in person.type(f"{guess}\n").labels["speech"]


def test_what_the_hunter_says_of_the_points_is_true():
    person = Person(FRAME, mass_opponent="hard", pace="instant").press("play-mass", "submit")
    leads = set()
    for hole in (*hidden_holes(person)[:2], *misses(person)):
        if person.type(f"{hole}\n").view.ended:
            break
        words, (own, theirs) = person.labels["speech"], person.match.scores
        for opening, lead in (("You lead by ", own - theirs), ("I lead by ", theirs - own)):
            if opening in words:
                leads.add(opening)
                assert f"{opening}{lead}" in words and lead > 0
    assert len(leads) == 2
