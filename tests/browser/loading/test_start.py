"""From an address or a file to the first frame."""

import json
import shutil
import threading

import pytest
from playwright.sync_api import expect

from packager.browsers.chromium import wait_until_playable
from packager.browsers.hosts import Host
from packager.site.building import site_of
from packager.site.bundle import SINGLE_PAGE
from packager.sources import TEMPLATE
from tests.browser.support.loader import (
    PATIENCE_MS,
    ROLES,
    colours_on_canvas,
    expect_match_to_continue,
    failure_panel,
    guess_in_new_match,
    hold_back,
    marks,
    wait_until_kept,
)
from tests.browser.support.site_versions import described_build, file_name
from tests.support.tiers import full


def test_it_starts_in_the_itch_frame_with_each_large_file_once_and_under_the_limit(itch, new_page, open_game):
    frame = open_game(new_page(), itch.page_url)
    wait_until_kept(frame)
    assert marks(frame).count("playable") == 1
    assert colours_on_canvas(frame) > 500
    assert frame.title() == "Pegs & Pins"
    assert frame.locator("#loading, [role=alert]").count() == 0
    assert "itch.js" not in [served.name for served in itch.store.log]
    large = [served.name for served in itch.log if served.size > 40_000]
    assert len(large) == len(set(large)) == len(ROLES)
    assert all(name.endswith(".br") for name in large)
    assert sum(served.size for served in itch.log) < 3_450_000


def test_a_brotli_file_that_fails_gives_way_to_the_plain_one(itch, bundle, new_page, open_game):
    files = described_build(site_of(bundle))["files"]
    faults = {
        "wasm": lambda request, content: request.reply(200, {"Content-Encoding": "br"}, content[:9999]),
        "snapshot": lambda request, content: request.reply(200, {}, content),
        "game": lambda request, content: request.reply(500, {}, b""),
    }
    itch.faults = {f"{itch.folder}/{files[role]['brotli']['name']}": fault for role, fault in faults.items()}
    guess_in_new_match(open_game(new_page(), itch.page_url))
    plain = {served.name.rpartition("/")[2] for served in itch.log} & {
        file["name"] for file in files.values()
    }
    assert plain == {files[role]["name"] for role in faults}


@pytest.mark.parametrize(
    "device",
    [
        "Object.defineProperty(navigator, 'userAgent', { value: 'Mozilla/5.0 (iPhone)' })",
        "delete WebAssembly.Suspending; delete WebAssembly.promising",
    ],
    ids=["iPhone", "no stack switching"],
)
def test_the_snapshot_fits_where_pyodide_sets_itself_up_differently(site_url, new_page, open_game, device):
    frame = open_game(new_page(init_script=device, locale="ar-EG"), site_url)
    assert "python-restored" in marks(frame)
    guess_in_new_match(frame)


def test_files_are_fetched_at_the_same_time_and_plain_from_a_host_that_does_not_know_brotli(
    site, new_page, open_game
):
    all_asked = threading.Barrier(len(ROLES), timeout=10)
    for role in ROLES:
        site.faults[file_name(site.site, role)] = lambda request, content: (
            all_asked.wait(),
            request.reply(200, {}, content),
        )
    wait_until_kept(open_game(new_page(), site.url))
    assert not all_asked.broken
    assert [served.name for served in site.log if served.name.endswith(".br")] == ["probe.txt.br"]


def test_progress_counts_real_bytes(site, new_page):
    released, page = hold_back(site, "wasm", 0.5), new_page()
    wire = {role: described_build(site.site)["files"][role]["plain"]["wire"] for role in ROLES}
    total = sum(wire.values())
    arrived = total - wire["wasm"] / 2
    page.goto(site.url)
    bar = page.get_by_role("progressbar")
    expect(bar).to_have_attribute("aria-valuenow", str(int(100 * arrived / total)), timeout=PATIENCE_MS)
    expect(page.locator("#loading-text")).to_contain_text(f"of {total / 1e6:.1f} MB")
    assert "playable" not in marks(page)
    released.set()
    wait_until_playable(page.main_frame)


@pytest.mark.parametrize(
    ("locale", "settings", "label", "ink"),
    [
        ("tr-TR", {}, "Oyun yükleniyor", "rgb(246, 239, 223)"),
        ("tr-TR", {"language": "de", "theme": "light"}, "Das Spiel wird geladen", "rgb(10, 28, 22)"),
        ("ja-JP", {"language": "constructor", "theme": 7}, "Loading the game", "rgb(246, 239, 223)"),
    ],
)
def test_the_loading_screen_follows_the_settings(site, new_page, locale, settings, label, ink):
    released = hold_back(site, "wasm", 0)
    saving = f"localStorage.setItem('pegs-and-pins:settings', {json.dumps(json.dumps(settings))})"
    page = new_page(locale=locale, scheme="dark", init_script=saving)
    page.goto(site.url)
    expect(page.get_by_role("progressbar", name=label)).to_be_visible()
    expect(page.locator("#loading")).to_have_css("color", ink)
    released.set()


@pytest.mark.parametrize("wrong_type", ["application/octet-stream", full("text/plain")])
def test_it_starts_where_the_host_gets_the_types_wrong(site, new_page, open_game, wrong_type):
    headers = {"Content-Type": wrong_type, "X-Content-Type-Options": "nosniff"}
    for name in site.site.keys() - {"index.html"}:
        site.faults[name] = lambda request, content: request.reply(200, headers, content)
    assert colours_on_canvas(open_game(new_page(), site.url)) > 500


@pytest.mark.parametrize("single", [False, True])
def test_the_policy_allows_no_other_origin(built, site, new_page, open_game, single):
    frame = open_game(new_page(), (built / SINGLE_PAGE).as_uri() if single else site.url)
    with Host({"thing": b""}) as other:
        refused = frame.evaluate(
            """(url) => new Promise((done) => {
              const refused = new Set();
              addEventListener("securitypolicyviolation", ({ effectiveDirective }) => {
                if (refused.add(effectiveDirective).size === 5) done([...refused].sort());
              });
              setTimeout(() => done([...refused].sort()), 10000);
              fetch(url, { mode: "no-cors" }).catch(() => {});
              for (const tag of ["img", "script", "iframe", "link"]) {
                const element = Object.assign(document.createElement(tag), { src: url, href: url });
                document.body.append(Object.assign(element, { rel: "stylesheet" }));
              }
            })""",
            other.url + "thing",
        )
        assert refused == ["connect-src", "frame-src", "img-src", "script-src-elem", "style-src-elem"]
        assert other.log == []


def test_the_single_file_plays_alone_and_keeps_a_match(built, tmp_path, new_page, open_game):
    address, page, asked = (tmp_path / "my game.html").as_uri(), new_page(), set()
    shutil.copy(built / SINGLE_PAGE, tmp_path / "my game.html")
    page.on("request", lambda request: asked.add(request.url))
    guess_in_new_match(open_game(page, address))
    expect_match_to_continue(open_game(page, address))
    assert {url for url in asked if not url.startswith("data:")} == {address}


def test_the_site_opened_from_disk_leads_to_the_single_file_even_without_the_newest_decoder(built, new_page):
    page = new_page(init_script="delete Uint8Array.fromBase64")
    page.goto((built / "web" / "index.html").as_uri())
    failure_panel(page).get_by_role("link", name=SINGLE_PAGE).click()
    page.wait_for_url(f"**/{SINGLE_PAGE}")
    wait_until_playable(page.main_frame)
    assert colours_on_canvas(page) > 500


def test_the_template_names_the_command_and_then_leads_to_the_build(built, tmp_path, new_page):
    shutil.copy(TEMPLATE, tmp_path)
    page = new_page()
    page.goto((tmp_path / "index.html").as_uri())
    expect(page.get_by_text("python3 build/play.py")).to_be_visible()
    shutil.copytree(built, tmp_path / "build")
    page.reload(wait_until="commit")
    page.wait_for_url(f"**/build/{SINGLE_PAGE}")
    wait_until_playable(page.main_frame)
