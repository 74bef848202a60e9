"""Taps, clicks and drags."""

import pytest

from tests.browser.support.matches import LAYING_OUT, holes_of, masses, row
from tests.browser.support.pixels import pegs_in, same, tray_colours
from tests.browser.support.visitors import FRAME, PHONE, TouchVisitor, Visitor

mouse_and_touch = pytest.mark.parametrize(("kind", "size"), [(Visitor, FRAME), (TouchVisitor, PHONE)])


@mouse_and_touch
def test_pegs_and_masses_are_dragged_and_a_bad_place_is_refused_in_the_air(visit, kind, size):
    visitor = visit(kind, size, stored=LAYING_OUT).choose("Play Code")
    tray = tray_colours(visitor)
    assert row(visitor.drag("6", "Place 3")) == "--6-"
    assert pegs_in(visitor.picture("Place 3"), tray, places=1) == "6"
    assert row(visitor.drag("1", "Place 1").drag("Place 1", "Place 3")) == "6-1-"
    assert row(visitor.drag("Place 3", "Guess")) == "6---"
    assert row(visitor.choose("2")) == "62--"

    visitor.choose("Back", "Continue Mass")
    assert masses(visitor.drag("A2", "B6")) == sorted(holes_of("B5-B8 E3-H3"))
    red, green, _ = visitor.picture("B6").resize((1, 1)).getpixel((0, 0))
    assert red > 1.8 * green
    visitor.drag("B5", "D4", drop=False)
    assert "may not touch" in visitor.status
    visitor.let_go()
    assert masses(visitor) == sorted(holes_of("B5-B8 E3-H3"))


def test_one_tap_is_one_action_above_all_after_a_hit(visit):
    visitor = visit(TouchVisitor, PHONE, is_mobile=True).choose("Play Code", "3")
    assert row(visitor) == "3---"
    visitor.choose("Back", "Play Mass", "Accept")
    first, second, *_ = holes_of(visitor.peek("match-mass"))
    assert visitor.choose(first).saved_moves("match-mass")[2:] == []
    assert visitor.choose(first).saved_moves("match-mass")[2:] == [first]
    assert f"{first} FULL" in visitor.status and "already" not in visitor.text
    assert visitor.choose(second).saved_moves("match-mass")[2:] == [first]


def test_a_mouse_that_slides_off_slides_a_little_clicks_right_or_clicks_twice(visit):
    visitor = visit(stored=LAYING_OUT)
    before, mouse = visitor.picture(), visitor.page.mouse
    assert same(visitor.drag("Play Code", "Play Mass").picture(), before)
    assert visitor.named("Play Code") and not visitor.named("Continue Code")

    x, y = visitor.choose("Play Code").centre("5")
    mouse.move(x, y)
    mouse.down()
    mouse.move(x + 9, y, steps=3)
    assert row(visitor.let_go()) == "5---"

    laid = masses(visitor.choose("Back", "Continue Mass"))
    visitor.drag("A2", "B6", drop=False)
    mouse.down(button="right")
    mouse.up(button="right")
    assert masses(visitor.let_go()) == laid

    hit = holes_of(visitor.choose("Accept").peek("match-mass"))[0]
    visitor.element(hit).dblclick()
    assert visitor.rest().saved_moves("match-mass")[2:] == [hit]
    assert f"{hit} FULL" in visitor.status
