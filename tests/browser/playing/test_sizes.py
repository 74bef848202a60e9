"""The other sizes in the real page."""

import re

from tests.browser.playing.visitors import Toucher
from tests.browser.visits import wait_until_kept

_TABLES_READ = """() => pegsAndPins.pyodide.runPython(
  "from game.games.code.opponents.book import _book; _book.cache_info().currsize")"""
SHAPES = dict(zip("12345", ("heart", "triangle", "star", "square", "drop"), strict=True))


def test_junior_by_touch_on_the_smallest_phone_and_then_a_master_offline(visit, itch):
    child = visit(Toucher, (320, 568), url=itch.game_url, settings={"games": 1}, is_mobile=True)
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
