"""The scene that prints."""

import errno
import re

import pytest

from game.core.text.translation import LANGUAGES
from game.games.registry import GAMES
from game.puzzles import lists, sheets
from game.screens.puzzles.paper import Paper, to_print
from tests.puzzles.solvers import at_puzzle
from tests.support import tour_checks
from tests.support.players import PHONE, Person, QuietHost


def at_paper(size=PHONE, language="en", can_print=False, **settings):
    person = Person(size, host=QuietHost(language=language), **settings)
    person.dialogs = []
    if can_print:
        person.host.print = lambda: person.dialogs.append(to_print(person.app.navigator).body)
    person.context.open(Paper(person.app.navigator))
    person.app.catch_up()
    return person.wait()


def headings(html):
    return re.findall("<h2>(.*?) <small>(.*?)</small>", html)


def test_a_desktop_saves_a_chapter_in_the_players_language_and_says_where():
    person = at_paper(language="de").press("game-mass", "what-book", "chapter-more", "print-sheets")
    (name,) = person.host.files
    assert name == "pegs-and-pins-mass-book-2026-12-25.html" and name in person.value("text")
    names = [f"Rätsel {number}" for number in range(13, 25)]
    assert headings(person.exported) == [(name, aside) for aside in ("Grad 1", "") for name in names]
    assert '<html lang="de">' in person.exported and "Mass: Lösungen" in person.exported


def test_the_last_chapter_of_one_game_is_not_asked_of_the_other():
    person = at_paper().press("what-book", "chapter-less")
    assert person.value("chapter:value") == "11"
    assert person.press("game-mass").value("chapter:value") == "1"


def test_a_failed_save_gives_its_cause():
    def save_file(name, text):
        raise OSError(errno.ENOSPC, "No space left on device")

    person = at_paper()
    person.host.save_file = save_file
    assert person.press("print-sheets").value("text") == "No space left on device"


def test_the_same_new_puzzles_are_printed_again_and_saved_and_the_next_are_others():
    person = at_paper(can_print=True).press("grade-3", "count-4", "print-sheets", "print-again")
    first, again = person.dialogs
    assert first == again and not person.host.files
    assert headings(first)[:5] == [
        *((f"New puzzle {at}", "Grade 3") for at in (1, 2, 3, 4)),
        ("New puzzle 1", ""),
    ]
    assert first in person.press("save-sheets").exported
    assert person.press("okay", "print-sheets").dialogs[-1] != first


def test_long_work_can_be_cancelled():
    person = at_paper(can_print=True).press("grade-5", "count-24").press("print-sheets", wait=False)
    assert (person.press("cancel").scene, person.dialogs) == ("Paper", [])


def test_blank_boards_follow_the_set_up():
    person = at_paper(code_size="4of6r", guesses=12, clues="boxes").press("what-blank")
    assert person.value("size:title") == "Classic"
    html = person.press("print-sheets").exported
    assert "1–6, which may repeat" in html and "Each box judges" in html
    assert html.count(">12</text>") == 6


def test_the_browsers_own_print_gives_what_is_chosen_and_elsewhere_blank_boards():
    person = at_paper().press("what-book")
    assert ("Puzzle 10", "Grade 1") in headings(to_print(person.app.navigator).body)
    blank = to_print(person.press("back").app.navigator).body
    assert re.findall(r"<h1>(\w+)", blank) == ["Code", "Code", "Mass", "Mass"]


def test_on_a_puzzle_it_gives_that_puzzle():
    body = to_print(at_puzzle(Person(), "mass", 14).app.navigator).body
    assert headings(body) == [("Puzzle 14", "Grade 1"), ("Puzzle 14", "")]


def test_words_stay_text():
    game = GAMES[0]
    puzzle = lists.puzzle_in(game, lists.read(game, lists.BOOK)[0].code)
    body = sheets.of_puzzles(game, [sheets.Entry("<b>&amp;", 1, puzzle)]).body
    assert "<b>" not in body and "&lt;b>&amp;amp;" in body


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("size", [(320, 568), (568, 320), (960, 600)])
def test_every_choice_fits_one_screen_and_no_button_moves(size, language):
    person = at_paper(size, language, can_print=True)
    place = person.place_of("what-new")
    chapters = ["chapter-more"] * 10
    for name in ("what-blank", "what-new", "what-book", *chapters, "game-mass", *chapters):
        assert list(tour_checks.layout_faults(person.press(name).app)) == []
        assert not person.can("page-after") and person.place_of("what-new") == place
    for name in ("what-book", "print-sheets", "save-sheets"):
        app = person.press(name).app
        assert [*tour_checks.layout_faults(app), *tour_checks.faint_texts(app)] == []
