"""Puzzles in the real page: by finger, by keys, across a reload and through a link."""

import json

import pytest

from game.games.code.game import GAME as CODE
from game.games.mass.game import GAME as MASS
from game.puzzles import lists
from tests.browser.support.visitors import TouchVisitor
from tests.sharing.reader import read


def in_book(game, number):
    return lists.puzzle_in(game, lists.read(game, lists.BOOK)[number - 1].code)


def unhurried(visitor, *identities):
    for identity in identities:
        visitor.press(identity).look()
    return visitor


def at_stop(visitor, stop):
    unhurried(visitor, "puzzles")
    for _ in range(40):
        if visitor.by_id(f"stop-{stop}").count():
            break
        unhurried(visitor, "page-after")
    return unhurried(visitor, f"stop-{stop}")


def enter_solution(visitor, puzzle=None):
    """With no puzzle, it is read from the code that the flag would send."""
    if not puzzle:
        puzzle = read(unhurried(visitor, "share").by_id("shared").input_value()).puzzle
        unhurried(visitor, "back")
    if not hasattr(puzzle, "layout"):
        return visitor.type(f"{puzzle.solution()}\n").look()
    for hole in (hole for bar in puzzle.layout for hole in bar):
        if not puzzle.logic().start.at(hole):
            visitor.press(*[f"hole-{puzzle.size.hole_name(hole)}"] * 2)
    return unhurried(visitor, "check")


def test_a_lesson_and_its_puzzle_by_keys_and_the_star_after_a_reload(visit):
    player, puzzle = unhurried(visit().choose("Puzzles").look(), "stop-code-001"), in_book(CODE, 1)
    player.type("\n").look().type("\n").hears("Which peg cannot be in the code?")
    absent = next(guess for guess, clue in puzzle.givens if clue == "...")
    player.type(absent[0]).hears("Yes. Row")
    player.look().type("\n").hears("Now finish the puzzle.")
    player.type(f"{puzzle.solution()}\n").hears("Solved! No hint and no wrong try.")
    assert player.reload().press("puzzles").by_id("progress").get_attribute("aria-label").endswith("star: 1.")


def test_a_finger_marks_holes_with_quick_double_taps_and_a_friend_opens_the_link(visit, itch):
    player, puzzle = visit(TouchVisitor, (360, 640), url=itch.game_url), in_book(MASS, 2)
    enter_solution(at_stop(player, "mass-002"), puzzle).hears("Solved!")
    shared = player.press("share").frame.get_by_role("textbox", name="Text to share")
    visit(url=shared.input_value().splitlines()[-1]).sees("Puzzle 2")


@pytest.mark.full
def test_the_page_makes_a_hard_puzzle_and_gives_hints_for_it(visit):
    run = {"mass-run": {"letters": "", "grade": 1, "marks": [], "run": 8}}
    player = visit()
    player.drop_file(json.dumps({"version": 2, "everything": {"puzzles": {"attempts": run}}}))
    unhurried(player.look(), "confirm", "okay", "puzzles", "endless-mass")
    player.sees("Masses to find: 3")
    assert not [name for name in player.names if "marked empty" in name or "marked full" in name]
    player.type("?").hears("Which hole must be")
    player.look().type("?").hears(" So ")
    assert [name for name in player.names if "marked empty" in name or "marked full" in name]
