"""Saving in a frame from another site, as on itch.io, in a browser that quits and starts again."""

import json
from contextlib import contextmanager

from packager.browsers.chromium import chromium_with_profile
from tests.browser.playing.visitors import Visitor

ALLOWED, BLOCKED = 0, 1  # Chromium's setting for third-party cookies and storage.


@contextmanager
def visit_from_another_site(browser, itch, profile, third_parties):
    settings = profile / "Default" / "Preferences"
    if not settings.exists():
        settings.parent.mkdir(parents=True)
        settings.write_text(json.dumps({"profile": {"cookie_controls_mode": third_parties}}))
    with chromium_with_profile(browser.browser_type, profile) as context:
        page = context.new_page()
        page.goto(itch.page_url.replace("127.0.0.1", "localhost"))
        assert "//localhost" in page.url and "//127.0.0.1" in page.frames[-1].url
        yield Visitor(page)


def test_where_third_parties_may_store_a_match_outlasts_the_browser(browser, itch, tmp_path):
    with visit_from_another_site(browser, itch, tmp_path, ALLOWED) as visitor:
        assert not visitor.choose("Play Code").type("1123\n").named("Dismiss")
    with visit_from_another_site(browser, itch, tmp_path, ALLOWED) as visitor:
        assert "1 1 2 3" in visitor.choose("Continue Code").named("Guess 1")


def test_where_they_may_not_the_game_says_so_plays_on_and_exports(browser, itch, tmp_path):
    with visit_from_another_site(browser, itch, tmp_path, BLOCKED) as visitor:
        assert "Progress is not kept" in visitor.text
        visitor.choose("Dismiss", "Play Code").type("1123\n").choose("Back", "Settings")
        with visitor.page.expect_download() as offered:
            visitor.press("export")
        (saved,) = json.loads(offered.value.path().read_text())["everything"]["unfinished"]
        assert saved["moves"][1:] == ["1123"]
        assert not visitor.reload().named("Continue Code")
