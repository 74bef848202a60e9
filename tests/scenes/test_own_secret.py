"""A code in the head, or masses on a real board."""

import pytest

from game.code import rules as code
from game.profile import answers
from tests.players import Person
from tests.tour import misses

CODE, LAYOUT = "3816", {"B2", "B3", "B4", "B5"}


def thinking_of_a_code(clues="counts"):
    settings = {"code_in_head": True, "breaks_first": False, "games": 1, "code_opponent": "master"}
    return Person(clues=clues, **settings).press("play-code")


def answer_truly(person):
    return person.type(code.clue(CODE, person.sitting.asked, person.sitting.match.rules.clues) + "\n")


def lie_until_caught(person):
    person.type("....\n")
    while not person.sitting.sheet:
        answer_truly(person)
    return person


@pytest.mark.parametrize("clues", code.CLUE_KINDS)
def test_the_computer_cracks_a_code_that_it_never_sees(clues):
    person = thinking_of_a_code(clues)
    while not person.sitting.ended:
        answer_truly(person)
    assert (person.sitting.match.moves[0], person.sitting.match.moves[-1]) == ("hide ?", f"{CODE} ****")


def test_a_contradiction_is_explained_survives_a_reload_and_any_clue_can_be_corrected():
    person = lie_until_caught(thinking_of_a_code())
    assert "cannot all be true" in person.status
    assert 0 in answers.suspects(person.sitting)
    sheet = person.sitting.sheet
    person.reload().press("continue-code", "guess-0-row")
    person.type(code.clue(CODE, sheet[0][:4], "counts") + "\n")
    assert person.sitting.sheet == []
    assert person.sitting.match.moves[2 : len(sheet) + 1] == sheet[1:]


def test_revealing_the_code_points_at_the_wrong_clue_and_mends_it():
    person = lie_until_caught(thinking_of_a_code()).press("reveal").type(f"{CODE}\n")
    assert person.context.scene.wrong == [0]
    assert person.status.startswith("Clue 1 should be")
    person.press("submit")
    assert code.fits(CODE, person.sitting.match.knowledge(0, 1))


def test_a_corrected_hit_deals_the_turns_out_again_and_loses_no_guess():
    person = Person(real_board=True, guesses_first=False, level=1, mass_opponent="hard").press("play-mass")
    free, mine, slip = misses(person), [], None
    while not person.sitting.ended:
        sitting = person.sitting
        if sitting.sheet:
            person.press(f"hole-{slip}")
        elif not sitting.asked:
            mine.append(free.pop())
            person.type(f"{mine[-1]}\n")
        elif sitting.asked in LAYOUT and not slip:
            slip = sitting.asked
            person.press("empty")
        else:
            person.press("full" if sitting.asked in LAYOUT else "empty")
    match = person.sitting.match
    assert {step.guess for step in match.steps if step.player and step.answer in ("FULL", "OUT")} == LAYOUT
    assert [step.guess for step in match.steps[2:] if not step.player] + person.sitting.owed[0] == mine
    assert slip
