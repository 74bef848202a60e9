"""The tab does not swell."""

import pytest

from packager.bench.browser.phone import game_on_phone
from packager.bench.browser.sitting import samples
from tests.support.tiers import full

MEGABYTE = 1_000_000


@pytest.mark.parametrize(("matches", "frames"), [(2, 10_000), full(8, 500_000)])
def test_a_long_sitting_leaves_the_stack_and_heap_flat(browser, site_url, matches, frames):
    with game_on_phone(browser, site_url) as page:
        taken = list(samples(page, matches, frames))
    warm, last = taken[matches // 2 - 1], taken[-1]
    assert last.frames >= frames
    assert all(sample.painted > 100 for sample in taken)
    assert {sample.stack for sample in taken} == {warm.stack}
    assert last.top - warm.top < 12 * MEGABYTE
    assert last.heap < 128 * MEGABYTE
