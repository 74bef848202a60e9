"""Saving in a frame from another site, as on itch.io, in a browser that quits and starts again."""

import json
from contextlib import contextmanager

import pytest

from packager.browsers.chromium import chromium_with_profile
from tests.browser.support.visitors import Visitor
from tests.support.profiles import export_of, season

ALLOWED, BLOCKED = 0, 1  # Chromium's setting for third-party cookies and storage.
AS_SAFARI = (
    """Object.defineProperty(navigator, "userAgent", { value: "AppleWebKit/605.1.15 Safari/605.1.15" })"""
)
CLEAR_AND_FILL = """() => {
  localStorage.clear();
  for (let [size, filler] = [1 << 23, ""]; size; size >>= 1) {
    try {
      localStorage.setItem("another-game", filler + "x".repeat(size));
      filler += "x".repeat(size);
    } catch {}
  }
  return localStorage["another-game"].length;
}"""


@contextmanager
def visit_from_another_site(browser, itch, profile, third_parties, script=""):
    settings = profile / "Default" / "Preferences"
    if not settings.exists():
        settings.parent.mkdir(parents=True)
        settings.write_text(json.dumps({"profile": {"cookie_controls_mode": third_parties}}))
    with chromium_with_profile(browser.browser_type, profile) as context:
        context.add_init_script(script)
        page = context.new_page()
        page.goto(itch.page_url.replace("127.0.0.1", "localhost"))
        assert "//localhost" in page.url and "//127.0.0.1" in page.frames[-1].url
        yield Visitor(page)


def assert_progress_moves_to_a_tab_of_its_own(visitor):
    with visitor.page.context.expect_page() as opened:
        visitor.choose("Open in a new tab")
    tab = Visitor(opened.value)
    assert "1 1 2 3" in tab.choose("Continue Code").type("4456\n").named("Guess 1")
    assert "4 4 5 6" in tab.reload().choose("Continue Code").named("Guess 2")
    assert not tab.named("Dismiss")


@pytest.mark.full
def test_where_third_parties_may_not_store_the_game_says_so_exports_and_moves_to_a_tab(
    browser, itch, tmp_path
):
    with visit_from_another_site(browser, itch, tmp_path, BLOCKED) as visitor:
        assert "Progress is not kept" in visitor.text
        visitor.choose("Dismiss", "Play Code").type("1123\n").choose("Back", "Settings")
        with visitor.page.expect_download() as offered:
            visitor.press("export")
        (saved,) = json.loads(offered.value.path().read_text())["everything"]["unfinished"]
        assert saved["moves"][1:] == ["1123"]
        assert not visitor.reload().named("Continue Code")
        assert_progress_moves_to_a_tab_of_its_own(visitor.choose("Play Code").type("1123\n"))


def test_progress_outlasts_the_browser_and_a_neighbour_that_clears_and_fills_local_storage(
    browser, itch, tmp_path
):
    with visit_from_another_site(browser, itch, tmp_path, ALLOWED) as visitor:
        visitor.drop_file(export_of(season(3, "2026-01-01")))
        visitor.choose("Import as mine", "OK").reload()
        assert visitor.run(CLEAR_AND_FILL) > 1_000_000
        visitor.choose("Play Code").type(f"{visitor.peek('match-code')}\n")
        visitor.choose("Result", "Back", "Play Code").type("4456\n")
        assert not visitor.named("Dismiss")
    with visit_from_another_site(browser, itch, tmp_path, ALLOWED) as visitor:
        assert "Wins in a row: 4" in visitor.choose("Statistics").text
        assert len(visitor.entries("past")) == 4
        assert "4 4 5 6" in visitor.choose("Back", "Continue Code").named("Guess 1")


@pytest.mark.full
def test_safari_is_offered_a_tab_of_its_own_though_it_may_store(browser, itch, tmp_path):
    with visit_from_another_site(browser, itch, tmp_path, ALLOWED, AS_SAFARI) as visitor:
        assert visitor.named("Open in a new tab")
        assert_progress_moves_to_a_tab_of_its_own(visitor.choose("Play Code").type("1123\n"))
