"""Later visits: with no host, and after an update."""

import json

import pytest

from packager.browsers.chromium import wait_until_playable
from packager.site.building import site_of
from tests.browser.support.loader import (
    CACHE,
    ROLES,
    colours_on_canvas,
    expect_match_to_continue,
    guess_in_new_match,
    kept_names,
    marks,
    wait_until_kept,
    wait_until_whole,
)
from tests.browser.support.site_versions import (
    IS_NEXT_VERSION,
    PAGE_FAULTS,
    as_page,
    file_name,
    next_version,
    with_a_flipped_bit,
)
from tests.browser.support.visitors import STORED
from tests.support.tiers import full, sampled

FLIP_ONE_BIT = f"""async (name) => {{
  const cache = await caches.open("{CACHE}");
  const key = (await cache.keys()).find(({{ url }}) => url.endsWith(name));
  const bytes = new Uint8Array(await (await cache.match(key)).arrayBuffer());
  bytes[bytes.length >> 1] ^= 4;
  await cache.put(key, new Response(bytes));
}}"""
HINDRANCES = {
    "storage throws": "for (const name of ['caches', 'indexedDB', 'localStorage'])"
    "  Object.defineProperty(window, name, { get() { throw new DOMException('No', 'SecurityError'); } })",
    "no worker": "delete Navigator.prototype.serviceWorker",
    "worker refused": "ServiceWorkerContainer.prototype.register = async () => { throw new Error('No'); }",
    "disk full": "Cache.prototype.put = async () => { throw new DOMException('Full', 'QuotaExceededError') }",
    "storage hangs": "CacheStorage.prototype.open = () => new Promise(() => {})",
}


@pytest.fixture
def visited(site, new_page, open_game):
    """A page that has been to the site once, and has a match in progress."""
    page = new_page()
    frame = open_game(page, site.url)
    guess_in_new_match(frame)
    wait_until_kept(frame)
    return page


def settle_after_reloads(page):
    page.get_by_role("button", name="Continue Code").wait_for(timeout=90_000)
    wait_until_playable(page.main_frame)
    return page.main_frame


def test_after_one_visit_it_starts_when_its_host_fails_never_answers_or_is_gone(site, visited, open_game):
    for status in (404, 503, None):
        site.faults["index.html"] = lambda request, _, status=status: (
            request.reply(status, {}, b"") if status else site.stopped.wait()
        )
        expect_match_to_continue(open_game(visited, site.url))
    site.stop()
    for path in ("index.html", "?from=somewhere#part"):
        visited.goto("about:blank")
        expect_match_to_continue(open_game(visited, site.url + path))


def test_a_later_visit_downloads_only_the_page_and_the_site_can_be_installed(site, visited, open_game):
    site.log.clear()
    open_game(visited, site.url)
    # The browser asks for these by itself, when it sees fit.
    browsers_own = {"pegs-and-pins-worker.js", "manifest.json", "favicon.png", "icon-192.png"}
    assert {served.name for served in site.log} - browsers_own == {"index.html"}
    devtools = visited.context.new_cdp_session(visited)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    objections = {
        error["errorId"] for error in devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    }
    assert objections <= {"in-incognito"}


def test_a_new_version_replaces_the_old_and_keeps_the_match(site, visited, open_game):
    before, old = kept_names(visited), file_name(site.site, "game")
    site.site = next_version(site.site)
    wait_until_kept(open_game(visited, site.url))
    assert old not in kept_names(visited)
    assert len(kept_names(visited)) == len(before)
    site.stop()
    frame = open_game(visited, site.url)
    assert frame.evaluate(IS_NEXT_VERSION)
    expect_match_to_continue(frame)


@pytest.mark.parametrize(
    "fault", [full(lambda request, content: request.reply(200, {}, content[:999])), with_a_flipped_bit]
)
def test_a_new_version_that_does_not_arrive_whole_leaves_the_old_one_playing(site, visited, open_game, fault):
    site.site = next_version(site.site)
    site.faults[file_name(site.site, "game")] = fault
    visited.goto("about:blank")
    visited.goto(site.url + "#part", wait_until="commit")
    frame = settle_after_reloads(visited)
    assert not frame.evaluate(IS_NEXT_VERSION)
    assert visited.evaluate("location.href") == site.url + "#part"
    expect_match_to_continue(frame)
    site.faults.clear()
    assert open_game(visited, site.url).evaluate(IS_NEXT_VERSION)


@pytest.mark.parametrize("faults", [["a bit in a script", "hung up"], full(PAGE_FAULTS)], ids=["some", "all"])
def test_a_page_that_does_not_arrive_whole_gives_way_to_the_kept_one(site, visited, open_game, faults):
    site.site = next_version(site.site)
    for name in faults:
        site.faults["index.html"] = PAGE_FAULTS[name]
        assert not open_game(visited, site.url).evaluate(IS_NEXT_VERSION), name
    expect_match_to_continue(visited.main_frame)
    site.faults["index.html"] = as_page(lambda page: page.replace(b"</body>", b"<script>1</script></body>"))
    assert open_game(visited, site.url).evaluate(IS_NEXT_VERSION)


def test_itch_uploads_do_not_pile_up_or_touch_other_games(bundle, itch, new_page, open_game):
    page = new_page()
    frame = open_game(page, itch.page_url)
    frame.evaluate("caches.open('another-game').then((cache) => cache.put('/save', new Response('theirs')))")
    guess_in_new_match(frame)
    wait_until_kept(frame)
    before = kept_names(frame)

    itch.upload(next_version(site_of(bundle)))
    itch.log.clear()
    frame = open_game(page, itch.page_url)
    wait_until_kept(frame)
    expect_match_to_continue(frame)
    large = [served.name.rpartition("/")[2] for served in itch.log if served.size > 100_000]
    assert [name[:14] for name in large] == ["pegs-and-pins-"]
    assert len(kept_names(frame)) == len(before)
    assert sorted(frame.evaluate("caches.keys()")) == ["another-game", CACHE]
    assert frame.evaluate("caches.match('/save').then((response) => response.text())") == "theirs"
    scopes = frame.evaluate(
        "navigator.serviceWorker.getRegistrations().then((all) => all.map((r) => r.scope))"
    )
    assert scopes == [itch.game_url.removesuffix("index.html")]
    # The browser may have looked for a newer worker at the old path.
    itch.log.clear()


@pytest.mark.full
def test_one_flipped_bit_in_any_copy_has_that_file_fetched_and_kept_again(site, visited, open_game):
    names = [file_name(site.site, role) for role in ROLES]
    for name in names:
        visited.evaluate(FLIP_ONE_BIT, name)
    site.log.clear()
    frame = open_game(visited, site.url)
    assert set(names) <= {served.name for served in site.log}
    wait_until_whole(frame)
    site.stop()
    frame = open_game(visited, site.url)
    frame.get_by_role("button", name="Play Mass").click()
    frame.get_by_role("button", name="Accept").wait_for()


def test_everything_plays_offline_after_a_visit_that_saw_only_the_title(site, new_page, open_game):
    page = new_page()
    frame = open_game(page, site.url)
    wait_until_kept(frame)
    picture = frame.evaluate("canvas.toDataURL()")
    site.stop()
    frame = open_game(page, site.url)
    assert frame.evaluate("canvas.toDataURL()") == picture
    guess_in_new_match(frame)
    frame.evaluate("""localStorage.setItem("pegs-and-pins:settings", '{"version": 1, "language": "es"}')""")
    open_game(page, site.url).get_by_role("button", name="Ajustes").wait_for()


def test_starts_from_one_snapshot_hide_different_codes(site, new_page, open_game):
    def hidden_code():
        frame = open_game(new_page(), site.url)
        assert "python-restored" in marks(frame)
        guess_in_new_match(frame)
        saved = json.dumps(frame.evaluate(STORED))
        return saved[saved.index("hide ") :][:9]

    # Two starts choose the same code once in 1,680 times.
    first = hidden_code()
    assert any(hidden_code() != first for _ in range(3))


@pytest.mark.parametrize("hindrance", sampled(HINDRANCES, ["disk full"]))
def test_it_starts_normally_where_nothing_can_be_kept(site_url, new_page, open_game, hindrance):
    page, errors = new_page(init_script=HINDRANCES[hindrance]), []
    page.on("pageerror", lambda error: errors.append(error))
    for _ in range(2):
        frame = open_game(page, site_url)
        page.wait_for_timeout(1000)
        assert colours_on_canvas(frame) > 500
    assert page.get_by_role("alert").count() == 0
    assert errors == []
