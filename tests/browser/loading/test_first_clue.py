"""Nothing stands between `playable` and the first clue, and a start needs no snapshot."""

import pytest
from playwright.sync_api import expect

from packager.browsers.chromium import wait_until_playable
from packager.site.bundle import SINGLE_PAGE
from tests.browser.support.loader import (
    PATIENCE_MS,
    expect_match_to_continue,
    failure_panel,
    guess_in_new_match,
    hold_back,
    marks,
    wait_until_kept,
)
from tests.browser.support.site_versions import file_name
from tests.browser.support.visitors import STORED

# With no pause, so that no warm-up can come between.
GUESS_AT_THE_MARK = """
const mark = performance.mark.bind(performance);
performance.mark = (name) => {
  if (name === "playable") {
    const modules = () => pegsAndPins.pyodide.runPython("import sys; ' '.join(sys.modules)").split(" ");
    const before = new Set(modules());
    document.querySelector("[data-id=play-code]").click();
    for (const key of [..."1234", "Enter"]) pegsAndPins.send(["key", key]), pegsAndPins.frame(0);
    const said = document.querySelector("[role=status]").textContent;
    window.atTheMark = [said, modules().filter((each) => !before.has(each))];
  }
  return mark(name);
};"""
ANOTHER_LAYOUT = """WebAssembly.Table = new Proxy(WebAssembly.Table, {
  construct: (Table, [about]) => new Table({ ...about, initial: about.initial + 3 }),
});"""


def test_at_playable_a_guess_gets_its_clue_at_once_and_imports_nothing(site, new_page, open_game):
    said, imported = open_game(new_page(init_script=GUESS_AT_THE_MARK), site.url).evaluate("atTheMark")
    assert "1 2 3 4" in said
    assert imported == []
    assert file_name(site.site, "plain") not in [served.name for served in site.log]


def test_it_is_not_playable_while_any_of_the_game_is_on_its_way(site, new_page):
    released, page = hold_back(site, "game", 0.5), new_page()
    page.goto(site.url)
    page.wait_for_function(
        "() => performance.getEntriesByName('runtime-compiled').length", timeout=PATIENCE_MS
    )
    page.wait_for_timeout(500)
    assert "playable" not in marks(page)
    expect(page.get_by_role("progressbar")).to_be_visible()
    released.set()
    wait_until_playable(page.main_frame)


def test_where_the_snapshot_does_not_fit_it_starts_plainly_and_later_offline(site, new_page, open_game):
    page = new_page(init_script=ANOTHER_LAYOUT)
    frame = open_game(page, site.url)
    assert "python-started" in marks(frame) and "python-restored" not in marks(frame)
    guess_in_new_match(frame)
    wait_until_kept(frame)
    site.stop()
    expect_match_to_continue(open_game(page, site.url))


@pytest.mark.full
def test_the_single_file_starts_plainly_too(built, new_page, open_game):
    frame = open_game(new_page(init_script=ANOTHER_LAYOUT, locale="de-DE"), (built / SINGLE_PAGE).as_uri())
    assert "python-started" in marks(frame)
    frame.get_by_role("button", name="Code spielen").wait_for()


def test_a_plain_start_that_cannot_be_fetched_is_named(site, new_page):
    name, page = file_name(site.site, "plain"), new_page(init_script=ANOTHER_LAYOUT)
    site.faults[name] = lambda request, content: request.reply(503, {}, b"")
    page.goto(site.url)
    expect(failure_panel(page)).to_contain_text(name)


def test_the_first_match_is_warmed_up_with_no_frame_and_no_save(site, new_page, open_game):
    frame = open_game(new_page(), site.url)
    before = (frame.evaluate("canvas.toDataURL()"), frame.evaluate(STORED))
    frame.evaluate("""async () => {
      const { runPython } = pegsAndPins.pyodide;
      const isReady = () => runPython("import sys; 'game.games.mass.screens.board.board' in sys.modules");
      for (let tries = 0; !isReady(); tries++) {
        if (tries > 600) throw new Error("Mass was not warmed up.");
        await new Promise((later) => setTimeout(later, 100));
      }
      while (pegsAndPins.bridge.warm_up());
    }""")
    assert (frame.evaluate("canvas.toDataURL()"), frame.evaluate(STORED)) == before
    guess_in_new_match(frame)
