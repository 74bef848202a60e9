"""A code in the head, or masses on a real board."""

import pytest

from game.games.code.clues import CLUE_KINDS, clue
from tests.games.code.breaking import fits
from tests.games.mass.hunting import hole_name
from tests.support.players import Person
from tests.support.tour import misses

CODE, LAYOUT = "3816", {"B2", "B3", "B4", "B5"}


def thinking_of_a_code(clues="counts"):
    settings = {"code_in_head": True, "breaks_first": False, "games": 1, "code_opponent": "master"}
    return Person(clues=clues, **settings).press("play-code")


def answer_truly(person):
    return person.type(person.match.answer(CODE, person.view.progress.asked) + "\n")


def lie_until_caught(person):
    person.type("....\n")
    while not person.view.progress.disputed:
        answer_truly(person)
    return person


@pytest.mark.parametrize("clues", CLUE_KINDS)
def test_the_computer_cracks_a_code_that_it_never_sees(clues):
    person = thinking_of_a_code(clues)
    while not person.view.ended:
        answer_truly(person)
    assert (person.moves[0], person.moves[-1]) == ("hide ?", f"{CODE} ****")


def test_a_contradiction_is_explained_survives_a_reload_and_any_clue_can_be_corrected():
    person = lie_until_caught(thinking_of_a_code())
    assert "The clues cannot all be true. Press row 1 " in person.status
    (first_guess, _), *later = person.view.progress.disputed
    person.reload().press("continue-code", "guess-0-row")
    person.type(clue(CODE, first_guess, "counts") + "\n")
    assert person.view.progress.disputed == ()
    assert person.moves[2 : len(later) + 2] == [" ".join(turn) for turn in later]


def test_revealing_the_code_points_at_the_wrong_clue_and_mends_it():
    person = lie_until_caught(thinking_of_a_code()).press("reveal").type(f"{CODE}\n")
    assert person.context.scene.wrong == [0]
    assert person.status.startswith("Clue 1 should be")
    person.press("submit")
    assert fits(CODE, person.match.known)


def test_a_corrected_hit_deals_the_turns_out_again_and_loses_no_guess():
    person = Person(real_board=True, guesses_first=False, level=1, mass_opponent="hard").press(
        "play-mass", "ready"
    )
    free, mine, slip = misses(person), [], None
    while not person.view.ended:
        progress = person.view.progress
        if progress.disputed:
            person.press(f"hole-{slip}", "change")
        elif progress.asked is None:
            mine.append(free.pop())
            person.type(f"{mine[-1]}\n")
        elif hole_name(progress.asked) in LAYOUT and not slip:
            slip = hole_name(progress.asked)
            person.press("empty")
        else:
            person.press("full" if hole_name(progress.asked) in LAYOUT else "empty")
    own, computers = person.match.current.known
    assert {hole_name(shot.hole) for shot in computers.turns if shot.answer != "EMPTY"} == LAYOUT
    assert [hole_name(hole) for hole, _ in (*own.turns, *person.view.progress.postponed[0])] == mine
    assert slip
