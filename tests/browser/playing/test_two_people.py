"""The hand-over, and the secrets of two people at one screen."""

import pytest

from tests.browser.support.pixels import same
from tests.browser.support.visitors import PHONE, TouchVisitor


def all_there_is(visitor):
    return visitor.picture(), visitor.frame.locator("main").inner_html()


def assert_alike(one, other):
    assert one[1] == other[1]
    assert same(one[0], other[0])


def start_together(visitor, game):
    visitor.press(f"set-up-{game}", f"{game}_opponent-friend", "start")
    return visitor.choose("Replace it") if visitor.named("Replace it") else visitor


def test_two_codes_leave_the_same_page_at_the_hand_over_and_after_it(visit):
    visitor, seen = visit(), []
    for secret in ("3816", "5274"):
        start_together(visitor, "code").choose("Ready", *secret, "Hide")
        assert visitor.status == ""
        seen.append((all_there_is(visitor), all_there_is(visitor.choose("Ready"))))
        assert visitor.peek("match-code") == secret
        visitor.choose("Back")
    for one, other in zip(*seen, strict=True):
        assert_alike(one, other)


@pytest.mark.full
def test_two_pairs_of_layouts_leave_the_same_page_at_the_hand_over_and_after_it(visit):
    visitor, seen, layouts = visit(), [], []
    for _ in range(2):
        start_together(visitor, "mass").choose("Ready", "Accept")
        assert visitor.status == ""
        seen.append((all_there_is(visitor), all_there_is(visitor.choose("Ready", "Accept", "Ready"))))
        layouts.append(visitor.saved_moves("match-mass"))
        visitor.choose("Back")
    assert layouts[0] != layouts[1]
    for one, other in zip(*seen, strict=True):
        assert_alike(one, other)
    assert visitor.reload().choose("Continue Mass").named("Ready")


def test_what_closes_the_hand_over_does_nothing_else(visit):
    visitor = start_together(visit(TouchVisitor, PHONE), "mass")
    assert visitor.drum_on("Ready", taps=4).named("Accept") and "moved" not in visitor.status
    assert visitor.saved_moves("match-mass") == []

    visitor.choose("Accept")
    for _ in range(5):
        visitor.page.keyboard.down("Enter")
    visitor.page.keyboard.up("Enter")
    assert visitor.rest().named("Accept")
    assert len(visitor.saved_moves("match-mass")) == 1

    visitor.choose("Accept")
    for _ in range(5):
        visitor.page.keyboard.down(" ")
    visitor.page.keyboard.up(" ")
    assert visitor.rest().focused == "Guess" and "Pick a hole first" not in visitor.text
