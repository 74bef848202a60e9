"""A whole match of each game with each kind of input alone, other sizes, and what follows a win."""

import re

import pytest

from tests.browser.support.loader import wait_until_kept
from tests.browser.support.matches import play_code, play_mass
from tests.browser.support.visitors import FRAME, PHONE, KeyboardVisitor, TouchVisitor, Visitor

BUZZING = "window.buzzes = []; navigator.vibrate = (pattern) => buzzes.push(pattern);"
_TABLES_READ = """() => pegsAndPins.pyodide.runPython(
  "from game.games.code.opponents.book import _book; _book.cache_info().currsize")"""
SHAPES = dict(zip("12345", ("heart", "triangle", "star", "square", "drop"), strict=True))
both_games = pytest.mark.parametrize("play", [play_code, play_mass])


@pytest.mark.full
@both_games
def test_a_first_visit_by_mouse_with_every_pause_and_motion(visit, itch, play):
    play(visit(Visitor, url=itch.page_url, settings=None))


@both_games
def test_by_touch_on_a_phone(visit, play):
    play(visit(TouchVisitor, PHONE, ratio=2, is_mobile=True))


@both_games
def test_by_keys(visit, play):
    play(visit(KeyboardVisitor, FRAME, scheme="light"))


def test_a_win_by_touch_is_celebrated_comes_to_rest_and_leads_to_the_next_animal(visit):
    junior = {"code_size": "3of5", "junior_symbols": "numbers", "games": 1}
    visitor = visit(TouchVisitor, PHONE, settings={**junior, "motion": "full"}, scripts=[BUZZING])
    visitor.choose("Play Code").choose(*visitor.peek("match-code"), "Guess").choose("Result")
    assert "A new star!" in visitor.text and visitor.run("() => buzzes.length")
    asked = visitor.run("() => watched.asked")
    assert visitor.look().run("() => watched.asked") == asked
    assert "Fox" in visitor.choose("Next: Fox").text


@pytest.mark.full
def test_junior_by_touch_on_the_smallest_phone_and_then_a_master_offline(visit, itch):
    child = visit(TouchVisitor, (320, 568), url=itch.game_url, settings={"games": 1}, is_mobile=True)
    child.choose("Set up Code").look().choose("Junior", "Start")
    assert child.run(_TABLES_READ) == 0
    child.choose(*map(SHAPES.get, child.peek("match-code")), "Guess").hears(
        "right place, right place, right place"
    )
    wait_until_kept(child.frame)

    child.page.context.set_offline(True)
    child.reload().press("set-up-code").look()
    child.press("code_size-4of6r", "code_opponent-master", "breaks_first-False", "start")
    tables = child.run(_TABLES_READ)
    child.enter_row("6616", "Hide")
    guesses = re.findall(r"Owl: (\d) (\d) (\d) (\d)", child.status)
    assert (len(set(guesses[0])), guesses[-1]) == (3, tuple("6616"))
    assert child.run(_TABLES_READ) == tables + 1

    child.press("back", "set-up-mass").look()
    child.press("mass_size-3in6", "mass_opponent-master", "guesses_first-False", "start")
    child.look().choose("Accept")
    assert re.search("Owl: [A-F][1-6] EMPTY", child.status)
