"""Trails in the real page: by finger, by keys and by screen reader, each in its own language."""

import re

import pytest

from game.core.jobs import finish
from game.core.reasoning import proofs
from game.puzzles import lists
from tests.browser.playing.test_puzzles import at_stop, enter_solution, unhurried
from tests.browser.support.screen_reader import ScreenReaderVisitor
from tests.browser.support.visitors import SAME_CHANCES, KeyboardVisitor, TouchVisitor
from tests.puzzles.solvers import BY_NAME, a_slip, moves_of, presses_for
from tests.screens.puzzles.test_got_away import guesses_that_miss


def on_the_path(game, number):
    return lists.puzzle_in(BY_NAME[game], lists.read(BY_NAME[game], lists.TRAILS)[number - 1].code)


def walk_to(player, name, start=r"[A-I]?\d($|,)"):
    """With the arrows alone, as the squares' names tell the way."""
    player.tab_to(re.compile(start))
    goal = player.by_id(name).bounding_box()
    for _ in range(20):
        here = player.frame.locator(":focus").bounding_box()
        across, down = (
            round((goal[side] - here[side]) / goal[length])
            for side, length in (["x", "width"], ["y", "height"])
        )
        if not (across or down):
            return
        player.keys(
            ("ArrowDown" if down > 0 else "ArrowUp") if down else "ArrowRight" if across > 0 else "ArrowLeft"
        )
    raise AssertionError(f"The arrows never reached {name}")


@pytest.mark.parametrize(
    ("game", "locale", "result"), [("mass", "tr", "Hata: 1"), ("code", "es", "Deslices: 1")]
)
def test_a_finger_slips_reloads_and_finishes_and_a_friend_opens_the_link(visit, itch, game, locale, result):
    player, puzzle = visit(TouchVisitor, (360, 640), url=itch.game_url, locale=locale), on_the_path(game, 17)
    (_, known), *_ = finish(proofs.walk(puzzle))
    unhurried(at_stop(player, f"{game}-trail-017"), "pin")
    slip = presses_for(puzzle, a_slip(puzzle, known, False))
    player.press(*slip).look().press("pin").look()
    at_stop(player.reload(), f"{game}-trail-017").press(*[slip[0]] * (4 - len(slip)))
    for move in moves_of(puzzle)[1:]:
        player.press(*presses_for(puzzle, move)).look().press("pin")
    player.sees(result)
    shared = player.look().press("share").frame.locator("[data-id=shared]").input_value()
    assert "🔶" in shared
    visit(url=shared.splitlines()[-1]).sees("Trail 17")


@pytest.mark.parametrize(("game", "locale"), [("mass", "de"), ("code", "en")])
def test_hints_by_key_finish_a_new_trail_in_endless(visit, game, locale):
    player = unhurried(visit(KeyboardVisitor, locale=locale), "puzzles", f"endless-{game}")
    player.by_id("check").wait_for()
    enter_solution(player).press("next").by_id("pin").wait_for()
    for _ in range(120):
        if player.by_id("hint").count():
            player.look().keys("?")
    assert player.by_id("replay").count()


@pytest.mark.parametrize("game", BY_NAME)
def test_a_screen_reader_finishes_the_first_trail(visit, game):
    player, puzzle = visit(ScreenReaderVisitor), on_the_path(game, 1)
    player.choose("Puzzles").look()
    walk_to(player, f"stop-{game}-trail-001", "Learn Code. Your peg")
    player.keys("Enter")
    player.hears("Pin only what you can prove.")
    player.choose("Pin it").hears("Oh, a clue!")
    assert [name for name in player.names if "hides a clue" in name or "hidden until this is proved" in name]
    for move in moves_of(puzzle)[1:]:
        walk_to(player, (presses := presses_for(puzzle, move))[0])
        player.keys(*["Enter"] * len(presses), "p")
    player.hears("Solved! Slips: 0. Hints: 0.")


def test_a_missed_win_is_offered_by_the_result_and_waits_after_a_reload(visit):
    player = visit(settings={"games": 1, "guesses": 12}, scripts=[SAME_CHANCES]).choose("Play Code")
    player.type("".join(f"{guess}\n" for guess in guesses_that_miss(player.peek("match-code"))))
    player.look().press("go-on").sees("Rematch")
    player.look().choose("The one that got away").sees("Several codes still fit.")
    player.reload().choose("Puzzles").look().choose("Continue: Code: The one that got away")
    player.sees("Several codes still fit.")
