"""The browser's Back goes one screen back, and leaves only from the title."""

import pytest

from tests.support.tiers import full

STEP = "(steps) => void setTimeout(() => history.go(steps))"


def back_to(visitor, name, steps=1):
    visitor.page.evaluate(STEP, -steps)
    visitor.element(name).wait_for()
    return visitor.rest()


def leaves(visitor):
    """A new tab's blank page stands for the one that the player came from."""
    visitor.page.evaluate(STEP, -1)
    visitor.page.wait_for_url("about:blank")


@pytest.fixture(params=["page_url", full("game_url")])
def visitor(request, visit, itch):
    return visit(url=getattr(itch, request.param))


def test_back_closes_one_screen_at_a_time_and_then_leaves(visitor):
    visitor.choose("Play Code", "Help", "Rules")
    back_to(back_to(visitor, "Keys"), "Guess")
    back_to(visitor.choose("Help", "Rules"), "Guess", steps=2)
    back_to(visitor, "Continue Code")
    back_to(visitor.choose("Daily", "Start"), "Trail of Mass")
    back_to(visitor, "Play Mass")
    # The game's own ways back leave no entries behind.
    for _ in range(3):
        visitor.choose("Puzzles").keys("Escape")
    visitor.frame.wait_for_function("() => history.state.pegsAndPins === 0")
    leaves(visitor)


def test_after_a_reload_back_works_as_before_and_traps_nobody(visitor):
    visitor.choose("Play Code", "Help").reload()
    back_to(visitor.choose("Puzzles"), "Continue Code")
    if visitor.frame != visitor.page.main_frame:
        # The outer page's reload made a new frame, which cannot know of the entries of the old one.
        with visitor.frame.expect_navigation():
            visitor.page.evaluate(STEP, -1)
        visitor.arrive()
    leaves(visitor)
