"""A visit to the game on the itch.io stand-in."""

import json

import pytest

from tests.browser.playing.visitors import FRAME, PREFIX, Toucher, Visitor

# As the releases with format version 1 stored it. Only once, so that a reload finds what was stored since.
_STORE = """if ((location.pathname.includes("Pegs") || location.href === %s) && !localStorage.seeded)
  Object.assign(localStorage, %s, { seeded: "yes" });"""


@pytest.fixture
def visit(itch, new_page):
    """Opens the game for a visitor. An uncaught error in the page fails the test.

    The store page is taken from the game's own site, though from another origin: Playwright's windows are
    private, and there a frame from another site, as at `itch.page_url`, has no storage.
    Unless `settings` is None, the computer makes no pauses and nothing glides.
    """
    errors = []

    def visit(kind=Visitor, size=FRAME, url=None, settings=(), stored=(), scripts=(), **options):
        page = new_page(viewport=size, touch=issubclass(kind, Toucher), **options)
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
