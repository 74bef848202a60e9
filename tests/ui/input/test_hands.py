"""Taps that slide or overlap, pinches, keyboards of other countries, and the phone's Back."""

import pytest

from game.ui.box import Viewport
from tests.support.players import Person


@pytest.fixture
def person():
    return Person().press("play-code")


def touch(person, phase, name, finger, time, across=0):
    x, y = person.place_of(name)
    person.app.pointer(phase, x + across, y, "touch", finger, time)


@pytest.mark.parametrize("hand", ["touch", "mouse"])
@pytest.mark.parametrize("slide", [(9, 0), (-9, 9), (20, 0)])
def test_a_tap_that_slides_inside_a_peg_puts_it_in(person, hand, slide):
    assert person.tap("peg-3", hand, slide=slide).draft == "3"
    assert not any(node.id.startswith("carried") for node in person.app.screen.nodes)


def test_a_peg_that_is_carried_off_and_back_stays_in_the_tray(person):
    for phase, name in (("down", "peg-3"), ("move", "slot-0"), ("drop", "peg-3")):
        touch(person, phase, name, 0, 0)
    assert person.draft == ""


def test_a_tap_that_slides_on_a_mass_turns_it():
    person = Person(level=1).press("play-mass")
    first, last = person.draft.split("-")
    turned = person.tap(f"hole-{first}", slide=(9, 0)).draft.split("-")
    assert (first[0] == last[0]) != (turned[0][0] == turned[1][0])


@pytest.mark.parametrize("lifting", [(0, 1), (1, 0)])
def test_two_thumbs_enter_their_pegs_in_the_order_in_which_they_came_down(person, lifting):
    pegs = "peg-1", "peg-8"
    for finger in (0, 1):
        touch(person, "down", pegs[finger], finger, 40 * finger)
    for finger in lifting:
        touch(person, "drop", pegs[finger], finger, 100)
    assert person.draft == "18"


def test_a_thumb_that_rests_on_a_peg_presses_nothing_and_hinders_nothing(person):
    touch(person, "down", "peg-1", 0, 0)
    touch(person, "down", "peg-8", 1, 2000)
    touch(person, "drop", "peg-8", 1, 2080)
    touch(person, "drop", "peg-1", 0, 3000)
    assert person.draft == "8"


def test_escape_puts_a_dragged_peg_back_and_stays_on_the_board(person):
    person.drag("peg-3", "slot-1", drop=False).app.key("Escape")
    person.app.pointer("drop", *person.place_of("slot-1"))
    assert (person.scene, person.draft) == ("CodeBoard", "")


@pytest.mark.parametrize(
    ("keys", "hole"),
    [
        ([("ф", "a"), ("4", "4")], "A4"),
        ([("Σ", "b"), ("٤", "4")], "B4"),
        ([("a", "q"), ("'", "4")], "A4"),
        ([("ı", "r"), ("-", "6")], "I6"),
    ],
)
def test_a_key_whose_letter_is_not_ours_goes_by_its_place(keys, hole):
    person = Person().press("play-mass", "submit")
    for key, place in keys:
        person.hit(key, place=place)
    assert person.hit("Enter").moves[2] == hole


def test_a_french_keyboard_types_a_row_and_a_clue(person):
    for key, place in zip("&é-_", "1268", strict=True):
        person.hit(key, place=place)
    assert person.draft == "1268"
    giver = Person(code_in_head=True, breaks_first=False).press("play-code")
    assert giver.hit("-", place="6").hit("щ", place="o").draft == ".o"


@pytest.mark.parametrize("key", "aA1")
def test_a_letter_crosses_its_symbol_off(key):
    person = Person(symbols="letters").press("play-code").type(f"x{key}")
    assert (person.marks, person.draft) == (["1 out"], "")


def test_back_goes_one_screen_back_as_often_as_the_depth_says():
    person = Person(code_in_head=True, breaks_first=False).press("play-code").type("o\n")
    person.press("guess-0-row", "help", "rules")
    scenes = []
    for _ in range(person.context.depth):
        person.app.back()
        scenes.append(person.scene)
    assert scenes == ["Help", "CodeBoard", "CodeBoard", "Title"]


@pytest.mark.parametrize("size", [(1280, 720), (1440, 900), (1920, 1080), (2560, 1440), (800, 1100)])
def test_each_step_of_a_browsers_zoom_enlarges(size):
    def scale(zoom):
        return Viewport(size[0] / zoom, size[1] / zoom, zoom).room()[1] * zoom

    assert scale(0.8) < scale(1) < scale(1.25) / 1.15 < scale(1.5) / 1.25
