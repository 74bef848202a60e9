"""A second press never acts on something that the player has not yet seen."""

import pytest

from tests.support.players import FRAME, PHONE, Person
from tests.support.profiles import export_of, season
from tests.support.tour import hidden_holes, misses, secret

each_hand = pytest.mark.parametrize("hand", ["touch", "mouse", "key"])
SOON, LATER = 150, 500


def presser(person, name, hand):
    """Presses where that target is now, whatever lies there by then."""
    place = person.place_of(name)
    person.app.focus(name, by_key=False)
    if hand == "key":
        return lambda after: person.hit("Enter", after)
    return lambda after: person.tap(place, hand, after)


def twice(person, name, hand):
    press = presser(person, name, hand)
    press(1000)
    press(SOON)
    return press


@each_hand
def test_it_does_not_answer_the_next_question_until_that_has_been_seen(hand):
    person = Person(real_board=True, guesses_first=False).press("play-mass", "ready")
    presser(person, "full", hand)(1000)
    person.wait()
    person.now += 1000
    press = twice(person, "full", hand)
    assert len(person.view.answers_given) == 2
    press(LATER)
    assert len(person.view.answers_given) == 3


def test_nor_does_the_key_of_an_answer():
    person = Person(real_board=True, guesses_first=False).press("play-mass", "ready")
    assert len(person.hit("x").hit("x", SOON).hit("o", SOON).view.answers_given) == 1
    assert person.hit("o", LATER).moves[-1].endswith("EMPTY")


@each_hand
def test_it_does_not_give_no_dots_twice(hand):
    person = Person(code_in_head=True, breaks_first=False).press("play-code")
    twice(person, "submit", hand)
    assert len(person.view.answers_given) == 1


@each_hand
def test_it_does_not_answer_a_question_that_comes_after_a_pause(hand):
    person = Person(real_board=True).press("play-mass", "ready")
    person.type(misses(person)[0])
    press = presser(person, "submit", hand)
    press(1000)
    while not person.view.answering:
        person.frame()
    press(SOON)
    assert person.view.answers_given == ()


@each_hand
def test_it_does_not_spend_the_other_persons_turn(hand):
    person = Person(PHONE).press("set-up-mass", "mass_opponent-friend", "start")
    person.press("ready", "submit", "ready", "submit", "ready")
    hole = f"hole-{misses(person)[0]}"
    if hand == "touch":
        person.tap(hole)
    twice(person, hole, hand)(SOON)
    assert (len(person.match.steps), person.draft) == (1, "")


@each_hand
def test_it_does_not_skip_the_revealed_code(hand):
    person = Person().press("play-code")
    person.type(secret(person))
    twice(person, "submit", hand)
    assert person.view.ended


@each_hand
@pytest.mark.parametrize("size", [PHONE, FRAME])
def test_it_does_not_skip_the_hand_over_or_accept_what_it_hides(hand, size):
    person = Person(size).press("set-up-mass", "mass_opponent-friend", "start")
    twice(person, "ready", hand)
    assert (person.scene, person.moves) == ("MassPlacing", [])
    twice(person, "submit", hand)
    assert person.scene == "HandOver"


@pytest.mark.parametrize("game", ["code", "mass"])
@pytest.mark.parametrize("size", [(320, 568), PHONE, (390, 844), (568, 320), FRAME])
def test_the_set_up_does_not_move_when_friend_is_pressed(game, size):
    person = Person(size).press(f"set-up-{game}")
    before = {name: node.box for name, node in person.app.controls.targets.items()}
    after = person.press(f"{game}_opponent-friend").app.controls.targets
    assert len(both := before.keys() & after.keys()) > 7
    assert {name: after[name].box for name in both} == {name: before[name] for name in both}


def test_it_does_not_close_the_report_of_an_import():
    person = Person().open_file(export_of(season(2, "2026-01-01")))
    person.app.focus("confirm", by_key=False)
    person.hit("Enter")
    while not person.can("okay"):
        person.frame()
    assert person.hit("Enter", SOON).can("okay")


def test_a_screen_that_was_never_painted_has_not_been_seen_however_long_it_took():
    person = Person().press("play-code")
    person.type(secret(person)).hit("Enter").app.key("Enter", time=person.now + 5000)
    assert person.view.ended


@each_hand
def test_what_stays_the_same_can_be_pressed_as_fast_as_one_likes(hand):
    person = Person().press("play-code")
    twice(person, "peg-1", hand)(10)
    assert person.draft == "111"


def test_a_quick_press_elsewhere_or_after_a_key_is_no_second_press():
    person = Person().tap("play-code").tap("peg-8", after=10)
    assert person.draft == "8"
    person.tap("submit", after=10).type("\b" + secret(person) + "\n")
    assert person.tap("go-on", after=10).match.hiding


def test_the_computers_move_does_not_spoil_the_two_taps_of_a_guess():
    person = Person(pace="instant").press("play-mass", "submit")
    hole = f"hole-{hidden_holes(person)[0]}"
    person.type(f"{misses(person)[0]}\n", wait=False).tap(hole, after=None)
    assert person.view.waiting
    assert person.wait().tap(hole, after=10).labels[hole].endswith("FULL")


def test_only_a_first_visit_accepts_its_layout_with_a_second_enter():
    person = Person(games=1)
    twice(person, "play-mass", "key")
    assert person.scene == "MassBoard"
    person.press("back", "play-code").type(secret(person) + "\n").press("back", "play-mass")
    twice(person, "replace", "key")
    assert person.scene == "MassPlacing"
