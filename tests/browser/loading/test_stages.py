"""A newcomer gets the title first, and the rest of the game while looking at it."""

import pytest
from playwright.sync_api import expect

from packager.browsers.chromium import wait_until_playable
from tests.browser.support.loader import (
    PATIENCE_MS,
    colours_on_canvas,
    expect_match_to_continue,
    failure_panel,
    guess_in_new_match,
    hold_back,
    marks,
)
from tests.browser.support.site_versions import file_name
from tests.browser.support.visitors import STORED


def title_alone(site, page):
    released = hold_back(site, "game", 0.5)
    page.goto(site.url)
    wait_until_playable(page.main_frame, "playable")
    return released


def test_the_title_comes_in_the_players_language_and_can_be_turned(site, new_page):
    page = new_page(locale="tr-TR", viewport=(390, 700))
    released = title_alone(site, page)
    page.set_viewport_size({"width": 700, "height": 390})
    page.wait_for_function("canvas.width === 700")
    expect(page.get_by_role("button", name="Ayarlar", exact=True)).to_be_visible()
    assert colours_on_canvas(page) > 500
    assert "whole" not in marks(page) and page.locator("#loading").count() == 0
    released.set()


@pytest.mark.parametrize("way", ["mouse", "touch", "keys"])
def test_an_early_press_shows_the_wait_and_then_takes_effect_once(site, new_page, way):
    page = new_page(touch=way == "touch")
    released = title_alone(site, page)
    button = page.get_by_role("button", name="Play Code")
    if way == "keys":
        button.focus()
        page.keyboard.type("\n\n")
    else:
        button.dblclick() if way == "mouse" else button.tap()
    page.keyboard.type("1234\n")
    expect(page.get_by_role("progressbar")).to_be_visible()
    released.set()
    expect(page.get_by_role("gridcell", name="1 2 3 4")).to_have_count(1, timeout=PATIENCE_MS)
    assert page.locator("#loading").count() == 0


def test_if_the_rest_does_not_arrive_the_player_is_told_and_can_try_again(site, new_page):
    name, page = file_name(site.site, "game"), new_page()
    site.faults[name] = lambda request, content: request.reply(503, {}, b"")
    page.goto(site.url)
    expect(failure_panel(page)).to_contain_text(name)
    site.faults.clear()
    with page.expect_navigation():
        page.get_by_role("button", name="Try again").click()
    wait_until_playable(page.main_frame)
    guess_in_new_match(page.main_frame)


def test_a_save_or_a_link_waits_for_all_of_the_game(site, new_page, open_game):
    def is_in_one_stage(frame):
        playable = frame.evaluate("performance.getEntriesByName('playable')[0].startTime")
        late = frame.evaluate("performance.getEntriesByType('resource').map((e) => [e.name, e.startTime])")
        return all(time < playable for name, time in late if name.endswith(".apk"))

    page = new_page(init_script="CacheStorage.prototype.open = async () => { throw new Error('No'); }")
    frame = open_game(page, site.url)
    assert not is_in_one_stage(frame)
    guess_in_new_match(frame)
    frame = open_game(page, site.url)
    assert is_in_one_stage(frame)
    expect_match_to_continue(frame)
    assert is_in_one_stage(open_game(new_page(), site.url + "#daily"))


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
