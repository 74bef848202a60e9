"""The version, and the licences as text that the browser scrolls."""

import re

from playwright.sync_api import expect

from packager.site.bundle import SINGLE_PAGE
from tests.browser.support.loader import wait_until_kept
from tests.browser.support.site_versions import described_build
from tests.browser.support.visitors import TouchVisitor

SCROLLED = "(text) => text.scrollTop"


def licences(visitor):
    return visitor.frame.get_by_role("document", name="Licences")


def words(text):
    return re.findall(r"\w+", text)


def test_in_the_itch_frame_they_scroll_close_and_are_there_offline(visit, itch, bundle):
    visitor = visit(TouchVisitor, (360, 640)).choose("Settings", "About")
    build = described_build({"index.html": bundle["web/index.html"]})
    assert f"Version {build['release']}, build {build['version']}" in visitor.text
    assert "pegs-and-pins-source.zip" in visitor.text
    text = licences(visitor.choose("Licences"))
    expect(text).to_be_focused()
    assert words(text.inner_text()) == words(bundle["web/licences.txt"].decode())
    expect(text.get_by_role("heading", name="Pegs & Pins")).to_be_visible()

    places = [
        visitor.keys(key) and text.evaluate(SCROLLED) for key in ("ArrowDown", " ", "End", "PageDown", "Home")
    ]
    assert 0 == places[4] < places[0] < places[1] < places[2] == places[3]
    text.hover()
    visitor.page.mouse.wheel(0, 300)
    visitor.frame.wait_for_function("() => document.activeElement.scrollTop === 300")
    visitor.swipe((180, 450), (180, 200))
    visitor.frame.wait_for_function("() => document.activeElement.scrollTop > 400")
    assert visitor.page.evaluate("scrollY") == 0

    for close in (
        lambda: visitor.keys("Escape"),
        lambda: visitor.run("history.back()"),
        lambda: visitor.keys("Tab", "Enter"),
    ):
        close()
        expect(visitor.element("Licences")).to_be_focused()
        visitor.look().keys("Enter")
        expect(text).to_be_focused()

    wait_until_kept(visitor.frame)
    itch.stop()
    expect(licences(visitor.keys("Escape").choose("Licences"))).to_contain_text("Mozilla Public License")


def test_the_single_file_carries_them(visit, built, bundle):
    visitor = visit(url=(built / SINGLE_PAGE).as_uri()).choose("Settings", "About", "Licences")
    assert words(licences(visitor).inner_text()) == words(bundle["web/licences.txt"].decode())
