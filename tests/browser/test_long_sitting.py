"""The tab neither swells nor spins."""

from packager.bench.browser.drawing import frames_at_rest
from packager.bench.browser.phone import game_on_phone
from packager.bench.browser.sitting import samples

MEGABYTE = 1_000_000


def test_half_a_million_frames_leave_the_stack_and_heap_flat(browser, site_url):
    with game_on_phone(browser, site_url) as page:
        taken = list(samples(page, matches=8, frames=500_000))
    warm, last = taken[3], taken[-1]
    assert last.frames >= 500_000
    assert all(sample.painted > 100 for sample in taken)
    assert {sample.stack for sample in taken} == {warm.stack}
    assert last.top - warm.top < 12 * MEGABYTE
    assert last.heap < 128 * MEGABYTE


def test_no_frame_is_asked_for_at_rest(browser, site_url):
    with game_on_phone(browser, site_url) as page:
        for target in ("play-code", "peg-1", "back", "play-mass", "submit"):
            assert frames_at_rest(page) == 0
            page.tap(f"[data-id={target}]")
        assert frames_at_rest(page) == 0
        assert page.evaluate("probe.requests") >= 5
