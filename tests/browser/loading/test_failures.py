"""Whatever goes wrong gets a readable message and a way to try again."""

from itertools import cycle, product

import pytest
from playwright.sync_api import expect

from packager.browsers.chromium import wait_until_playable
from tests.browser.support.loader import (
    REFUSE_THE_COPY_COMMAND,
    ROLES,
    expect_match_to_continue,
    failure_panel,
    from_another_site,
    guess_in_new_match,
    marks,
    pasted,
)
from tests.browser.support.site_versions import file_name, next_version
from tests.support.tiers import sampled

BREAK_THE_NEXT_FRAME = """() => {
  pegsAndPins.pyodide.runPython("import game.app; game.app.App.frame = lambda *_: 1 / 0");
  pegsAndPins.frame(0);
}"""

AS_CHROME_114 = """const small = new WeakSet();
WebAssembly.Module = new Proxy(WebAssembly.Module, {
  construct(Module, [bytes]) {
    const module = new Module(bytes);
    if (bytes.byteLength <= 4096) small.add(module);
    return module;
  },
});
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(Instance, [module, imports]) {
    if (!small.has(module)) throw new RangeError("The buffer is larger than 4KB.");
    return new Instance(module, imports);
  },
});"""


def missing(request, content):
    request.reply(403, {}, b"Forbidden")


def cut_short(request, content):
    request.reply(200, {}, content[: len(content) // 2])


def hung_up(request, content):
    request.begin(200, {}, len(content))
    request.wfile.write(content[:1000])


def a_page_instead(request, content):
    request.reply(200, {"Content-Type": "text/html"}, b"<!doctype html><h1>Not found</h1>")


def try_again(page):
    with page.expect_navigation():
        page.get_by_role("button", name="Try again").click()
    wait_until_playable(page.main_frame)


FAULTS = missing, cut_short, hung_up, a_page_instead


@pytest.mark.parametrize(("role", "fault"), sampled(product(ROLES, FAULTS), list(zip(ROLES, cycle(FAULTS)))))
def test_a_file_that_does_not_arrive_whole_is_named(site, new_page, role, fault):
    name, page = file_name(site.site, role), new_page()
    site.faults[name] = fault
    page.goto(site.url)
    expect(failure_panel(page)).to_contain_text(name)
    assert "playable" not in marks(page)


@pytest.mark.parametrize("role", sampled(ROLES, ["wasm", "snapshot"]))
def test_a_file_of_the_right_size_and_the_wrong_bytes(site, new_page, role):
    site.faults[file_name(site.site, role)] = lambda request, content: request.reply(200, {}, content[::-1])
    page = new_page()
    page.goto(site.url)
    expect(failure_panel(page)).to_contain_text(f"{file_name(site.site, role)}: it arrived damaged")
    expect(failure_panel(page).get_by_role("button", name="Try again")).to_be_focused()


@pytest.mark.parametrize("role", sampled(ROLES, ["game"]))
def test_a_stalled_file_is_given_up(site, new_page, role):
    name, page = file_name(site.site, role), new_page()
    site.faults[name] = lambda request, content: site.stopped.wait()
    page.clock.install()
    page.goto(site.url)
    for _ in range(100):
        page.clock.run_for(3000)
        page.wait_for_timeout(100)
        if page.get_by_role("alert").count():
            break
    expect(failure_panel(page)).to_contain_text("nothing arrived for 15 seconds")


def test_details_are_copied_and_trying_again_works_once_the_host_is_mended(site, new_page):
    site.faults[file_name(site.site, "snapshot")] = missing
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto(site.url + "#kept")
    failure_panel(page).get_by_role("button", name="Copy details").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert "answered 403" in page.evaluate("navigator.clipboard.readText()")
    site.faults.clear()
    try_again(page)
    assert page.url == site.url + "#kept"


def test_an_exception_at_import_shows_its_traceback_as_text(site, new_page):
    # It is imported by itself while the title waits, and a source comes before bytecode.
    site.site = next_version(
        site.site, {"game/games/mass/screens/game_screens.py": b"raise ValueError('<b>at import</b>')"}
    )
    page = new_page()
    page.goto(site.url)
    expect(failure_panel(page)).to_contain_text("ValueError: <b>at import</b>")


def test_an_exception_at_the_start_shows_its_traceback(site, new_page):
    site.site = next_version(site.site, {"game/assets/textures/beech.png": b"no picture"})
    page = new_page()
    page.goto(site.url)
    expect(failure_panel(page)).to_contain_text("pygame.error: Unsupported image format")
    assert "playable" not in marks(page)


def test_an_exception_in_a_frame_keeps_the_match(site_url, new_page, open_game):
    page = new_page()
    guess_in_new_match(open_game(page, site_url))
    page.evaluate(BREAK_THE_NEXT_FRAME)
    expect(failure_panel(page)).to_contain_text("ZeroDivisionError")
    expect(failure_panel(page)).to_contain_text("game/host/browser.py")
    expect(page.get_by_role("button", name="Try again")).to_be_focused()
    with page.expect_navigation():
        page.keyboard.press("Enter")
    wait_until_playable(page.main_frame)
    expect_match_to_continue(page.main_frame)


def test_in_the_itch_frame_details_are_copied_or_else_selected(itch, new_page, open_game):
    page = new_page()
    frame = open_game(page, from_another_site(itch))
    frame.evaluate(BREAK_THE_NEXT_FRAME)
    failure_panel(frame).get_by_role("button", name="Copy details").click()
    expect(frame.get_by_role("button", name="Copied")).to_be_focused()
    assert pasted(page) == frame.locator("#failure-details").text_content()

    frame.evaluate(REFUSE_THE_COPY_COMMAND)
    frame.get_by_role("button", name="Copied").click()
    expect(frame.get_by_role("button", name="Selected")).to_be_visible()
    assert "ZeroDivisionError" in frame.evaluate("String(getSelection())")


@pytest.mark.parametrize(
    ("feature", "lack"),
    [
        ("WebAssembly", "delete globalThis.WebAssembly"),
        ("DecompressionStream", "delete globalThis.DecompressionStream"),
        # An engine without SIMD knows no type of that number.
        ("WebAssembly SIMD", "WebAssembly.validate = (bytes) => !bytes.includes(0x7b)"),
        ("synchronous WebAssembly of more than 4 KB", AS_CHROME_114),
    ],
)
def test_a_browser_that_lacks_something_is_told_so(site, new_page, feature, lack):
    page = new_page(init_script=lack)
    page.goto(site.url)
    expect(failure_panel(page)).to_contain_text(f"This browser lacks {feature}.")
    expect(failure_panel(page).get_by_role("heading")).to_contain_text("too old")
    expect(failure_panel(page)).to_contain_text("Chrome 115")
    assert not [served for served in site.log if served.name.endswith(".wasm")]


def test_a_browser_without_javascript_is_told_so(site_url, new_page):
    page = new_page(java_script_enabled=False)
    page.goto(site_url)
    assert "needs JavaScript" in page.locator("[role=alert]").inner_html()
    assert page.locator("[role=alert]").bounding_box()["height"] > 0


def test_a_page_cut_short_does_not_seem_to_load_for_ever(site, new_page):
    site.faults["index.html"] = cut_short
    page = new_page()
    page.goto(site.url)
    message = page.get_by_text("The game has not started")
    # Its wait is an animation, since the page's scripts may be what is missing.
    page.evaluate("document.getAnimations().forEach((each) => each.finish())")
    expect(message).to_be_visible()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_panel_is_accessible_and_fits_a_small_phone(site, new_page, axe_script, scheme):
    site.faults[file_name(site.site, "snapshot")] = missing
    page = new_page(viewport=(320, 568), scheme=scheme, locale="de-DE")
    page.goto(site.url)
    expect(failure_panel(page).get_by_role("button", name="Erneut versuchen")).to_be_in_viewport(ratio=1)
    page.evaluate(axe_script.read_text(encoding="utf-8"))
    assert page.evaluate("axe.run('#failure').then(({ violations }) => violations.map(({ id }) => id))") == []
