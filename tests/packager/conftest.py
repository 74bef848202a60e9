import pytest

from packager.browsers.hosts import Host
from packager.inputs.cache import CACHE_VARIABLE
from packager.site.building import current_bundle
from packager.site.relays import PUBLIC_RELAYS, with_relays
from packager.trees import zipped
from packager.wheel import choice
from packager.wheel.fetching import released_sources
from tests.packager.fake_downloads import PIN, WHEEL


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


@pytest.fixture(scope="session")
def released():
    return released_sources()


@pytest.fixture
def publisher(empty_cache, monkeypatch):
    """A stand-in for Pyodide's download host."""
    with Host({PIN.filename: zipped(WHEEL)}) as host:
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(choice, "OFFICIAL_FOLDER", host.url)
        monkeypatch.setattr(choice, "official_pin", lambda: PIN)
        yield host
