"""Puzzles in the real page: by finger, by keys, across a reload and through a link."""

from game.code.game import CODE
from game.mass.game import MASS
from game.modes.puzzles import lists
from tests.browser.playing.visitors import Toucher


def in_book(game, number):
    return lists.puzzle_in(game, lists.read(game, lists.BOOK)[number - 1].letters)


def test_a_lesson_and_its_puzzle_by_keys_and_the_star_after_a_reload(visit):
    player, code = visit(), in_book(CODE, 1).solution()
    player.choose("Puzzles").press("book-code").look().press("way-on").look().type("\n").look().type("\n")
    player.hears("Which peg cannot be in the code?")
    absent = next(guess for guess, clue in in_book(CODE, 1).givens if clue == "...")
    player.type(absent[0]).hears("Yes. Row").look().type("\n").hears("Now finish the puzzle.")
    player.type(f"{code}\n").hears("Solved! No hint and no wrong try.")
    assert "Book: 1 of 130" in player.reload().press("puzzles").text


def test_a_finger_marks_holes_with_quick_double_taps_and_a_friend_opens_the_link(visit, itch):
    player = visit(Toucher, (360, 640), url=itch.game_url)
    player.press("puzzles").look().press("book-mass").look().press("chapter-1").look().press(
        "puzzle-2"
    ).look()
    for hole in (hole for bar in in_book(MASS, 2).layout for hole in bar):
        name = f"hole-{in_book(MASS, 2).size.hole_name(hole)}"
        player.press(name, name)
    player.press("check").hears("Solved!").look().press("share")
    link = player.frame.get_by_role("textbox", name="Text to share").input_value().splitlines()[-1]
    assert "Puzzle 2" in visit(url=link).rest().text


def test_the_page_makes_a_hard_puzzle_that_its_hints_solve(visit):
    player = visit().press("puzzles").look().press("new-code").look().press("grade-5").rest()
    for _ in range(120):
        if "Press Check" in player.type("?").rest().status:
            break
        player.look()
    player.press("check").hears("Solved!")
