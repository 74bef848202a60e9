from tests.support.memory_storage import Disk
from tests.support.players import Person
from tests.support.profiles import opened_on
from tests.support.tour import misses


def test_continue_puts_back_the_half_entered_guess_and_the_notes():
    person = Person().press("play-code").type("1234\nx7x56")
    before = person.labels
    after = person.reload().press("continue-code").labels
    assert {**after, "news": ""} == {**before, "news": ""}
    assert (after["slot-1"], after["peg-7"]) == ("Place 2: 6", "7, crossed off")


def test_continue_puts_back_a_layout_that_was_never_touched_and_a_typed_hole():
    person = Person().press("play-mass")
    shown = person.labels["holes"]
    assert person.reload().press("continue-mass").labels["holes"] == shown
    person.type("\na4").reload().press("continue-mass").type("\n")
    assert person.moves[2] == "A4"


def test_a_reload_changes_neither_the_computers_secret_nor_its_next_move():
    person = Person(mass_opponent="master").press("play-mass", "submit")
    person.type(misses(person)[0] + "\n", wait=False)
    saved, played = dict(person.disk.texts), set()
    for seed in range(4):
        played.add(tuple(opened_on(Disk(dict(saved)), seed=seed).press("continue-mass").moves))
    assert played == {tuple(person.wait().moves)}


def test_each_game_keeps_its_own_match_and_a_new_one_asks_first():
    person = Person().press("play-code").type("1234\n").press("back", "play-mass", "back", "play-code")
    assert person.scene == "Dialog"
    assert person.press("keep").moves[1] == "1234"
    assert len(person.press("back", "play-code", "replace").moves) == 1
    assert person.press("back").can("continue-mass")


def test_a_daily_puzzle_does_not_push_a_match_out():
    person = Person().press("play-code", "back", "daily", "daily-code").reload().press("continue-code")
    assert person.can("daily-code")
    assert person.press("match-code").match.traits.stage_count == 2


def test_two_people_resume_at_the_hand_over():
    person = Person().press("set-up-code", "code_opponent-friend", "start", "ready").type("38")
    assert person.reload().press("continue-code").scene == "HandOver"
    assert person.press("ready").labels["slot-1"] == "Place 2: 8"
