"""The built game, hosts for it on loopback, browsers, and a visit to it."""

import json
from urllib.parse import urlsplit

import pytest

from packager.browsers import finding, webdrivers
from packager.browsers.chromium import chromium, wait_until_playable
from packager.browsers.hosts import Host, ItchHost
from packager.browsers.relays import nostr_relay
from packager.inputs import pins
from packager.inputs.node import npm_package
from packager.site.building import current_bundle, site_of, write_bundle
from packager.site.bundle import ITCH_ZIP
from tests.browser.support.visitors import FRAME, PREFIX, TouchVisitor, Visitor

# Optimising WebAssembly takes a quarter of the time of a short visit, so only the hottest code gets it.
_LATE_OPTIMISING = "--js-flags=--wasm-tiering-budget=2000000000"
# As the releases with format version 1 stored it. Only once, so that a reload finds what was stored since.
_STORE = """if ((location.pathname.includes("Pegs") || location.href === %s) && !localStorage.seeded)
  Object.assign(localStorage, %s, { seeded: "yes" });"""


@pytest.fixture(scope="session")
def bundle():
    """Every built file by name. The cache's lock lets one worker build while the others wait."""
    return current_bundle()


@pytest.fixture(scope="session")
def built(bundle, tmp_path_factory):
    """A folder as `pegs-and-pins build` writes it."""
    out = tmp_path_factory.mktemp("built")
    write_bundle(bundle, out)
    return out


@pytest.fixture
def itch(bundle):
    """The itch.io stand-in. New ports for each test, and so empty storage. Any 4xx fails the test."""
    with ItchHost(bundle[ITCH_ZIP]) as host:
        yield host
    assert host.refused == []


@pytest.fixture
def site(bundle):
    """The site on a plain host of its own."""
    with Host(site_of(bundle)) as host:
        yield host


@pytest.fixture
def site_url(site):
    yield site.url
    assert site.refused == []


@pytest.fixture(scope="session")
def relay():
    """The address of a real Nostr relay. `bundle` names no relay until a test gives it this one."""
    with nostr_relay() as url:
        yield url


@pytest.fixture(scope="session")
def axe_script():
    """Run it with frame.evaluate(axe_script.read_text()): the page's policy refuses a script element."""
    return npm_package(pins.AXE) / "axe.min.js"


@pytest.fixture(scope="package")
def browser():
    """Playwright holds the thread's event loop, so it is stopped before the tests of other folders run."""
    with chromium(_LATE_OPTIMISING) as browser:
        yield browser


@pytest.fixture
def new_page(browser):
    """Makes Chromium pages, each with its own storage. A request beyond loopback fails the test."""
    contexts, outside = [], []

    def watch(request):
        address = urlsplit(request.url)
        if address.scheme not in ("data", "blob", "file") and address.hostname not in (
            "127.0.0.1",
            "localhost",
        ):
            outside.append(request.url)

    def new_page(
        viewport=(960, 600), ratio=1, touch=False, locale="en-US", scheme="dark", init_script=None, **options
    ):
        context = browser.new_context(
            viewport={"width": viewport[0], "height": viewport[1]},
            device_scale_factor=ratio,
            has_touch=touch,
            locale=locale,
            color_scheme=scheme,
            **options,
        )
        contexts.append(context)
        context.on("request", watch)
        context.on("page", lambda page: page.on("websocket", watch))
        if init_script:
            context.add_init_script(init_script)
        return context.new_page()

    yield new_page
    for context in contexts:
        context.close()
    assert outside == []


@pytest.fixture
def open_game():
    """open_game(page, url) returns the game's frame once it is playable, whether framed or not."""

    def open_game(page, url):
        page.goto(url)
        frame = page.frames[-1]
        wait_until_playable(frame)
        return frame

    return open_game


def _required(program, engine):
    return program or pytest.fail(f"{engine} is not installed.")


@pytest.fixture(scope="module")
def firefox():
    """Slow to start, so a file's tests share it. Each has a host, and so storage, of its own."""
    with webdrivers.firefox(_required(finding.find_firefox(), "Firefox")) as driver:
        yield driver


@pytest.fixture
def webkit():
    with webdrivers.webkit(_required(finding.find_webkit(), "WebKitGTK")) as driver:
        yield driver


# WebKitGTK 2.50's own process dies now and then, inside JavaScriptCore. Only that is tried again, and listed.
_ENGINE_CRASH = pytest.mark.flaky(reruns=2, only_rerun=["Could not parse script result", "page crash"])


@pytest.fixture(params=["firefox", pytest.param("webkit", marks=_ENGINE_CRASH)])
def driver(request):
    """A Selenium driver for each of the two other engines."""
    driver = request.getfixturevalue(request.param)
    driver.set_window_size(1100, 800)
    driver.set_script_timeout(90)
    return driver


@pytest.fixture
def drive_game(driver):
    """drive_game(url) opens the game, enters its frame if it has one, and waits until it is playable."""

    def drive_game(url):
        driver.get(url)
        for frame in driver.find_elements("tag name", "iframe"):
            driver.switch_to.frame(frame)
        failure = driver.execute_async_script("""
            const done = arguments[0];
            const watch = setInterval(() => {
              const failure = document.getElementById("failure");
              if (!failure && !performance.getEntriesByName("playable").length) return;
              clearInterval(watch);
              done(failure?.innerText ?? "");
            }, 50);""")
        assert not failure, failure
        return driver

    return drive_game


@pytest.fixture
def visit(itch, new_page):
    """Opens the game for a visitor. An uncaught error in the page fails the test.

    The store page is taken from the game's own site, though from another origin: Playwright's windows are
    private, and there a frame from another site, as at `itch.page_url`, has no storage.
    Unless `settings` is None, the computer makes no pauses and nothing glides.
    """
    errors = []

    def visit(kind=Visitor, size=FRAME, url=None, settings=(), stored=(), scripts=(), **options):
        page = new_page(viewport=size, touch=issubclass(kind, TouchVisitor), **options)
        page.set_default_timeout(20_000)
        page.context.on("weberror", lambda error: errors.append(error.error.message))
        stored = dict(stored)
        if settings is not None:
            quick = {"version": 1, "pace": "instant", "motion": "reduced", **dict(settings)}
            stored.setdefault(f"{PREFIX}settings", json.dumps(quick))
        for script in (*([_STORE % (json.dumps(url), json.dumps(stored))] if stored else []), *scripts):
            page.context.add_init_script(script)
        page.goto(url or itch.store.url)
        return kind(page)

    yield visit
    assert errors == []
