import pytest

from packager.inputs.cache import CACHE_VARIABLE
from packager.site.building import current_bundle
from packager.site.relays import PUBLIC_RELAYS, with_relays


@pytest.fixture(scope="session")
def bundle():
    return current_bundle()


@pytest.fixture(scope="session")
def published(bundle):
    """As `build` and `serve` give it. It names public relays, so no browser may be handed it."""
    return with_relays(bundle, PUBLIC_RELAYS)


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv(CACHE_VARIABLE, str(tmp_path / "cache"))
    return tmp_path / "cache"
