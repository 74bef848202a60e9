"""Playing from the accessibility tree and the status alone."""

import re

import pytest

from tests.browser.support.matches import holes_beside, play_code, play_mass
from tests.browser.support.screen_reader import ScreenReaderVisitor
from tests.browser.support.visitors import KeyboardVisitor

# A screen reader speaks what is added to the region, if it is still there a moment later.
RECORD_SPEECH = """() => {
  window.spoken = [];
  new MutationObserver((changes) => {
    for (const { addedNodes } of changes) spoken.push(...[...addedNodes].filter((each) => each.isConnected));
  }).observe(document.querySelector("[role=status]"), { childList: true });
}"""


@pytest.mark.parametrize("play", [play_code, play_mass])
def test_a_whole_match(visit, play):
    play(visit(ScreenReaderVisitor), looking=False)


def test_a_grid_is_one_tab_stop_that_keeps_its_place(visit):
    visitor = visit(KeyboardVisitor).choose("Play Mass", "Accept")
    visitor.tab_to(re.compile("A1"))
    assert visitor.keys("ArrowDown", "ArrowDown", "ArrowRight").focused == "C2"
    assert visitor.keys("End", "ArrowRight").focused == "C9"
    assert not re.match(r"[A-I]\d", visitor.keys("Tab").focused)
    assert visitor.keys("Shift+Tab").focused == "C9"
    assert visitor.keys("Home").focused == "C1"
    assert not re.match(r"[A-I]\d", visitor.keys("Shift+Tab").focused)


def test_each_of_the_computers_moves_is_spoken_once_and_in_order(visit):
    visitor = visit(KeyboardVisitor, settings={"mass_opponent": "hard", "level": 4, "pace": "fast"})
    visitor.choose("Play Mass", "Accept").run(RECORD_SPEECH)
    ours, longest_run = [], 0
    for hole in holes_beside(visitor.peek("match-mass")):
        ours.append(hole)
        longest_run = visitor.type(f"{hole}\n").status.count("Bear:")
        if longest_run >= 3:
            break
    spoken = " ".join(visitor.run("() => spoken.map((each) => each.textContent)"))
    assert longest_run >= 3
    assert re.findall(r"(\w\d) (?:EMPTY|FULL)", spoken) == visitor.saved_moves("match-mass")[2:]
    assert re.findall(r"You: (\w\d)", spoken) == ours
