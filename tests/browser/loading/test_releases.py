"""A page that stays open across a release."""

import pytest
from playwright.sync_api import expect

from packager.browsers.chromium import wait_until_playable
from packager.site.building import site_of
from packager.site.bundle import SINGLE_PAGE
from tests.browser.support.loader import (
    PATIENCE_MS,
    expect_match_to_continue,
    guess_in_new_match,
    wait_until_kept,
)
from tests.browser.support.site_versions import IS_NEXT_VERSION, PAGE_FAULTS, as_page, next_version

COME_BACK = "void document.dispatchEvent(new Event('visibilitychange'))"
# Comes back to the page, waits for all that it fetches and hashes, and returns whether it asked its host.
ASKS_AND_HEARS = """async () => {
  const [fetch, digest, pending] = [window.fetch, crypto.subtle.digest, []];
  const watched = (call, owner) => (...given) => (pending.push(call.apply(owner, given)), pending.at(-1));
  window.fetch = watched(async (...given) => {
    const answer = await fetch(...given);
    return Object.assign(answer, { text: watched(answer.text, answer) });
  });
  crypto.subtle.digest = watched(digest, crypto.subtle);
  document.dispatchEvent(new Event("visibilitychange"));
  const hasAsked = pending.length > 0;
  while (pending.length) {
    await Promise.allSettled(pending.splice(0));
    await new Promise((go) => setTimeout(go));
  }
  [window.fetch, crypto.subtle.digest] = [fetch, digest];
  return hasAsked;
}"""


def offer(frame):
    return frame.get_by_role("button", name="Update: A new version is ready.")


def take(frame):
    with frame.page.expect_event("load", timeout=PATIENCE_MS):
        offer(frame).click(timeout=PATIENCE_MS)
    wait_until_playable(frame)


@pytest.fixture
def frame(site, new_page, open_game):
    """In a match, with its version kept. An uncaught error fails the test."""
    page, errors = new_page(), []
    page.on("pageerror", lambda error: errors.append(error))
    frame = open_game(page, site.url)
    guess_in_new_match(frame)
    wait_until_kept(frame)
    yield frame
    assert errors == []


def to_title(frame):
    frame.get_by_role("button", name="Back").click()
    frame.get_by_role("button", name="Continue Code").wait_for()


def test_a_release_is_offered_at_the_title_only_and_starts_with_the_match_kept(site, frame):
    site.site = next_version(site.site)
    assert not frame.evaluate(ASKS_AND_HEARS) and not offer(frame).count()
    to_title(frame)
    take(frame)
    assert frame.evaluate(IS_NEXT_VERSION)
    assert frame.evaluate(ASKS_AND_HEARS) and not offer(frame).count()
    expect_match_to_continue(frame)


@pytest.mark.full
def test_it_starts_though_the_host_is_too_slow_for_the_worker(site, frame):
    def only_to_a_script(request, content):
        if request.headers["Sec-Fetch-Mode"] == "navigate" or request.headers["Upgrade-Insecure-Requests"]:
            site.stopped.wait()
        else:
            request.reply(200, {}, content)

    to_title(frame)
    site.site = next_version(site.site)
    site.faults["index.html"] = only_to_a_script
    frame.evaluate(COME_BACK)
    take(frame)
    assert frame.evaluate(IS_NEXT_VERSION)


def test_a_title_that_is_left_in_sight_finds_it_by_itself(site, new_page):
    page = new_page()
    page.clock.install()
    page.goto(site.url)
    page.get_by_role("button", name="Play Code").wait_for(timeout=PATIENCE_MS)
    site.site = site.site | next_version(site.site)  # The rest of the old one may still be on its way.
    page.clock.fast_forward("15:00")
    expect(offer(page)).to_be_visible(timeout=PATIENCE_MS)


def test_only_a_whole_page_is_offered_and_with_the_host_gone_the_old_release_plays_on(site, frame):
    to_title(frame)
    site.faults["index.html"] = PAGE_FAULTS["empty"]
    site.site = next_version(site.site)
    others = {
        "a sign-in page": as_page(lambda _: b"<html>Sign in to this network.</html>"),
        "an error": lambda request, content: request.reply(503, {}, content),
    }
    for name, site.faults["index.html"] in {**PAGE_FAULTS, **others}.items():
        assert frame.evaluate(ASKS_AND_HEARS) and not offer(frame).count(), name
    site.faults.clear()
    assert frame.evaluate(ASKS_AND_HEARS) and offer(frame).count()

    site.faults["index.html"] = lambda request, _: None  # It hangs up.
    offer(frame).click()
    expect(frame.get_by_role("status")).to_contain_text("cannot be reached", timeout=PATIENCE_MS)
    frame.page.keyboard.press("Escape")
    expect(offer(frame)).to_have_count(0, timeout=PATIENCE_MS)
    expect_match_to_continue(frame)


@pytest.mark.full
def test_on_itch_an_upload_to_another_path_disturbs_nothing(bundle, itch, new_page, open_game):
    frame = open_game(new_page(), itch.page_url)
    wait_until_kept(frame)
    itch.upload(next_version(site_of(bundle)))
    assert frame.evaluate(ASKS_AND_HEARS) and not offer(frame).count()
    guess_in_new_match(frame)
    itch.log.clear()  # The old path was refused.


def test_the_single_file_never_asks(built, new_page, open_game):
    frame = open_game(new_page(), (built / SINGLE_PAGE).as_uri())
    assert not frame.evaluate(ASKS_AND_HEARS)
