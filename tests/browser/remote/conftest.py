"""A build whose one relay is the test's own proxy."""

import pytest

from packager.site.building import write_bundle
from packager.site.relays import with_relays
from tests.browser.support.faulty_proxy import FaultyProxy


@pytest.fixture
def proxy(relay):
    with FaultyProxy(relay) as proxy:
        yield proxy


@pytest.fixture
def bundle(bundle, proxy):
    return with_relays(bundle, [proxy.url])


@pytest.fixture
def built(bundle, tmp_path):
    write_bundle(bundle, tmp_path / "built")
    return tmp_path / "built"
