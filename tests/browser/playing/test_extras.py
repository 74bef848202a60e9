"""One honest way through challenges, the daily puzzle, the review, hints and a secret kept in the head."""

import re
from datetime import UTC, datetime

from game.games.code.clues import clue
from tests.browser.playing.matches import break_code, hunt_masses
from tests.browser.playing.visitors import Toucher, Typist
from tests.browser.visits import REFUSE_THE_COPY_COMMAND, from_another_site, pasted

SELECTED = "(field) => field.value.slice(field.selectionStart, field.selectionEnd)"
CLIPBOARD = ["clipboard-read", "clipboard-write"]


def shared(visitor):
    return visitor.frame.get_by_role("textbox", name="Text to share")


def test_a_challenge_goes_by_link_and_its_result_comes_back(visit, itch):
    maker = visit(url=itch.game_url, permissions=CLIPBOARD)
    maker.press("challenge", "hide-counts").type("3816\n").choose("Copy").hears("Copied.")
    message = maker.run("() => navigator.clipboard.readText()")
    assert message == shared(maker).input_value()

    friend = visit(url=message.splitlines()[-1])
    assert "#" not in friend.page.url
    friend.type("1234\n3816\n").choose("Result", "Send result")
    maker.page.goto(shared(friend).input_value().splitlines()[-1])
    maker.sees("Solved!")
    assert "Guesses: 2" in maker.text


def test_where_nothing_may_copy_a_challenge_is_selected_by_hand_and_typed_in(visit, itch):
    maker = visit(url=itch.page_url, settings=None, scripts=[REFUSE_THE_COPY_COMMAND])
    maker.press("challenge", "hide-1")
    hidden = [name[:2] for name in maker.names if re.match(r"[A-I]\d, mass", name)]
    maker.choose("Accept", "Copy").hears("Select the text")
    assert "Copied" not in maker.text
    assert maker.focused == "Text to share"
    _, letters = shared(maker).evaluate(SELECTED).splitlines()

    friend = visit().press("challenge", "letters").type(f" {letters.lower().replace('-', ' ')}\n")
    assert "Solved!" in friend.type("".join(f"{hole}\n" for hole in hidden)).status


def test_in_a_frame_from_another_site_a_tap_a_click_and_a_key_each_copy(visit, itch):
    maker = visit(Toucher, url=from_another_site(itch), settings=None).press("challenge", "hide-1", "submit")
    refusal = "() => navigator.clipboard.writeText('x').catch((error) => error.name)"
    assert maker.run(refusal) == "NotAllowedError"
    copy, text = maker.element("Copy"), shared(maker).input_value()
    for press in (copy.tap, copy.click, lambda: copy.press("Enter")):
        assert pasted(maker.page, copy_first="other words") == "other words"
        maker.look()
        press()
        maker.hears("Copied.")
        assert maker.focused == "Copy"
        assert pasted(maker.page) == text

    shared(maker).click()
    shared(maker).evaluate("(field) => field.setSelectionRange(2, 9)")
    assert maker.run("() => pegsCopy('other words')")
    assert maker.focused == "Text to share" and shared(maker).evaluate(SELECTED) == text[2:9]
    assert maker.keys("ControlOrMeta+c") and pasted(maker.page) == text[2:9]


def test_a_share_sheet_gets_the_text_and_a_refused_one_falls_back_on_copying(visit, itch):
    sheet = """navigator.canShare = () => true;
      navigator.share = async ({ text }) => {
        if (window.sent) throw new DOMException("", "NotAllowedError");
        window.sent = text;
      };"""
    maker = visit(url=itch.page_url, settings=None, scripts=[sheet]).press("challenge", "hide-1", "submit")
    assert maker.choose("Share").run("() => sent") == shared(maker).input_value()
    maker.choose("Share").hears("Copied.")
    assert pasted(maker.page) == shared(maker).input_value()
    maker.run(REFUSE_THE_COPY_COMMAND)
    maker.choose("Share").hears("Select the text")


def test_the_daily_puzzle_is_the_same_on_a_local_date_and_has_one_scored_try(visit):
    def on_new_years_day(zone, moment):
        clock = f"""const Real = Date;
          window.Date = class extends Real {{
            constructor(...given) {{ super(...(given.length ? given : [{moment.timestamp() * 1000}])) }}
          }};"""
        visitor = visit(Typist, timezone_id=zone, scripts=[clock]).press("daily")
        assert "Jan 1, 2027" in visitor.text
        return visitor.press("daily-mass")

    early = on_new_years_day("Pacific/Auckland", datetime(2026, 12, 31, 12, tzinfo=UTC))
    late = on_new_years_day("America/Los_Angeles", datetime(2027, 1, 2, 6, tzinfo=UTC))
    layout = early.peek("daily-mass")
    assert late.peek("daily-mass") == layout
    hunt_masses(late, level=len(layout.split()), looking=False)
    text = shared(late.choose("Result", "Share")).input_value()
    assert "Jan 1, 2027" in text and "Streak: 1" in text and not re.search(r"\b[A-I]\d\b", text)
    assert late.reload().press("daily").named("Practice: Mass") and not late.named("Start: Mass")


def test_a_hint_is_given_and_the_review_judges_each_guess(visit):
    visitor = visit(Typist, settings={"games": 1}).choose("Play Code").keys("?")
    nudge = visitor.status
    assert re.search(r"\d \d \d \d", visitor.keys("?").status) and visitor.status != nudge
    guesses = break_code(visitor, looking=False)
    assert "With help" in visitor.choose("Result").text
    assert re.search("Turning point|No (costly )?mistake", visitor.choose("Review").status)
    told = [visitor.choose("Next move").status for _ in range(guesses)]
    assert any("1,680 before" in each for each in told) and any(" 1 after" in each for each in told)


def test_the_computer_breaks_a_code_that_is_kept_in_the_head(visit):
    visitor = visit(settings={"code_in_head": True, "breaks_first": False, "code_opponent": "master"})
    visitor.choose("Play Code")
    for _ in range(6):
        guess = re.search(r"asks: ([\d ]+)\?", visitor.status)[1].replace(" ", "")
        marks = {"*": "right place", "o": "wrong place", ".": "no match"}
        visitor.choose(*(marks[mark] for mark in clue("3816", guess, "counts")), "Answer")
        if guess == "3816":
            break
    assert "Owl cracked it in" in visitor.status
    assert visitor.saved_moves("match-code")[0] == "hide ?"
