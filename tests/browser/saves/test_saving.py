"""Reloads, other tabs, and storage that is blocked, full, cleared or damaged."""

import pytest

from tests.browser.support.matches import holes_of, play_code
from tests.browser.support.visitors import PREFIX, KeyboardVisitor, Visitor

NOT_KEPT = "Progress is not kept"
BLOCKED = """for (const name of ["localStorage", "sessionStorage", "caches", "indexedDB"])
  Object.defineProperty(window, name, { get() { throw new DOMException("Blocked", "SecurityError") } });"""
WATCH_KEYS = """
window.touched = new Set();
for (const method of ["getItem", "setItem", "removeItem", "clear"]) {
  const real = Storage.prototype[method];
  Storage.prototype[method] = function (key, ...rest) {
    touched.add(key ?? method);
    return real.call(this, key, ...rest);
  };
}"""
# In one task, so that the page goes before any answer of the database.
GUESS_AND_RELOAD = """() => {
  [...document.querySelectorAll("button")].find((each) => each.textContent === "Guess").click();
  location.reload();
}"""
ANOTHER_GAME_FILLS_IT = """async () => {
  const db = await idb.openDB("another-game", 1, {
    upgrade: (made) => made.createObjectStore("filler", { autoIncrement: true }),
  });
  const noise = (size) => crypto.getRandomValues(new Uint8Array(size));
  for (let size = 1 << 16; size > 8; ) await db.put("filler", noise(size)).catch(() => (size >>= 1));
  db.close();
}"""
COUNT_REQUESTS_TO_PERSIST = "window.asked = 0; StorageManager.prototype.persist = async () => !++window.asked"
SAFARI = "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.1 Safari/605.1.15"
FORGETS = "the browser forgets your saves"


def test_with_storage_blocked_a_match_is_finished_after_one_notice(visit):
    visitor = visit(KeyboardVisitor, settings=None, scripts=[BLOCKED], reduced_motion="reduce")
    assert visitor.text.count(NOT_KEPT) == 1
    visitor.choose("Dismiss").press("settings", "pace-instant", "done")
    play_code(visitor, looking=False)
    assert NOT_KEPT not in visitor.text


def test_a_reload_or_closing_the_tab_right_after_a_move_loses_nothing(visit):
    visitor = visit().choose("Play Code")
    with visitor.frame.expect_navigation():
        visitor.type("1123").run(GUESS_AND_RELOAD)
    assert "1 1 2 3" in visitor.arrive().choose("Continue Code").named("Guess 1")

    visitor.type("44").reload().choose("Continue Code")
    other, url = visitor.type("56").page.context.new_page(), visitor.page.url
    visitor.page.keyboard.press("Enter")
    visitor.page.close()
    other.goto(url)
    assert "4 4 5 6" in Visitor(other).choose("Continue Code").named("Guess 2")


@pytest.mark.full
def test_when_the_quota_runs_out_the_game_says_so_and_saves_once_there_is_room(itch, new_page):
    page = new_page(init_script="delete Navigator.prototype.serviceWorker")
    page.goto(itch.store.url + "itch.js")
    devtools, origin = page.context.new_cdp_session(page), itch.url.rstrip("/")
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 500_000})
    page.goto(itch.game_url)
    visitor = Visitor(page).press("daily", "daily-code").type("1123\n")
    hidden = visitor.peek("daily-code")
    visitor.run(ANOTHER_GAME_FILLS_IT)
    visitor.type(f"{hidden}\n").sees(NOT_KEPT)
    assert visitor.saved_moves("daily-code")[1:] == ["1123"]
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    visitor.choose("Result").sees("Storage works again")
    assert "Solved!" in visitor.reload().press("daily", "daily-code").text


def test_data_that_is_cleared_on_purpose_is_not_written_back(visit, itch):
    visitor = visit(url=itch.game_url).choose("Play Code").type("1123\n")
    visitor.devtools("Storage.clearDataForOrigin", origin=itch.url.rstrip("/"), storageTypes="indexeddb")
    visitor.sees("Your saves were cleared")
    assert (visitor.storage, visitor.reload().named("Continue Code")) == ({}, None)


@pytest.mark.parametrize("is_safari", [True, False], ids=["Safari with no frame", "Chromium in a frame"])
def test_where_storage_lasts_no_other_tab_is_offered_and_persistence_is_asked_for_at_the_first_guess(
    visit, itch, is_safari
):
    where = {"url": itch.game_url, "user_agent": SAFARI} if is_safari else {}
    visitor = visit(scripts=[COUNT_REQUESTS_TO_PERSIST], **where).choose("Play Code")
    assert visitor.run("() => asked") == 0
    assert FORGETS not in visitor.type("1123\n4456\n").text
    assert visitor.run("() => asked") == 1


def test_the_tab_last_used_writes_and_the_other_takes_over_at_one_press_and_erasing_empties_both(visit):
    first = visit().choose("Play Code").type("1123\n")
    second = first.second_tab().choose("Continue Code").type("4456\n")
    first.sees("open in another tab")
    first.to_front().choose("Play here").element("Explain clue 2").wait_for()
    first.type("7788\n")
    second.sees("open in another tab")
    assert second.saved_moves("match-code")[1:] == ["1123", "4456", "7788"]

    first.press("back", "settings", "erase").look().choose("Erase for good").sees("Everything was erased.")
    second.to_front().choose("Play here").element("Play Code").wait_for()
    assert (second.storage, second.reload().named("Continue Code")) == ({}, None)


def test_a_tab_that_has_not_heard_of_the_other_cannot_write(visit):
    first = visit(scripts=["BroadcastChannel.prototype.postMessage = () => {}"]).choose("Play Code")
    second = first.second_tab().choose("Continue Code").type("4456\n")
    first.to_front().type("1").sees("open in another tab")
    assert second.saved_moves("match-code")[1:] == ["4456"]
    first.to_front().choose("Play here").element("Explain clue 1").wait_for()


def test_a_damaged_and_a_newer_save_are_set_aside_and_the_keys_of_other_games_are_left_alone(visit):
    bad = {f"{PREFIX}match:match-code": '{"version": 1, "ga', f"{PREFIX}match:match-mass": '{"version": 99}'}
    theirs = {"settings": "{", "another-game:match:match-code": "theirs"}
    visitor = visit(stored=bad | theirs, scripts=[WATCH_KEYS])
    assert "A damaged save was set aside" in visitor.text
    visitor.choose("Dismiss", "Play Mass", "Accept")
    visitor.type("".join(f"{hole}\n" for hole in holes_of(visitor.peek("match-mass"))))
    visitor.choose("Result", "Back", "Statistics")
    assert set(visitor.entries("set-aside").values()) == set(bad.values())
    touched = visitor.run("() => [...touched]")
    assert touched and all(key.startswith("pegs-and-pins") for key in touched)
    assert theirs.items() <= visitor.run("({ ...localStorage })").items()
    assert "set aside" not in visitor.reload().text
