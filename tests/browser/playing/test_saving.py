"""Reloads, other tabs, and storage that is blocked, full, shared or damaged."""

import json

import pytest

from tests.browser.playing.colours import same
from tests.browser.playing.matches import holes_of, play_code, play_mass
from tests.browser.playing.visitors import PREFIX, Typist, Visitor

NOT_KEPT = "Progress is not kept"
BLOCKED = """for (const name of ["localStorage", "sessionStorage", "caches", "indexedDB"])
  Object.defineProperty(window, name, { get() { throw new DOMException("Blocked", "SecurityError") } });"""
FILL = """() => {
  let filler = "";
  for (let size = 1 << 22; size; size >>= 1) {
    try {
      localStorage.setItem("another-game", filler + "x".repeat(size));
      filler += "x".repeat(size);
    } catch {}
  }
}"""
WATCH_KEYS = """
window.touched = new Set();
for (const method of ["getItem", "setItem", "removeItem", "clear"]) {
  const real = Storage.prototype[method];
  Storage.prototype[method] = function (key, ...rest) {
    touched.add(key ?? method);
    return real.call(this, key, ...rest);
  };
}"""
BLOCK_FROM_NOW = """() => {
  const real = localStorage;
  const get = () => {
    if (!window.unblocked) throw new DOMException("Blocked", "SecurityError");
    return real;
  };
  Object.defineProperty(window, "localStorage", { get });
}"""
COUNT_REQUESTS_TO_PERSIST = "window.asked = 0; StorageManager.prototype.persist = async () => !++window.asked"
SAFARI = "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.1 Safari/605.1.15"
FORGETS = "This browser forgets your saves"
BREAK_PAINTING = """() => {
  CanvasRenderingContext2D.prototype.putImageData = () => { throw new Error("The canvas is out of order.") };
}"""


def test_continue_comes_back_to_the_half_entered_guess_and_layout(visit):
    visitor = visit().choose("Play Code", *"1123", "Guess", "5", "7")
    code_names, code_picture = visitor.names, visitor.picture("Guess 1")
    mass_names = visitor.choose("Back", "Play Mass", "Shuffle").names
    assert visitor.reload().named("Play Code")
    assert visitor.choose("Continue Code").names == code_names
    assert same(visitor.picture("Guess 1"), code_picture)
    assert visitor.choose("Back", "Continue Mass").names == mass_names
    visitor.choose("Accept").type("c").reload().choose("Continue Mass").type("7\n")
    assert "You: C7" in visitor.status


def test_with_storage_blocked_both_games_finish_after_one_notice(visit):
    visitor = visit(Typist, settings=None, scripts=[BLOCKED], reduced_motion="reduce")
    assert visitor.text.count(NOT_KEPT) == 1
    visitor.choose("Dismiss").press("settings", "pace-instant", "done")
    for play in (play_code, play_mass):
        play(visitor, looking=False)
        assert NOT_KEPT not in visitor.text
        visitor.choose("Back")


def test_full_storage_keeps_the_previous_save_and_says_so(visit):
    visitor = visit().choose("Play Code").type("1123\n")
    visitor.run(FILL)
    visitor.type("4456\n")
    assert visitor.named("Guess 2") and visitor.by_id("notice").inner_text().startswith(NOT_KEPT)
    assert "1 1 2 3" in visitor.reload().choose("Continue Code").named("Guess 1")
    assert len(visitor.storage["another-game"]) > 1_000_000


def test_a_daily_solved_while_storage_is_full_is_saved_once_there_is_room(visit):
    visitor = visit().press("daily", "daily-code")
    hidden = visitor.peek("daily-code")
    visitor.run(FILL)
    assert NOT_KEPT in visitor.type(f"{hidden}\n").text
    visitor.run("() => localStorage.removeItem('another-game')")
    assert "Storage works again" in visitor.choose("Result").text
    assert "Solved!" in visitor.reload().press("daily", "result-code").text


def test_a_match_goes_on_when_the_sites_storage_is_cleared_or_blocked(visit, itch):
    visitor = visit(url=itch.game_url).choose("Play Code").type("1123\n")
    visitor.devtools("Storage.clearDataForOrigin", origin=itch.url.rstrip("/"), storageTypes="local_storage")
    visitor.frame.wait_for_function("() => !localStorage.length")
    assert visitor.type("4456\n").saved_moves("match-code")[1:] == ["1123", "4456"]
    visitor.run(BLOCK_FROM_NOW)
    assert NOT_KEPT in visitor.type("7788\n").text and "Another tab" not in visitor.text
    visitor.run("() => void (window.unblocked = true)")
    assert "7 7 8 8" in visitor.reload().choose("Continue Code").named("Guess 3")


def test_safari_in_a_frame_is_told_once_and_offered_the_export(visit):
    visitor = visit(user_agent=SAFARI).choose("Play Code").type("1123\n")
    assert FORGETS in visitor.text
    with visitor.page.expect_download() as offered:
        visitor.choose("Export")
    assert json.loads(offered.value.path().read_text())["everything"]["unfinished"]
    assert FORGETS not in visitor.reload().choose("Continue Code").type("4456\n").text


@pytest.mark.parametrize("is_safari", [True, False], ids=["Safari with no frame", "Chromium in a frame"])
def test_others_are_not_warned_and_persistence_is_asked_for_at_the_first_guess(visit, itch, is_safari):
    where = {"url": itch.game_url, "user_agent": SAFARI} if is_safari else {}
    visitor = visit(scripts=[COUNT_REQUESTS_TO_PERSIST], **where).choose("Play Code")
    assert visitor.run("() => asked") == 0
    assert FORGETS not in visitor.type("1123\n4456\n").text
    assert visitor.run("() => asked") == 1


def test_a_reload_after_the_last_move_leads_to_the_result(visit):
    visitor = visit(settings={"games": 1}).choose("Play Code")
    visitor.type(f"{visitor.peek('match-code')}\n").reload()
    assert "You win!" in visitor.choose("Result").text


def test_only_our_own_keys_are_read_or_removed(visit):
    theirs = {"settings": "{", "another-game:match:match-code": "theirs"}
    visitor = visit(stored=theirs, scripts=[WATCH_KEYS]).choose("Play Mass", "Accept")
    visitor.type("".join(f"{hole}\n" for hole in holes_of(visitor.peek("match-mass"))))
    visitor.choose("Result", "Back", "Statistics")
    touched = visitor.run("() => [...touched]")
    assert touched and all(key.startswith("pegs-and-pins") for key in touched)
    assert theirs.items() <= visitor.storage.items()


def test_two_tabs_never_overwrite_each_other_unnoticed(visit):
    first = visit().choose("Play Code").type("1123\n")
    tab = first.page.context.new_page()
    tab.goto(first.page.url)
    second = Visitor(tab).choose("Continue Code").type("4456\n")
    first.sees("Another tab or window has changed this match")
    assert "4 4 5 6" in first.choose("Follow the other tab").named("Guess 2")
    first.type("7788\n")
    second.sees("Another tab or window has changed this match")
    assert second.saved_moves("match-code")[1:] == ["1123", "4456", "7788"]


def test_a_damaged_and_a_newer_save_are_set_aside_and_play_goes_on(visit):
    bad = {f"{PREFIX}match:match-code": '{"version": 1, "ga', f"{PREFIX}match:match-mass": '{"version": 99}'}
    visitor = visit(stored=bad)
    assert "A damaged save was set aside" in visitor.text
    assert "A save from a newer version was set aside" in visitor.choose("Dismiss").text
    assert "1 1 2 3" in visitor.choose("Dismiss", "Play Code").type("1123\n").status
    assert {text for key, text in visitor.storage.items() if "set-aside" in key} == set(bad.values())
    assert "set aside" not in visitor.reload().text


def test_an_exception_in_a_frame_shows_the_panel_and_trying_again_keeps_the_match(visit):
    visitor = visit().choose("Play Code").type("1123\n5")
    visitor.run(BREAK_PAINTING)
    visitor.page.keyboard.press("6")
    panel = visitor.frame.get_by_role("alert")
    assert "The canvas is out of order." in panel.inner_text()
    assert visitor.focused == "Try again"
    with visitor.frame.expect_navigation():
        visitor.page.keyboard.press("Enter")
    visitor.arrive().choose("Continue Code")
    assert "1 1 2 3" in visitor.named("Guess 1") and visitor.named("Place 2") == "Place 2: 6"
