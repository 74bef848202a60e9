"""Sheets in Chromium: how they fall on pages, and how the game's page comes to print them."""

import re

import pytest

from game.core.text.translation import LANGUAGES
from game.games.registry import GAMES
from game.puzzles import lists, sheets
from packager.site.bundle import SINGLE_PAGE
from tests.support.players import Person, QuietHost

LARGEST = {"code_size": "5of8r", "guesses": 12, "mass_size": "4in10"}
PRINTABLE = {"width": 703, "height": 964}  # What A4 and Letter have in common, inside the margins.
SPILLING = """() =>
[...document.querySelectorAll("section > *, figure > *, article *:not(svg *)")].filter((each) => {
  const [inner, outer] = [each, each.parentElement].map((element) => element.getBoundingClientRect());
  return inner.bottom > outer.bottom + 1 || inner.right > outer.right + 1;
}).map((each) => each.textContent)"""
LEAST_SCALE = (
    "() => Math.min(...[...document.querySelectorAll('svg')].map((svg) => svg.getScreenCTM().a)) / 3.78"
)
WATCH = "window.printed = 0; addEventListener('beforeprint', () => printed++);"
NO_DIALOG = "window.print = () => {};"  # An open one would stand in the way of a PDF.


def pages(page, paper="A4"):
    return len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))


def whole_book(game):
    listed = lists.read(game, lists.BOOK)
    return [
        sheets.Entry(
            f"{number}", listed[number - 1].grade, lists.puzzle_in(game, listed[number - 1].code), chapter
        )
        for chapter, numbers in lists.chapters(game)
        for number in numbers
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_sheet_is_one_page_and_holds_all_that_is_on_it(new_page, language):
    choices, page = Person(host=QuietHost(language=language)).context.settings.choices, new_page()
    page.set_viewport_size(PRINTABLE)
    page.emulate_media(media="print")
    books = [sheets.of_puzzles(game, whole_book(game)) for game in GAMES]
    for made in (*books, *(sheets.of_blank_boards(GAMES, {**choices, **size}) for size in ({}, LARGEST))):
        page.set_content(made.document(language))
        assert page.evaluate(SPILLING) == []
        assert page.evaluate(LEAST_SCALE) > 0.75
        page.evaluate("() => document.querySelector('.answers')?.remove()")
        assert pages(page, "A4") == pages(page, "Letter") == page.locator("section").count()


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_answers_begin_a_page_even_where_there_is_room_for_them(new_page, paper):
    page = new_page()
    page.set_content(sheets.of_puzzles(GAMES[0], whole_book(GAMES[0])[:1]).document("en"))
    page.add_style_tag(content=".sheet { height: 120mm !important }")
    assert pages(page, paper) == 2


def on_paper(visitor):
    visitor.frame.wait_for_function("() => printed")
    assert visitor.frame.locator("#paper").is_hidden()
    return visitor.frame.locator("#paper").text_content()


def test_print_in_a_frame_opens_the_dialog_with_the_chosen_sheets(visit):
    visitor = visit(scripts=[WATCH], locale="de").press("puzzles", "print", "what-book", "print-sheets")
    assert re.search("Code: Keine Marken.*Rätsel 10.*Code: Lösungen", on_paper(visitor), re.DOTALL)
    with visitor.page.expect_download() as download:
        visitor.press("save-sheets")
    assert download.value.suggested_filename.endswith(".html")
    assert "Rätsel 10" in download.value.path().read_text("utf-8")


def test_the_keys_for_printing_in_a_frame_print_blank_boards_and_not_the_page_around(visit):
    visitor = visit(scripts=[WATCH]).press("settings").keys("Control+p")
    assert "Your masses" in on_paper(visitor)
    assert visitor.page.evaluate("() => printed") == 0


def test_the_single_file_prints_sheets_in_place_of_the_canvas_and_plays_on(visit, built):
    visitor = visit(url=(built / SINGLE_PAGE).as_uri(), scripts=[WATCH, NO_DIALOG])
    before = visitor.picture()
    assert pages(visitor.page) == 2
    assert "The maker's points" in on_paper(visitor)
    assert visitor.rest().picture() == before

    visitor.press("puzzles", "print", "game-mass", "count-4", "print-sheets")
    assert pages(visitor.page, "Letter") == 2
    assert "New puzzle 4" in on_paper(visitor)
    visitor.page.emulate_media(media="print")
    assert visitor.frame.locator("#canvas").is_hidden() and visitor.frame.locator("#paper").is_visible()
