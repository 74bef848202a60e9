"""Reloads, other tabs, and storage that is blocked, full, shared or damaged."""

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
